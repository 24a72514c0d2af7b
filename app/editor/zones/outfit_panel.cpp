#include "app/editor/zones/outfit_panel.h"

#include "app/editor/shell/file_places.h"
#include "app/editor/widgets/controls.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace boneless {

OutfitPanel::OutfitPanel(PaintSession& session, BakeWorker& worker, const MarkPainter& marks)
    : m_session(session), m_layers(new QTreeWidget), m_saved(new QLabel)
{
    m_layers->setObjectName("layers");
    m_layers->setHeaderLabels({tr("Layer"), tr("Mask"), tr("Saved")});
    m_layers->setRootIsDecorated(false);
    m_layers->setFocusPolicy(Qt::TabFocus);
    m_layers->header()->setStretchLastSection(false);
    m_layers->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_layers->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_layers->setToolTip(tr("From the body outward. Tick a garment to wear it; select a layer to paint its zones."));
    connect(m_layers, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        m_session.set(&PaintState::layer, std::max(m_layers->indexOfTopLevelItem(item), 0));
    });
    connect(m_layers, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        m_session.set([item](PaintState& state) {
            state.takenOff.erase(item->text(0));
            if (item->checkState(0) != Qt::Checked)
                state.takenOff.insert(item->text(0));
        });
    });

    auto* culls = new QCheckBox(tr("Hide covered zones"));
    culls->setObjectName("cullZones");
    culls->setChecked(true);
    culls->setToolTip(tr("Off shows the outfit as it would be without zones."));
    connect(culls, &QCheckBox::clicked, this, [this](bool on) { m_session.set(&PaintState::cullsZones, on); });
    auto* marksPoking = new QCheckBox(tr("Mark poke-through"));
    marksPoking->setObjectName("markPoking");
    marksPoking->setChecked(true);
    marksPoking->setToolTip(tr("Colour magenta whatever sticks out through a garment in this pose."));
    connect(marksPoking, &QCheckBox::clicked, this, [this](bool on) { m_session.set(&PaintState::marksPoking, on); });
    auto* poking = new QLabel;
    connect(&session, &PaintSession::changed, poking, [poking, &session] {
        if (session.project().outfit.layers.size() < 2)
            poking->clear();
    });
    connect(&marks, &MarkPainter::pokeThroughFound, this, [poking, &marks] {
        poking->setText(marks.pokingFaces() == 0 ? tr("Nothing pokes through in this pose.")
                                                 : fill(tr("Triangles that poke through: %1"), marks.pokingFaces()));
    });
    m_saved->setObjectName("trianglesSaved");
    m_saved->setWordWrap(true);
    // Its text changes as the clip plays, which must not move the controls.
    poking->setWordWrap(true);
    poking->setFixedHeight(2 * fontMetrics().lineSpacing());
    poking->setAlignment(Qt::AlignTop);

    QPushButton* find = newButton(
        {"findZones", tr("Find Zones"), tr("Find what each garment covers in every pose of the ticked clips.")},
        [this, &worker] { worker.findZones(m_session.project()); });
    connect(
        &worker, &BakeWorker::zonesFound, this,
        [this](const Outfit& before, const Outfit& found, const QString& failure) {
            m_session.document().edit(tr("Find Zones"), [&](Project& project) {
                if (!failure.isEmpty())
                    throw Error(failure);
                if (project.outfit != before || !project.surface ||
                    found.faceZones->size() != project.surface->faces.size())
                    throw Error(tr("The outfit changed during the search."), tr("Find the zones again."));
                project.outfit = found;
            });
            if (m_session.project().outfit != found)
                return;
            // The painting view fades the garments, and so would not show the dressed result.
            m_session.set(&PaintState::view, PaintView::Material);
            if (before.faceZones && before != found)
                Q_EMIT m_session.document().notice(
                    tr("Earlier zones were replaced. To keep a layer's own, undo this and tick \"Lock these zones\"."));
        });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    for (QWidget* widget : QList<QWidget*>{m_layers, createButtons(), find, culls, m_saved, marksPoking, poking})
        column->addWidget(widget);
    connect(&session, &PaintSession::changed, this, &OutfitPanel::refresh);
}

QWidget* OutfitPanel::createButtons()
{
    QPushButton* add = newButton(
        {"addGarment", tr("Garment"), tr("Make a garment of an object, or add one from another file.")}, nullptr);
    add->setMenu(new QMenu(add));
    add->setMinimumWidth(add->minimumWidth() + 14);
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { listGarments(*add->menu()); });
    return rowOf({add, newButton({"layerInward", "▲", tr("Wear it further in.")}, [this] { moveLayer(-1); }),
                  newButton({"layerOutward", "▼", tr("Wear it further out.")}, [this] { moveLayer(1); }),
                  newButton({"removeLayer", tr("Remove"),
                             tr("Its objects go back to the body; a garment's own file leaves the project.")},
                            [this] { removeLayer(); })});
}

