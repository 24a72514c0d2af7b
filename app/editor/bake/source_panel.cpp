#include "app/editor/bake/source_panel.h"

#include "app/editor/document/bake_worker.h"
#include "app/editor/shell/file_places.h"

#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>

namespace boneless {
namespace {

template <typename Value>
auto importField(Value ImportSettings::* member)
{
    return [member](Project& project) -> Value& { return project.import.*member; };
}

} // namespace

SourcePanel::SourcePanel(Document& document, const BakeWorker& worker) : SettingsForm(document)
{
    addFile({"model", tr("Model"), tr("Choose another file if the model has moved.")}, modelFileFilter(false),
            importField(&ImportSettings::model));
    addNumber({"scale", tr("Scale"), tr("On top of the file's own units.")}, ranges::scale,
              importField(&ImportSettings::scale));
    addChoice({"up", tr("Up axis"), tr("Set it if the model lies on its back or face.")}, {tr("As the file"), "Y", "Z"},
              importField(&ImportSettings::up));
    addToggle({"mergeClips", tr("Merge clips"),
               tr("Plays the model's clips together as one, as when each object has its own.")},
              importField(&ImportSettings::mergesClips));
    addMeshList(worker);
    addClipFiles();

    addFold(tr("Simulation"));
    addFile({"cache", tr("Cache"), tr("A PC2 or MDD point cache, or one file of an OBJ sequence.")},
            tr("Point caches (*.pc2 *.mdd *.obj *.PC2 *.MDD *.OBJ)"), importField(&ImportSettings::cache));
    addFile({"particles", tr("Particles"), tr("A CSV table, or an animated model, whose particles the mesh follows.")},
            tr("All files (*)"), importField(&ImportSettings::particles));
    addChoice({"bind", tr("Follow as"),
               tr("Whether each particle carries a copy of the mesh, or moves the vertices or islands nearest to it.")},
              {tr("Automatic"), tr("Copies"), tr("Vertices"), tr("Islands")}, importField(&ImportSettings::binding));
    addNumber({"sourceFps", tr("Frame rate"), tr("Of a cache, a sequence or a particle table.")}, ranges::fps,
              importField(&ImportSettings::sourceFps), tr("As the file, or 30"));
    addToggle({"sequence", tr("Numbered files are frames"), tr("Untick to open a numbered OBJ file alone.")},
              importField(&ImportSettings::sequence));
    connect(&worker, &BakeWorker::outcomeChanged, this, &SettingsForm::refresh);
}

void SourcePanel::addMeshList(const BakeWorker& worker)
{
    addHeading(tr("Meshes"));
    auto* list = new QListWidget;
    addRow({"meshes", {}, tr("Untick the meshes to leave out.")}, list, [list, &worker](Project& project) {
        const QStringList& names = worker.outcome().imported.objectNames;
        QStringList kept = names;
        kept.removeIf([&](const QString& name) {
            return !project.import.meshes.isEmpty() && !project.import.meshes.contains(name, Qt::CaseInsensitive);
        });
        showTicks(*list, names, kept);
    });
    connect(list, &QListWidget::itemChanged, this, [this, list] {
        change({"meshes", tr("Meshes"), {}}, [list](Project& project) {
            const QStringList kept = tickedIn(*list);
            if (kept.isEmpty())
                throw Error(tr("At least one mesh must stay."));
            project.import.meshes = kept.size() == list->count() ? QStringList() : kept;
        });
    });
}

void SourcePanel::addClipFiles()
{
    addHeading(tr("Clips from other files"));
    const Row row{"clipFiles", tr("Clip Files"), {}};
    auto* add = new QPushButton(tr("Add Clip Files…"));
    connect(add, &QPushButton::clicked, this, [this, row] {
        const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Add Clip Files"), {}, modelFileFilter(false));
        change(row, [&](Project& project) {
            project.import.clipFiles << paths;
            project.import.clipFiles.removeDuplicates();
        });
    });
    addRow({"addClipFiles",
            {},
            tr("Files with animation for this rig, such as Mixamo downloads. Bones are matched by name.")},
           add, [](Project&) {});

    auto* remove = new QComboBox;
    remove->setPlaceholderText(tr("Remove a file…"));
    connect(remove, &QComboBox::activated, this, [this, row](int index) {
        change(row, [&](Project& project) { project.import.clipFiles.removeAt(index); });
    });
    addRow({"removeClipFile", {}, tr("The files that were added.")}, remove, [remove](Project& project) {
        remove->clear();
        for (const QString& path : project.import.clipFiles)
            remove->addItem(QFileInfo(path).fileName());
        remove->setVisible(remove->count() > 0);
    });
}

} // namespace boneless
