#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <isa-l/crc64.h>

namespace boneless {
namespace {

std::optional<QString> entryIgnoringCase(const QDir& folder, const QString& name)
{
    if (folder.exists(name))
        return folder.filePath(name);
    const QString wanted = name.normalized(QString::NormalizationForm_C);
    for (const QString& entry : folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        if (entry.normalized(QString::NormalizationForm_C).compare(wanted, Qt::CaseInsensitive) == 0)
            return folder.filePath(entry);
    }
    return std::nullopt;
}

std::optional<QString> fileIgnoringCase(const QString& folder, const QStringList& components)
{
    std::optional<QString> path = folder;
    for (const QString& component : components) {
        path = entryIgnoringCase(QDir(*path), component);
        if (!path)
            return std::nullopt;
    }
    return QFileInfo(*path).isFile() ? path : std::nullopt;
}

std::uint64_t extendedCrc(std::uint64_t crc, QByteArrayView bytes)
{
    return crc64_ecma_refl(crc, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

QString crcText(std::uint64_t crc)
{
    return QString::number(crc, 16).rightJustified(16, u'0');
}

} // namespace

void requireReadableFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Tr::tr("The file does not exist."), Tr::tr("Check its name and folder."), path);
    if (!info.isFile())
        throw Error(Tr::tr("It is a folder or a device, not a file."), Tr::tr("Name a file."), path);
    if (!info.isReadable())
        throw Error(Tr::tr("The file may not be read."), Tr::tr("Check its permissions."), path);
    if (info.size() == 0)
        throw Error(Tr::tr("The file is empty."), Tr::tr("Export or copy it again."), path);
    namingFile(path, [&] { limits::require(info.size(), limits::fileBytes, Tr::tr("bytes")); });
}

QByteArray readFile(const QString& path)
{
    requireReadableFile(path);
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        throw Error(fill(Tr::tr("The file cannot be read: %1."), file.errorString()), Tr::tr("Check the disk."), path);
    return bytes;
}

void writeFileAtomically(const QString& path, QByteArrayView bytes)
{
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own last flush, so flush first.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush() ||
        !file.commit()) {
        throw Error(fill(Tr::tr("The file cannot be written: %1."), file.errorString()),
                    Tr::tr("Check the folder, its permissions and the free space."), path);
    }
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path)) {
        throw Error(Tr::tr("The folder cannot be made."),
                    Tr::tr("Check that no file has its name, and that you may write there."), path);
    }
}

std::optional<QString> findReferencedFile(const QString& reference, const QString& folder)
{
    const QString path = QString(reference).replace(u'\\', u'/');
    const QStringList components = path.split(u'/', Qt::SkipEmptyParts);
    if (components.isEmpty() || components.size() > static_cast<qsizetype>(limits::nesting))
        return std::nullopt;
    // A network path is never touched: opening a model must not reach another machine.
    QString asWritten = QDir(folder).filePath(path);
    if (!path.startsWith("//") && QFileInfo(asWritten).isFile())
        return asWritten;

    for (qsizetype skipped = 0; skipped < components.size(); ++skipped) {
        if (std::optional<QString> found = fileIgnoringCase(folder, components.mid(skipped)))
            return found;
    }
    for (const char* usual : {"textures", "texture", "images", "maps", "../textures", "../sourceimages"}) {
        if (std::optional<QString> found = fileIgnoringCase(folder, toText(usual).split(u'/') << components.last()))
            return found;
    }
    return std::nullopt;
}

QString lowerSuffix(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

QString checksumOf(QByteArrayView bytes)
{
    return crcText(extendedCrc(0, bytes));
}

QString fileChecksum(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    constexpr qint64 pieceBytes = 4'000'000;
    std::uint64_t crc = 0;
    for (QByteArray piece = file.read(pieceBytes); !piece.isEmpty(); piece = file.read(pieceBytes))
        crc = extendedCrc(crc, piece);
    return crcText(crc);
}

QString builtInText(const QString& path)
{
    return QString::fromUtf8(readFile(":/" + path));
}

} // namespace boneless
