#include "core/export/folder/folder_update.h"

#include "core/base/files.h"
#include "core/base/platform/platform.h"
#include "core/export/manifest/manifest_file.h"

#include <QSaveFile>

namespace boneless {
namespace {

constexpr auto stagingName = ".boneless-staging";
/// A line for each file about to be touched: "+name" if it is new, "=name" if it existed.
constexpr auto journalName = "journal";

Error writeFailure(const QString& reason, const QString& path)
{
    return Error(fill(Tr::tr("The file cannot be written: %1."), reason),
                 Tr::tr("Check the folder, its permissions and the free space. The earlier export is as it was."),
                 path);
}

bool isPresent(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() || info.isSymLink();
}

QStringList missingFoldersOf(const QString& folder)
{
    QStringList missing;
    for (QFileInfo each(QDir(folder).absolutePath()); !each.exists() && !missing.contains(each.filePath());
         each = QFileInfo(each.path()))
        missing << each.filePath();
    return missing;
}

bool haveSameBytes(const QString& first, const QString& second)
{
    return QFileInfo(first).size() == QFileInfo(second).size() && fileChecksum(first) == fileChecksum(second);
}

} // namespace

FolderUpdate::FolderUpdate(const QString& folder)
    : m_folder(folder),
      m_madeFolders(missingFoldersOf(folder)),
      m_staging(m_folder.filePath(stagingName)),
      m_lock(m_folder.filePath(".boneless-lock"))
{
    constexpr int waitMilliseconds = 60'000;
    makeFolder(folder);
    // For a lock file that a kill left empty. One that a running export holds is locked by the system too, and stays.
    m_lock.setStaleLockTime(2000);
    if (!m_lock.tryLock(waitMilliseconds)) {
        throw m_lock.error() == QLockFile::LockFailedError
            ? Error(Tr::tr("Another export is writing to this folder."), Tr::tr("Try again when it has finished."),
                    folder)
            : Error(Tr::tr("The folder cannot be written to."), Tr::tr("Check its permissions and the free space."),
                    folder);
    }
    rollBack();
    makeFolder(m_staging.filePath("new"));
    makeFolder(m_staging.filePath("old"));
}

FolderUpdate::~FolderUpdate()
{
    rollBack();
    m_lock.unlock();
    for (const QString& folder : m_madeFolders)
        QDir().rmdir(folder);
}

void FolderUpdate::recover(const QString& folder)
{
    if (QFileInfo::exists(QDir(folder).filePath(stagingName) + u'/' + journalName))
        const FolderUpdate undoing(folder);
}

void FolderUpdate::rollBack() const
{
    if (QFileInfo(m_staging.path()).isSymLink()) {
        QFile::remove(m_staging.path());
        return;
    }
    QFile journal(m_staging.filePath(journalName));
    bool restored = true;
    const QByteArray entries = journal.open(QIODevice::ReadOnly) ? journal.readAll() : QByteArray();
    for (const QString& line : QString::fromUtf8(entries).split(u'\n', Qt::SkipEmptyParts)) {
        const QString name = line.mid(1);
        const QString backup = m_staging.filePath("old/" + name);
        if (!isPlainFileName(name) || !(line.startsWith(u'+') || isPresent(backup)))
            continue;
        QFile::remove(m_folder.filePath(name));
        if (isPresent(backup))
            restored = platform::renameFile(backup, m_folder.filePath(name)) && restored;
    }
    journal.close();
    if (restored) {
        journal.remove();
        QDir(m_staging).removeRecursively();
    }
}

void FolderUpdate::stage(const QString& name, const std::function<void(const ByteSink&)>& write)
{
    QSaveFile file(m_staging.filePath("new/" + name));
    const auto check = [&](bool succeeded) {
        // QSaveFile forgets some causes, such as a full disk when it flushes.
        if (!succeeded)
            throw writeFailure(file.error() == QFileDevice::NoError ? qt_error_string() : file.errorString(),
                               m_folder.filePath(name));
    };
    check(file.open(QIODevice::WriteOnly));
    write([&](QByteArrayView bytes) { check(file.write(bytes.data(), bytes.size()) == bytes.size()); });
    check(file.flush() && file.commit());
    m_staged << name;
}

void FolderUpdate::stage(const QString& name, const QByteArray& bytes)
{
    stage(name, [&](const ByteSink& sink) { sink(bytes); });
}

void FolderUpdate::apply(const QStringList& obsolete)
{
    QStringList touched;
    QString journal;
    for (const QString& name : obsolete + m_staged) {
        const QString target = m_folder.filePath(name);
        const bool isStaged = m_staged.contains(name);
        if (QFileInfo(target).isDir() && isStaged)
            throw writeFailure(Tr::tr("a folder has its name"), target);
        // Where a disk ignores case, the obsolete file and its successor are one file, which is about to be removed.
        const bool isRenamed = obsolete.contains(name, Qt::CaseInsensitive);
        if (isStaged ? isRenamed || !haveSameBytes(target, m_staging.filePath("new/" + name))
                     : QFileInfo(target).isFile()) {
            touched << name;
            journal += (isPresent(target) ? u'=' : u'+') + name + u'\n';
        }
    }

    writeFileAtomically(m_staging.filePath(journalName), journal.toUtf8());
    for (const QString& name : touched) {
        const QString target = m_folder.filePath(name);
        if ((isPresent(target) && !platform::renameFile(target, m_staging.filePath("old/" + name))) ||
            (m_staged.contains(name) && !platform::renameFile(m_staging.filePath("new/" + name), target)))
            throw writeFailure(Tr::tr("it cannot be replaced, perhaps because another program has it open"), target);
    }
}

void FolderUpdate::finish()
{
    if (!QFile::remove(m_staging.filePath(journalName)))
        throw writeFailure(Tr::tr("it cannot be replaced"), m_staging.filePath(journalName));
}

} // namespace boneless
