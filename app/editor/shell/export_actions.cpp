#include "app/editor/shell/export_actions.h"

#include "app/editor/document/bake_worker.h"
#include "app/editor/document/document.h"
#include "app/editor/shell/file_places.h"
#include "core/export/manifest/clip_numbers.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>
#include <QStatusBar>

namespace boneless {
namespace {

constexpr int noticeMilliseconds = 8000;

/// Without what no exported file depends on. An export leaves its own clip numbers in the project.
Project exportedPartOf(Project project)
{
    project.preview = {};
    project.output.numbers = {};
    for (Part& part : project.rig.parts)
        part.isLocked = part.hasAutomaticPivot = false;
    return project;
}

} // namespace

QStringList engineTitles()
{
    return {ExportActions::tr("Any engine"), "three.js", "Unity", "Unreal", "Godot"};
}

ExportActions::ExportActions(QMainWindow& window, Document& document, BakeWorker& worker)
    : m_window(window), m_document(document), m_worker(worker)
{
    connect(&worker, &BakeWorker::exportFailed, this, &ExportActions::reportFailure);
    connect(&worker, &BakeWorker::numbered, this, &ExportActions::keepNumbers);
    connect(&worker, &BakeWorker::exported, this, &ExportActions::reportExport);
    connect(&worker, &BakeWorker::outcomeChanged, this, &ExportActions::checkNewSource);
    connect(&worker, &BakeWorker::exportChecked, this, [this](const Project& project, bool isCurrent) {
        if (isCurrent)
            m_exported = exportedPartOf(project);
    });
    connect(&worker, &BakeWorker::busyChanged, this, &ExportActions::stateChanged);
    connect(&document, &Document::changed, this, &ExportActions::stateChanged);
}

ExportActions::State ExportActions::state() const
{
    if (m_worker.isExporting())
        return State::Exporting;
    if (m_document.stored().output.folder.isEmpty())
        return State::NotExported;
    return m_exported == exportedPartOf(m_document.stored()) ? State::UpToDate : State::OutOfDate;
}

void ExportActions::checkNewSource()
{
    const BakeOutcome& outcome = m_worker.outcome();
    if (!outcome.preview || !outcome.preview->bake() ||
        (m_checkedSource.lock() == outcome.imported.source && m_checkedReadings == outcome.readingsOfOthers))
        return;
    m_checkedReadings = outcome.readingsOfOthers;
    m_checkedSource = outcome.imported.source;
    m_exported.reset();
    if (!m_document.stored().output.folder.isEmpty())
        m_worker.checkExport(m_document.stored());
}

void ExportActions::keepNumbers(const QString& model, const ClipNumbers& numbers)
{
    if (model != m_document.project().import.model)
        return;
    // An undo step from before a clip was renamed keeps the number under the old name.
    m_document.remember([&](ExportSettings& output) {
        output.numbers = combined(output.numbers, numbers);
        std::ranges::sort(output.numbers.clips, {}, &ClipNumber::number);
        std::ranges::sort(output.numbers.triggers, {}, &ClipNumber::number);
    });
}

void ExportActions::chooseEngine(Engine engine, bool isWanted)
{
    std::vector<Engine> engines = m_document.project().output.engines;
    std::erase(engines, isWanted && engines == ExportSettings().engines ? Engine::Generic : engine);
    if (isWanted || engines.empty())
        engines.push_back(isWanted ? engine : Engine::Generic);
    m_document.remember([&](ExportSettings& output) { output.engines = engines; });
}

/// False if the user would rather not export.
bool ExportActions::asksForEngine()
{
    QMessageBox box(QMessageBox::Question, tr("Export"), tr("Which engine is this for?"), QMessageBox::Cancel,
                    &m_window);
    box.setObjectName("engineQuestion");
    QList<QAbstractButton*> buttons;
    for (const QString& title : engineTitles())
        buttons << box.addButton(title, QMessageBox::ActionRole);
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    if (chosen >= 0)
        chooseEngine(static_cast<Engine>(chosen), true);
    return chosen >= 0;
}

void ExportActions::chooseFolderAndExport()
{
    const QString earlier = m_document.project().output.folder;
    if (earlier.isEmpty() && m_document.project().output.engines == ExportSettings().engines && !asksForEngine())
        return;
    QString folder = QFileDialog::getExistingDirectory(&m_window, tr("Export to Folder"),
                                                       earlier.isEmpty() ? startFolderOf(m_document) : earlier);
    if (folder.isEmpty())
        return;
    // Beside the model, the exported mesh would take its name.
    if (QDir(folder) == QFileInfo(m_document.project().import.model).dir())
        folder = QDir(folder).filePath(m_document.project().assetName() + "_export");
    else if (QDir(folder).exists("project.godot") || QDir(folder).dirName() == "Assets") // The top of a game's files.
        folder = QDir(folder).filePath(m_document.project().assetName());
    m_document.remember([&](ExportSettings& output) { output.folder = folder; });
    exportAgain();
}

void ExportActions::exportAgain()
{
    if (m_document.project().output.folder.isEmpty())
        chooseFolderAndExport();
    else
        m_worker.exportTo(m_document.stored(), m_document.project().output.folder, false);
    Q_EMIT stateChanged();
}

void ExportActions::reportExport(const Project& project, const QString& folder, const QStringList& warnings)
{
    m_exported = exportedPartOf(project);
    Q_EMIT stateChanged();
    const QString notice =
        fill(tr("Exported to %1. The read-me there says how to play it."), QDir::toNativeSeparators(folder));
    m_window.statusBar()->showMessage(notice, noticeMilliseconds);
    if (warnings.isEmpty())
        return;
    QMessageBox box(QMessageBox::Warning, {}, (QStringList(notice) + warnings).join("\n\n"), QMessageBox::Ok,
                    &m_window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void ExportActions::reportFailure(const Error& error, const Project& project, const QString& folder)
{
    if (error.kind() == Error::Kind::Cancelled) {
        m_window.statusBar()->showMessage(tr("The export was cancelled, and the folder is as it was."),
                                          noticeMilliseconds);
        return;
    }
    QMessageBox box(QMessageBox::Warning, {}, error.message(), QMessageBox::Close, &m_window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace =
        error.kind() == Error::Kind::InTheWay ? box.addButton(tr("Replace"), QMessageBox::DestructiveRole) : nullptr;
    box.exec();
    if (replace != nullptr && box.clickedButton() == replace)
        m_worker.exportTo(project, folder, true);
}

} // namespace boneless
