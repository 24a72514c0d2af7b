#include "app/editor/document/autosave.h"

#include "core/base/files.h"
#include "core/project/project_file.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace boneless {
namespace {

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/boneless/recovery";
}

void removeCopy(const QString& stem)
{
    QFile::remove(stem + ".boneless");
    QFile::remove(stem + ".origin");
}

} // namespace

Autosave::Autosave(Document& document)
    : m_document(document),
      m_stem(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_stem + ".lock")
{
    constexpr int delayMilliseconds = 2000;
    recoveryFolder().mkpath(".");
    m_lock.tryLock();
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::save);
    connect(&document, &Document::changed, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Autosave::save, Qt::QueuedConnection);
}

Autosave::~Autosave()
{
    m_writer.waitForDone();
    removeCopy(m_stem);
}

void Autosave::save()
{
    m_writer.clear();
    if (m_document.undoStack().isClean()) {
        m_writer.start([this] { removeCopy(m_stem); });
        return;
    }
    m_writer.start([this, project = m_document.stored(), origin = m_document.path()] {
        try {
            writeFileAtomically(m_stem + ".origin", origin.toUtf8() + '\n');
            saveProject(project, m_stem + ".boneless");
        } catch (const Error& error) {
            QMetaObject::invokeMethod(
                this, [this, error] { Q_EMIT m_document.notice(fill(tr("Autosave failed. %1"), error.message())); });
        }
    });
}

void Autosave::offerRecovery(QWidget& parent)
{
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.boneless"}, QDir::Files, QDir::Time)) {
        const QString stem = recoveryFolder().filePath(copy.baseName());
        QLockFile lock(stem + ".lock");
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        try {
            Warnings warnings;
            const Project project = loadProject(copy.filePath(), warnings);
            QMessageBox box(
                QMessageBox::Question, {},
                fill(tr("Boneless stopped before your changes to \"%1\" were saved. It has a copy from %2."),
                     project.assetName(), QLocale().toString(copy.lastModified(), QLocale::ShortFormat)),
                QMessageBox::NoButton, &parent);
            box.setTextFormat(Qt::PlainText);
            QPushButton* recover = box.addButton(tr("Recover"), QMessageBox::AcceptRole);
            const QPushButton* discard = box.addButton(tr("Discard"), QMessageBox::DestructiveRole);
            box.addButton(tr("Later"), QMessageBox::RejectRole);
            box.setDefaultButton(recover);
            box.exec();
            if (box.clickedButton() == discard)
                removeCopy(stem);
            if (box.clickedButton() != recover)
                continue;
            m_document.recover(project, QString::fromUtf8(readFile(stem + ".origin")).chopped(1));
            save();
            m_writer.waitForDone();
            if (QFileInfo::exists(m_stem + ".boneless"))
                removeCopy(stem);
            return;
        } catch (const Error& error) {
            Q_EMIT m_document.notice(error.message());
        }
    }
}

} // namespace boneless
