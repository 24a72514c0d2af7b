#include "app/editor/zones/zone_panel.h"

#include <QHeaderView>
#include <QMenu>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace boneless {
namespace {

/// A tree sizes its rows without regard to a column's width, and so never gives a long name a second line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem inColumn = option;
        inColumn.rect = QRect(0, 0, static_cast<const QTreeView*>(parent())->columnWidth(index.column()), 1);
        return QStyledItemDelegate::sizeHint(inColumn, index) + QSize(0, 4);
    }
};

} // namespace

ZonePanel::ZonePanel(PaintSession& session)
    : SettingsForm(session.document()), m_session(session), m_zones(new QTreeWidget)
{
    isApplicable = [this] { return m_session.canvas() != nullptr && m_session.state().workspace == Workspace::Zones; };
    addLayerRows();
    addZoneRows();
    addSettingRows();
    connect(&session, &PaintSession::changed, this, &SettingsForm::refresh);
}

Layer& ZonePanel::layer(Project& project) const
{
    project.outfit.addBody();
    return project.outfit.layers[std::min(m_session.state().layer, project.outfit.layers.size() - 1)];
}

void ZonePanel::addLayerRows()
{
    addText(
        {"layerName", tr("Layer"), tr("What the game calls this layer.")}, {},
        [this](Project& project) { return layer(project).name; },
        [this](Project& project, const QString& name) {
            project.outfit.addBody();
            project.outfit.renameLayer(m_session.state().layer, name);
        });
    const Row objects{"layerObjects", tr("Objects"),
                      tr("Tick the objects that make up this garment. The body takes the rest.")};
    QPushButton* button = newButton(objects, nullptr);
    button->setMenu(new QMenu(button));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button->menu(), &QMenu::aboutToShow, this, [=, this] {
        button->menu()->clear();
        const QStringList present = m_session.canvas()->surface()->objectNames;
        QStringList listed = present + m_session.project().outfit.layers[m_session.state().layer].objects;
        listed.removeDuplicates();
        for (const QString& object : listed) {
            QAction* action = button->menu()->addAction(QString(object).replace(u'&', "&&"), this, [=, this](bool on) {
                change(objects, [&](Project& project) {
                    if (!present.contains(object))
                        layer(project).objects.removeAll(object);
                    else
                        project.outfit.moveObject(object, on ? layer(project).name : project.outfit.layers.front().name,
                                                  *m_session.canvas());
                });
            });
            action->setCheckable(true);
            action->setChecked(m_session.project().outfit.layerOf(object) == m_session.state().layer);
        }
    });
    addRow(objects, button, [this, button](Project& project) {
        button->setText(layer(project).objects.join(", ").replace(u'&', "&&"));
    });
    showWhen([this](Project&) { return m_session.state().layer > 0; });
}

void ZonePanel::addZoneRows()
{
    const Row zones{"zones", tr("Zones"),
                    tr("Select a zone to paint it, and double-click to rename it. Tick the garments that hide it.")};
    m_zones->setRootIsDecorated(false);
    m_zones->setWordWrap(true);
    m_zones->setItemDelegateForColumn(0, new WrappingDelegate(m_zones));
    connect(m_zones->header(), &QHeaderView::sectionResized, m_zones, &QTreeWidget::doItemsLayout);
    m_zones->header()->setStretchLastSection(false);
    m_zones->header()->setMinimumSectionSize(22);
    m_zones->setMinimumHeight(200);
    m_zones->setEditTriggers(QAbstractItemView::NoEditTriggers);
    connect(m_zones, &QTreeWidget::itemDoubleClicked, m_zones,
            [this](QTreeWidgetItem* item) { m_zones->editItem(item, 0); });
    connect(m_zones, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            m_session.set(&PaintState::zone, item->data(0, Qt::UserRole).toInt());
    });
    connect(m_zones, &QTreeWidget::itemChanged, this, [this, zones](QTreeWidgetItem* item) {
        change(zones, [&](Project& project) { applyZoneItem(project, m_zones->indexOfTopLevelItem(item)); });
    });
    addRow({zones.id, {}, zones.tip}, m_zones, [this](Project& project) { showZones(project); });
    m_zones->setFocusPolicy(Qt::TabFocus);
    addRow({"zoneButtons", {}, {}},
           rowOf({newButton({"addZone", tr("Add Zone"), tr("Add a zone to this layer, and paint with it.")},
                            [this] { addZone(); }),
                  newButton({"removeZone", tr("Remove Zone"), tr("Its faces go back to zone 0.")},
                            [this] { removeZone(); })}),
           [](Project&) {});
    addToggle({"lockZones", tr("Lock these zones"),
               tr("Find Zones then keeps them, and a new garment hides only those that it wholly covers.")},
              [this](Project& project) -> bool& { return layer(project).locked; });
}

