#include "app/editor/bake/sharing_panel.h"

#include "app/editor/document/bake_worker.h"
#include "app/editor/shell/file_places.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace boneless {

SharingPanel::SharingPanel(Document& document, const BakeWorker& worker)
    : SettingsForm(document), m_worker(worker), m_list(new QTreeWidget)
{
    auto* help = new QLabel(tr("Characters with the same skeleton can play this one's clips from one texture. Add a "
                               "model, or a project if it needs looks or zones of its own."));
    help->setWordWrap(true);
    addRow({"sharingHelp", {}, {}}, help, [](Project&) {});

    m_list->setHeaderLabels({tr("Character"), tr("Vertices"), tr("Error")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    addRow({"characters", {}, tr("Click a character to see it play. Exporting writes them all.")}, m_list,
           [this](Project& project) { showCharacters(project); });

    const Row row{"characters", tr("Sharing"), {}};
    QPushButton* add = newButton(
        {"addCharacters", tr("Add Characters…"), tr("Bones are matched by name, and must have the same lengths.")},
        [this, row, &document] {
            const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Add Characters"), startFolderOf(document),
                                                                    modelFileFilter(true));
            change(row, [&](Project& project) {
                if (paths.contains(project.import.model) || paths.contains(document.path()))
                    throw Error(tr("That is this character itself."), tr("Choose the others."));
                std::ranges::copy_if(paths, std::back_inserter(project.sharesMotionWith),
                                     [&](const QString& path) { return !listsCharacter(project, path); });
            });
        });
    m_remove = newButton(
        {"removeCharacter", tr("Remove"), tr("Removes the selected character, and keeps its file.")},
        [this, row] { change(row, [this](Project& project) { project.sharesMotionWith.removeAt(chosenRow() - 1); }); });
    addRow({"characterButtons", {}, {}}, rowOf({add, m_remove}), [](Project&) {});

    connect(m_list, &QTreeWidget::currentItemChanged, this, &SharingPanel::announceChoice);
    // The other panels edit the project's own character, so it is that one that should show the change.
    connect(&document, &Document::changed, this, &SharingPanel::chooseOwnCharacter);
    connect(&worker, &BakeWorker::outcomeChanged, this, &SettingsForm::refresh);
}

int SharingPanel::chosenRow() const
{
    return std::max(m_list->currentIndex().row(), 0);
}

void SharingPanel::chooseOwnCharacter()
{
    m_list->setCurrentItem(m_list->topLevelItem(0));
    announceChoice(); // The row may have become the current one while the list was refilled in silence.
}

void SharingPanel::announceChoice()
{
    m_remove->setEnabled(chosenRow() > 0);
    Q_EMIT characterChosen(static_cast<std::size_t>(chosenRow()));
}

void SharingPanel::showCharacters(const Project& project)
{
    const QStringList paths = QStringList{project.import.model} + project.sharesMotionWith;
    const BakeOutcome& outcome = m_worker.outcome();
    const bool isBaked = !outcome.failure && outcome.preview && outcome.preview->bake() &&
                         outcome.requested.sharesMotionWith == project.sharesMotionWith;
    const QSignalBlocker blocker(m_list);
    while (m_list->topLevelItemCount() > paths.size())
        delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
    for (int row = 0; row < paths.size(); ++row) {
        QTreeWidgetItem* item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        item->setText(0, QFileInfo(paths[row]).fileName());
        item->setToolTip(0, "<p>" + QDir::toNativeSeparators(paths[row]).toHtmlEscaped());
        const Bake* bake = nullptr;
        if (isBaked)
            bake = (row == 0 ? outcome.preview : outcome.others[row - 1])->bake().get();
        item->setText(1, bake != nullptr ? toText(bake->mesh.vertexCount()) : QString());
        item->setText(2, bake != nullptr ? formatMillimetres(bake->worstError()) : QString());
    }
}

} // namespace boneless
