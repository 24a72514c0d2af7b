#include "app/editor/parts/instance_panel.h"

#include "app/editor/shell/file_places.h"

namespace boneless {

InstancePanel::InstancePanel(Document& document) : SettingsForm(document)
{
    addHeading(tr("Each instance"));
    addFloat({"sizeVariation", tr("Vary size"),
              tr("How much larger or smaller an instance may be. See it in the Field view.")},
             {{0, 100 * ranges::scaleVariation.most}, 5, [](Project&) { return Unit{0.01, "%"}; }},
             [](Project& project) -> float& { return project.rig.variation.scale; });
    addFloat({"hueVariation", tr("Vary hue"), tr("How far round the colour wheel an instance may be.")},
             {ranges::hueVariation, 5, [](Project&) { return Unit{1, "°"}; }},
             [](Project& project) -> float& { return project.rig.variation.hue; });

    addHeading(tr("Preview"));
    addNumber({"instances", tr("Field of"),
               tr("How many instances the Field view shows. Above 1, the project opens in that view.")},
              ranges::instances, [](Project& project) -> int& { return project.preview.instances; });
    addFile({"riggedModel", tr("Rigged model"), tr("A version with bones, to play on the left in Side by Side.")},
            modelFileFilter(false), [](Project& project) -> QString& { return project.preview.riggedModel; });

    addHeading(tr("Channels for your own shaders"));
    constexpr std::size_t targets = spellings(ChannelRoute::Target{}).size();
    for (std::size_t index = 0; index < targets; ++index)
        addRouteRow(index);
    const Row add{"addRoute", tr("Add Channel"),
                  tr("Write a part's id, mask, pivot or axis into a vertex colour or a UV set.")};
    addRow({add.id, {}, add.tip},
           newButton(add,
                     [=, this] {
                         change({add.id, tr("Channels"), {}}, [](Project& project) {
                             std::vector<ChannelRoute>& routes = project.rig.routes;
                             ChannelRoute route{routes.empty() ? ChannelRoute::Value::Id : ChannelRoute::Value::Weight};
                             for (std::size_t target = 0;
                                  target < targets &&
                                  std::ranges::count(routes, route.target, &ChannelRoute::target) > 0;
                                  ++target)
                                 route.target = static_cast<ChannelRoute::Target>(target);
                             routes.push_back(route);
                         });
                     }),
           [](Project&) {});
}

void InstancePanel::addRouteRow(std::size_t index)
{
    const Row row{"route", tr("Channels"), tr("The channel, the value that it gets, and the part that this is of.")};
    const auto newBox = [&](const QStringList& labels, const std::function<void(Project&, ChannelRoute&, int)>& write) {
        auto* box = new QComboBox;
        box->addItems(labels);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, [=, this](int chosen) {
            change(row, [&](Project& project) { write(project, project.rig.routes[index], chosen); });
        });
        return box;
    };
    QComboBox* target = newBox(
        allNames<ChannelRoute::Target>().join(u' ').toUpper().split(u' '),
        [](Project&, ChannelRoute& route, int chosen) { route.target = static_cast<ChannelRoute::Target>(chosen); });
    QComboBox* value = newBox(
        {tr("Id"), tr("Weight"), tr("Phase"), tr("Pivot X"), tr("Pivot Y"), tr("Pivot Z"), tr("Axis X"), tr("Axis Y"),
         tr("Axis Z")},
        [](Project&, ChannelRoute& route, int chosen) { route.value = static_cast<ChannelRoute::Value>(chosen); });
    QComboBox* part = newBox({}, [](Project& project, ChannelRoute& route, int chosen) {
        route.part = chosen == 0 ? 0 : project.rig.parts[chosen - 1].id;
    });
    QPushButton* remove = newButton({"removeRoute", "✕", tr("Leave this channel alone.")}, [=, this] {
        change(row, [index](Project& project) { project.rig.routes.erase(project.rig.routes.begin() + index); });
    });
    remove->setFixedWidth(26);
    target->setFixedWidth(50);
    addRow({row.id, {}, row.tip}, rowOf({target, value, part, remove}), [=](Project& project) {
        const ChannelRoute& route = project.rig.routes[index];
        target->setCurrentIndex(static_cast<int>(route.target));
        value->setCurrentIndex(static_cast<int>(route.value));
        part->clear();
        part->addItem(tr("Own part"));
        for (const Part& each : project.rig.parts) {
            part->addItem(each.name);
            if (each.id == route.part)
                part->setCurrentIndex(part->count() - 1);
        }
    });
    showWhen([index](Project& project) { return index < project.rig.routes.size(); });
}

} // namespace boneless
