#include "app/editor/shell/file_actions.h"

#include "app/editor/document/bake_worker.h"
#include "app/editor/document/document.h"
#include "app/editor/shell/file_places.h"
#include "app/editor/widgets/controls.h"
#include "core/project/project_file.h"
#include "viewport/viewport_widget.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace boneless {
namespace {

constexpr auto blenderSetting = "blender";

} // namespace

FileActions::FileActions(QMainWindow& window, Document& document, BakeWorker& worker)
    : m_window(window), m_document(document), m_worker(worker), m_exports(window, document, worker)
{
    worker.setBlender(QSettings().value(blenderSetting).toString());
}

void FileActions::addTo(QMenu& menu, ViewportWidget& viewport)
{
    const auto add = [&](const char* id, const QString& text, const QKeySequence& keys, const auto& trigger) {
        QAction* action = menu.addAction(text, keys, this, commitTyping);
        connect(action, &QAction::triggered, this, trigger);
        action->setObjectName(id);
        action->setEnabled(false);
        connect(&m_document, &Document::opened, action, [action] { action->setEnabled(true); });
        return action;
    };
    add("open", tr("&Open…"), QKeySequence::Open, [this] { open({}); })->setEnabled(true);
    QMenu* recents = menu.addMenu(tr("Open Re&cent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recents] {
        recents->clear();
        for (const QString& file : recentFiles())
            recents->addAction(QDir::toNativeSeparators(file).replace(u'&', "&&"), this, [this, file] { open(file); });
        recents->setEnabled(!recents->isEmpty());
    });
    QMenu* samples = menu.addMenu(tr("Open Sa&mple"));
    for (const QFileInfo& sample : QDir(samplesFolder()).entryInfoList({"*.boneless"}, QDir::Files, QDir::Name))
        samples->addAction(sample.baseName(), this, [this, sample] { open(sample.filePath()); });
    add("reload", tr("&Reload"), Qt::Key_F5, [this] {
        if (m_document.project().dependsOnSurface()) {
            m_document.reload();
        } else {
            m_worker.forgetSource();
            m_worker.bake(m_document.stored());
        }
    });
    menu.addSeparator();
    add("save", tr("&Save"), QKeySequence::Save, &FileActions::save);
    add("saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &FileActions::saveAs);
    menu.addSeparator();
    add("export", tr("&Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] { m_exports.chooseFolderAndExport(); });
    add("exportAgain", tr("Export A&gain"), Qt::CTRL | Qt::Key_E, [this] { m_exports.exportAgain(); });
    add("savePicture", tr("Save &Picture…"), Qt::Key_F12, [this, &viewport] { savePicture(viewport); });
    menu.addSeparator();
    menu.addAction(tr("Choose &Blender…"), this, &FileActions::chooseBlender);
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close);
}

void FileActions::report(const Error& error)
{
    QMessageBox box(QMessageBox::Warning, {}, error.message(), QMessageBox::Ok, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void FileActions::open(const QString& path)
{
    try {
        const QString file =
            path.isEmpty()
                ? QFileDialog::getOpenFileName(&m_window, tr("Open"), startFolderOf(m_document), modelFileFilter(true))
                : path;
        if (file.isEmpty() || !mayDiscard())
            return;
        m_document.open(file);
        rememberFile(file);
    } catch (const Error& error) {
        report(error);
    }
}

bool FileActions::confirms(const QString& question)
{
    QMessageBox box(QMessageBox::Question, {}, question, QMessageBox::Yes | QMessageBox::No, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

bool FileActions::mayQuit()
{
    return (!m_worker.isExporting() || confirms(tr("An export is still running. Cancel it and quit?"))) && mayDiscard();
}

bool FileActions::mayDiscard()
{
    commitTyping();
    if (m_document.undoStack().isClean())
        return true;
    const auto answer = QMessageBox::question(&m_window, {}, tr("Save the changes to this project?"),
                                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileActions::save()
{
    if (m_document.path().isEmpty() || QFileInfo(m_document.path()).dir() == QDir(samplesFolder()))
        return saveAs();
    try {
        m_document.saveAs(m_document.path());
        return true;
    } catch (const Error& error) {
        report(error);
        return false;
    }
}

bool FileActions::saveAs()
{
    QFileDialog dialog(&m_window, tr("Save Project"), startFolderOf(m_document), tr("Boneless projects (*.boneless)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("boneless");
    dialog.selectFile(m_document.project().assetName() + ".boneless");
    if (dialog.exec() != QDialog::Accepted)
        return false;
    // The dialog takes the end of a name like gun.v2 for a suffix, and so has looked for another file.
    const QString typed = dialog.selectedFiles().front();
    const QString path = isProjectFile(typed) ? typed : typed + ".boneless";
    if (path != typed && QFileInfo::exists(path) &&
        !confirms(fill(tr("%1 already exists. Replace it?"), QFileInfo(path).fileName())))
        return false;
    try {
        m_document.saveAs(path);
        rememberFile(m_document.path());
        return true;
    } catch (const Error& error) {
        report(error);
        return false;
    }
}

void FileActions::savePicture(ViewportWidget& viewport)
{
    const QImage picture = viewport.grabFramebuffer();
    QFileDialog dialog(&m_window, tr("Save Picture"), startFolderOf(m_document), tr("Pictures (*.png *.jpg)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    dialog.selectFile(m_document.project().assetName() + "_view.png");
    if (dialog.exec() == QDialog::Accepted && !picture.save(dialog.selectedFiles().front()))
        report(Error(tr("The picture cannot be written."),
                     tr("Choose a PNG or JPEG file in a folder that you may write to."),
                     dialog.selectedFiles().front()));
}

void FileActions::chooseBlender()
{
    const QString program = QFileDialog::getOpenFileName(&m_window, tr("Choose the Blender Program"));
    if (program.isEmpty())
        return;
    QSettings().setValue(blenderSetting, program);
    m_worker.setBlender(program);
    if (m_document.isOpen())
        m_worker.bake(m_document.stored());
}

} // namespace boneless