void OutfitPanel::listGarments(QMenu& menu)
{
    menu.clear();
    const Outfit& outfit = m_session.project().outfit;
    for (const QString& object : m_session.canvas()->surface()->objectNames) {
        if (outfit.layerOf(object) == 0)
            menu.addAction(QString(object).replace(u'&', "&&"), this, [this, object] { addGarment(object); });
    }
    menu.addSeparator();
    menu.addAction(tr("From Another File…"), this, [this] {
        const QStringList files = QFileDialog::getOpenFileNames(
            this, tr("Add Garments"), QFileInfo(m_session.project().import.model).path(), modelFileFilter(false));
        m_session.document().edit(tr("Add Garment"), [&](Project& project) {
            project.import.garmentFiles << files;
            project.import.garmentFiles.removeDuplicates();
        });
    });
}

void OutfitPanel::addGarment(const QString& object)
{
    m_session.edit(tr("Add Garment"), [&](Project& project, const Canvas& canvas) {
        project.outfit.addBody();
        QSet<QString> names;
        for (const Layer& layer : project.outfit.layers)
            names.insert(layer.name);
        project.outfit.moveObject(object, claimUniqueName(object.toLower(), names), canvas);
    });
}

void OutfitPanel::moveLayer(int steps)
{
    const std::size_t from = m_session.state().layer;
    const std::size_t to = from + steps;
    if (from == 0 || to == 0 || to >= m_session.project().outfit.layers.size())
        return;
    const Layer outer = m_session.project().outfit.layers[std::max(from, to)];
    const QString inner = m_session.project().outfit.layers[std::min(from, to)].name;
    m_session.edit(tr("Move Layer"), [&](Project& project, const Canvas&) {
        std::swap(project.outfit.layers[from], project.outfit.layers[to]);
        project.outfit.dropStaleCovers();
    });
    m_session.set(&PaintState::layer, to);
    if (outer.hides(inner) != 0)
        Q_EMIT m_session.document().notice(
            fill(tr("\"%1\" no longer hides zones of \"%2\". Find the zones again."), outer.name, inner));
}

void OutfitPanel::removeLayer()
{
    m_session.edit(tr("Remove Layer"), [this](Project& project, const Canvas& canvas) {
        Outfit& outfit = project.outfit;
        const std::size_t layer = m_session.state().layer;
        if (outfit.layers.empty() || (layer == 0 && outfit.layers.size() > 1))
            throw Error(tr("The body can only be removed as the last layer."));
        outfit.faceZones = relabelled(outfit.faceZones, canvas, outfit.facesOf(layer, canvas), 0);
        for (const Object& object : canvas.model().source().objects) {
            if (!object.garment.isEmpty() && outfit.layerOf(object.name) == layer)
                project.import.garmentFiles.removeIf(
                    [&](const QString& file) { return QFileInfo(file).completeBaseName() == object.garment; });
        }
        outfit.layers.erase(outfit.layers.begin() + layer);
        outfit.dropStaleCovers();
    });
}

void OutfitPanel::refresh()
{
    const Canvas* canvas = m_session.canvas();
    setEnabled(canvas != nullptr);
    if (canvas == nullptr || m_session.state().workspace != Workspace::Zones)
        return;
    const Outfit& outfit = m_session.project().outfit;
    const std::vector<bool> worn = m_session.worn();
    const std::vector<ZoneMask> masks = outfit.masksFor(worn);
    const std::vector<std::uint8_t> layers = outfit.layerOfObjects(*canvas->surface());
    std::vector<std::size_t> saved(masks.size());
    std::size_t all = 0;
    std::size_t allSaved = 0;
    const std::size_t faces = masks.empty() ? 0 : canvas->faces().size();
    for (Index face = 0; face < faces; ++face) {
        if (const std::size_t layer = layers[canvas->objectOf(face)]; worn[layer]) {
            const std::size_t hidden = hasZone(masks[layer], labelAt(outfit.faceZones, face)) ? 1 : 0;
            saved[layer] += hidden;
            allSaved += hidden;
            ++all;
        }
    }
    m_saved->setText(all == 0 ? tr("Add the garments, from the inside out. Then find or paint the zones.")
                              : fill(tr("%1 of %2 triangles are hidden (%3%)."), allSaved, all, 100 * allSaved / all));

    const QSignalBlocker blocker(m_layers);
    while (std::cmp_greater(m_layers->topLevelItemCount(), masks.size()))
        delete m_layers->topLevelItem(m_layers->topLevelItemCount() - 1);
    for (int layer = 0; std::cmp_less(layer, masks.size()); ++layer) {
        QTreeWidgetItem* item =
            layer < m_layers->topLevelItemCount() ? m_layers->topLevelItem(layer) : new QTreeWidgetItem(m_layers);
        item->setText(0, outfit.layers[layer].name);
        item->setText(1, worn[layer] ? "0x" + QString::number(masks[layer], 16).toUpper() : QString());
        item->setText(2, worn[layer] ? toText(saved[layer]) : QString());
        if (layer > 0)
            item->setCheckState(0, worn[layer] ? Qt::Checked : Qt::Unchecked);
    }
    m_layers->setCurrentItem(m_layers->topLevelItem(static_cast<int>(m_session.state().layer)));
}

} // namespace boneless
