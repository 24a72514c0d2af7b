#include "app/editor/bake/look_panel.h"

#include "app/editor/document/bake_worker.h"
#include "core/bake/scene/objects.h"

#include <QLabel>
#include <QListWidget>

namespace boneless {

LookPanel::LookPanel(Document& document, const BakeWorker& worker) : SettingsForm(document), m_worker(worker)
{
    auto* help = new QLabel(
        tr("Every object is exported, and each instance chooses which it shows. Tick those that show at first."));
    help->setWordWrap(true);
    addRow({"lookHelp", {}, {}}, help, [](Project&) {});
    addObjectList();
    addLookRows();
    connect(&worker, &BakeWorker::outcomeChanged, this, &SettingsForm::refresh);
}

QStringList LookPanel::objectNames() const
{
    const std::shared_ptr<const Preview>& preview = m_worker.outcome().preview;
    return preview ? objectNamesOf(preview->model()) : QStringList();
}

/// Names that the model has lost are passed over, so that a tick can mend a project that no longer bakes.
QStringList LookPanel::shownIn(const Project& project) const
{
    QStringList wanted = project.bake.shown;
    for (const Look& look : project.bake.looks)
        wanted << (project.bake.shown.contains(look.name) ? look.objects : QStringList());
    QStringList shown = objectNames();
    shown.removeIf([&](const QString& name) { return !wanted.isEmpty() && !wanted.contains(name); });
    return shown;
}

void LookPanel::addObjectList()
{
    auto* list = new QListWidget;
    addRow({"shownObjects", {}, tr("The objects that an instance shows at first.")}, list,
           [this, list](Project& project) { showTicks(*list, objectNames(), shownIn(project)); });
    connect(list, &QListWidget::itemChanged, this, [this, list] {
        change({"shownObjects", tr("Looks"), {}}, [list](Project& project) {
            const QStringList ticked = tickedIn(*list);
            if (ticked.isEmpty())
                throw Error(tr("At least one mesh must stay."));
            project.bake.shown = ticked.size() == list->count() ? QStringList() : ticked;
        });
    });
}

void LookPanel::addLookRows()
{
    const Row row{"looks", tr("Looks"), {}};
    auto* name = new QLineEdit;
    name->setPlaceholderText(tr("Name, then Enter"));
    connect(name, &QLineEdit::returnPressed, this, [this, name, row] {
        const QString typed = name->text().trimmed();
        name->clear();
        if (!typed.isEmpty())
            change(row, [&](Project& project) {
                Look look{typed, shownIn(project)};
                std::erase_if(project.bake.looks, [&](const Look& other) { return other.name == typed; });
                project.bake.looks.push_back(std::move(look));
            });
    });
    addRow({"addLook", tr("Add look"), tr("Names the ticked objects, so that a game can show them in one call.")}, name,
           [](Project&) {});

    const auto addChooser = [&](const Row& caption, bool namesShown, const auto& act) {
        auto* box = new QComboBox;
        box->setPlaceholderText(tr("Choose…"));
        connect(box, &QComboBox::activated, this,
                [this, row, act](int index) { change(row, [&](Project& project) { act(project, index); }); });
        addRow(caption, box, [this, box, namesShown](Project& project) {
            box->clear();
            for (const Look& look : project.bake.looks) {
                box->addItem(look.name);
                if (namesShown && look.objects == shownIn(project))
                    box->setCurrentIndex(box->count() - 1);
            }
        });
        showWhen([](Project& project) { return !project.bake.looks.empty(); });
    };
    addChooser({"showLook", tr("Show"), tr("Ticks the objects of a look.")}, true,
               [](Project& project, int index) { project.bake.shown = project.bake.looks[index].objects; });
    addChooser({"removeLook", tr("Remove"), tr("Removes a look, and keeps its objects.")}, false,
               [this](Project& project, int index) {
                   if (project.bake.shown.contains(project.bake.looks[index].name))
                       project.bake.shown = shownIn(project);
                   project.bake.looks.erase(project.bake.looks.begin() + index);
               });
}

} // namespace boneless