void ZonePanel::showZones(Project& project)
{
    const QSignalBlocker blocker(m_zones);
    Layer& own = layer(project);
    if (std::ranges::count(own.zones, 0, &Zone::number) == 0)
        own.zones.push_back({0, own.zoneName(0)});
    std::ranges::sort(own.zones, {}, &Zone::number);
    const std::span<const Layer> above(&own + 1, project.outfit.layers.data() + project.outfit.layers.size());
    QStringList headings{tr("Zone"), "#"};
    for (const Layer& garment : above)
        headings << garment.name;
    m_zones->setColumnCount(static_cast<int>(headings.size()));
    m_zones->setHeaderLabels(headings);
    while (std::cmp_greater(m_zones->topLevelItemCount(), own.zones.size()))
        delete m_zones->topLevelItem(m_zones->topLevelItemCount() - 1);
    m_zones->setCurrentItem(nullptr);
    for (int row = 0; std::cmp_less(row, own.zones.size()); ++row) {
        const Zone& zone = own.zones[row];
        QTreeWidgetItem* item =
            row < m_zones->topLevelItemCount() ? m_zones->topLevelItem(row) : new QTreeWidgetItem(m_zones);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(0, zone.name);
        item->setText(1, toText(zone.number));
        item->setIcon(0, colorChip(zone.number == 0 ? 0xCDCDCDU : labelColor(zone.number)));
        item->setData(0, Qt::UserRole, zone.number);
        for (int garment = 0; std::cmp_less(garment, above.size()); ++garment)
            item->setCheckState(garment + 2,
                                hasZone(above[garment].hides(own.name), zone.number) ? Qt::Checked : Qt::Unchecked);
        if (zone.number == m_session.state().zone)
            m_zones->setCurrentItem(item);
    }
    m_zones->header()->resizeSections(QHeaderView::ResizeToContents);
    const int room = m_zones->maximumViewportSize().width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    m_zones->setColumnWidth(0, std::max(100, room - m_zones->header()->length() + m_zones->columnWidth(0)));
}

void ZonePanel::applyZoneItem(Project& project, int row)
{
    const QTreeWidgetItem& item = *m_zones->topLevelItem(row);
    const int number = item.data(0, Qt::UserRole).toInt();
    Layer& own = layer(project);
    if (const QString name = item.text(0).trimmed(); name != own.zoneName(number)) {
        std::erase_if(own.zones, [number](const Zone& zone) { return zone.number == number; });
        own.zones.insert(std::ranges::upper_bound(own.zones, number, {}, &Zone::number), {number, name});
    }
    for (int column = 2; column < m_zones->columnCount(); ++column) {
        Layer& garment = project.outfit.layers[m_session.state().layer + column - 1];
        const ZoneMask others = garment.hides(own.name) & ~zoneBit(number);
        garment.setHides(own.name, item.checkState(column) == Qt::Checked ? others | zoneBit(number) : others);
    }
}

void ZonePanel::addZone()
{
    int number = m_session.state().zone;
    m_session.edit(tr("Add Zone"), [&](Project& project, const Canvas&) {
        Layer& own = layer(project);
        ZoneMask taken = 1;
        for (const Zone& zone : own.zones)
            taken |= zoneBit(zone.number);
        if (taken == allZones)
            throw Error(tr("A layer has at most 32 zones."), tr("Join two that the same garments hide."));
        number = std::countr_one(taken);
        own.zones.push_back({number, own.zoneName(number)});
    });
    m_session.set(&PaintState::zone, number);
}

void ZonePanel::removeZone()
{
    m_session.edit(tr("Remove Zone"), [this](Project& project, const Canvas& canvas) {
        const int number = m_session.state().zone;
        Layer& own = layer(project);
        Outfit& outfit = project.outfit;
        std::vector<Index> faces = outfit.facesOf(m_session.state().layer, canvas);
        std::erase_if(faces, [&](Index face) { return labelAt(outfit.faceZones, face) != number; });
        outfit.faceZones = relabelled(outfit.faceZones, canvas, faces, 0);
        std::erase_if(own.zones, [number](const Zone& zone) { return zone.number == number; });
        for (Layer& garment : outfit.layers)
            garment.setHides(own.name, garment.hides(own.name) & ~zoneBit(number));
    });
}

void ZonePanel::addSettingRows()
{
    addFold(tr("Finding zones"));
    const auto millimetres = [this](Project&) { return Unit{0.001 / m_session.canvas()->bounds().diagonal(), " mm"}; };
    const auto addMargin = [&](const Row& row, float Outfit::* member) {
        addFloat(row, {{0, 1e5}, 1, millimetres},
                 [member](Project& project) -> float& { return project.outfit.*member; });
    };
    addMargin({"hemMargin", tr("Hem margin"), tr("Keep this much more visible beside whatever can be seen.")},
              &Outfit::hemMargin);
    addMargin(
        {"pokeDepth", tr("Poke depth"), tr("Skin that comes through a garment by less than this counts as covered.")},
        &Outfit::pokeDepth);

    addFloat({"grazingAngle", tr("Ignore below"),
              tr("Glimpses along the skin at less than this angle, as down a sleeve, do not keep it "
                 "visible. Larger hides more; 0 is strict.")},
             {ranges::grazingDegrees, 1, [](Project&) { return Unit{1, "°"}; }},
             [](Project& project) -> float& { return project.outfit.grazingDegrees; });

    addFold(tr("Zones as 32 bands of U"));
    const Row read{"readBands", tr("Read from"),
                   tr("Take every layer's zones from a UV set that the model already has.")};
    addList(
        read,
        [this](Project&) {
            QStringList sets{tr("Choose a UV set…")};
            while (std::cmp_less_equal(sets.size(), m_session.canvas()->model().bound().mesh.uvSets.size()))
                sets << fill(tr("UV set %1"), sets.size() - 1);
            return std::pair(sets, 0);
        },
        [this](Project& project, int index) {
            if (index > 0)
                readZoneBands(*m_session.canvas(), index - 1, project.outfit);
        });
    addNumber(
        {"writeBands", tr("Also write to"), tr("A UV set, counted from 0, for shaders that expect this layout.")},
        ranges::bandsUvSet, [](Project& project) -> auto& { return project.outfit.bandsUvSet; }, tr("No UV set"));
}

} // namespace boneless
