#include "app/editor/paint/paint_session.h"

#include "app/editor/widgets/controls.h"
#include "core/paint/polygons.h"
#include "core/parts/rig_edits.h"

#include <QColor>

namespace boneless {

PaintSession::PaintSession(Document& document, const BakeWorker& worker, ViewportWidget& viewport)
    : m_document(document), m_viewport(viewport)
{
    // A gesture holds a new preview back, and with it the canvas that the project is fitted to.
    connect(&viewport, &ViewportWidget::previewShown, this, [this, &worker] {
        const BakeOutcome& outcome = worker.outcome();
        const bool isOwn = m_viewport.preview() && std::ranges::count(outcome.others, m_viewport.preview()) == 0;
        m_canvas = isOwn ? outcome.canvas : nullptr;
        if (m_canvas && outcome.fitted)
            m_document.setFit(m_canvas, outcome.requested, outcome.fitted->project);
        refresh();
    });
    // A gesture began on the project as it was, so an undo in the middle of one ends it.
    connect(&document, &Document::changed, &viewport, &ViewportWidget::cancelGesture);
    connect(&document, &Document::shownChanged, this, &PaintSession::refresh);
    connect(&document, &Document::opened, this, [this] {
        m_state.part = 0;
        m_state.layer = 0;
        m_state.mirrorAxis = -1;
        m_state.hiddenParts.clear();
        m_state.takenOff.clear();
        m_state.parameters.clear();
        m_state.copiedMask = {};
        refresh();
    });
}

void PaintSession::set(const std::function<void(PaintState&)>& change)
{
    const auto selectionOf = [](const PaintState& state) { return std::tie(state.part, state.motion, state.layer); };
    PaintState next = m_state;
    change(next);
    // What is half typed belongs to the selection that it was typed for.
    if (selectionOf(next) != selectionOf(m_state))
        commitTyping();
    m_state = std::move(next);
    refresh();
}

void PaintSession::setParameter(const QString& name, float value)
{
    m_state.parameters[name] = value;
    showInstance();
}

void PaintSession::refresh()
{
    const std::vector<Part>& parts = project().rig.parts;
    if (part() == nullptr) {
        m_state.part = parts.empty() ? 0 : parts.back().id;
        if (m_state.hiddenParts.contains(0)) // The part that is gone was isolated.
            m_state.hiddenParts.clear();
    }
    std::erase_if(m_state.hiddenParts, [&](int id) { return id != 0 && project().rig.find(id) == nullptr; });
    const auto lastOf = [](std::size_t count) { return std::max<std::size_t>(count, 1) - 1; };
    m_state.motion = std::min(m_state.motion, lastOf(part() != nullptr ? part()->motions.size() : 0));
    m_state.layer = std::min(m_state.layer, lastOf(project().outfit.layers.size()));
    showInstance();
    Q_EMIT changed();
}

void PaintSession::showInstance()
{
    const std::vector<bool> isWorn = worn();
    std::vector<ZoneMask> masks = project().outfit.masksFor(isWorn);
    const bool showsZones = m_state.workspace == Workspace::Zones && m_state.view != PaintView::Material;
    for (std::size_t layer = 0; layer < masks.size(); ++layer) {
        // What is being painted must be there to see.
        if (!m_state.cullsZones || (showsZones && layer == m_state.layer))
            masks[layer] = isWorn[layer] ? 0 : allZones;
    }
    m_viewport.setInstance({m_state.parameters, masks, project().preview.wind});
}

const Canvas* PaintSession::canvas() const
{
    return m_canvas && project().surface.isSameAs(m_canvas->surface()) ? m_canvas.get() : nullptr;
}

const Bake* PaintSession::bake() const
{
    return canvas() != nullptr && m_viewport.preview() ? m_viewport.preview()->bake().get() : nullptr;
}

std::vector<bool> PaintSession::worn() const
{
    std::vector<bool> isWorn;
    for (const Layer& layer : project().outfit.layers)
        isWorn.push_back(isWorn.empty() || !m_state.takenOff.contains(layer.name));
    return isWorn;
}

void PaintSession::edit(const QString& description, const std::function<void(Project&, const Canvas&)>& change)
{
    if (const std::shared_ptr<const Canvas> held = m_canvas; canvas() != nullptr)
        m_document.edit(description, [&](Project& edited) { change(edited, *held); });
}

void PaintSession::addPart(int parent)
{
    edit(tr("Add Part"), [&](Project& edited, const Canvas& surface) {
        const int id = addMovingPart(edited.rig, surface, parent);
        validate(edited.rig);
        m_state.part = id;
    });
}

void PaintSession::editMasks(const QString& description, const std::function<void(Rig&, Part&, const Canvas&)>& change)
{
    edit(description, [&](Project& edited, const Canvas& surface) {
        Rig& rig = edited.rig;
        if (rig.find(m_state.part) == nullptr)
            m_state.part = addMovingPart(rig, surface, 0);
        changeMasks(rig, surface, m_state.part, [&] { change(rig, *rig.find(m_state.part), surface); });
    });
}

void PaintSession::assignFaces(std::vector<Index> faces, bool takesAway)
{
    if (faces.empty() || canvas() == nullptr)
        return;
    if (m_state.mirrorAxis >= 0)
        faces = Mirror(*canvas(), m_state.mirrorAxis).withCounterparts(std::move(faces));
    faces = wholePolygons(*canvas(), faces);
    if (m_state.workspace == Workspace::Zones) {
        assignZone(std::move(faces), takesAway);
        return;
    }
    editMasks(takesAway ? tr("Remove Faces") : tr("Add Faces"), [&](Rig& rig, Part& edited, const Canvas& surface) {
        std::erase_if(faces, [&](Index face) { return takesAway && labelAt(rig.faceParts, face) != edited.id; });
        // A box may take in a locked part by the way. Where there is nothing else, the edit is refused, and says why.
        const auto isLocked = [&](Index face) {
            const Part* owner = rig.find(labelAt(rig.faceParts, face));
            return owner != nullptr && owner != &edited && owner->isLocked;
        };
        if (!std::ranges::all_of(faces, isLocked))
            std::erase_if(faces, isLocked);
        rig.faceParts = relabelled(rig.faceParts, surface, faces, takesAway ? 0 : edited.id);
    });
}

void PaintSession::setFaces(const QString& description, const std::vector<Index>& faces)
{
    editMasks(description, [&](Rig& rig, Part& edited, const Canvas& surface) {
        rig.faceParts = relabelled(rig.faceParts, surface, facesOfPart(), 0);
        std::vector<Index> free = faces;
        std::erase_if(free, [&](Index face) {
            const Part* owner = rig.find(labelAt(rig.faceParts, face));
            return owner != nullptr && owner->isLocked;
        });
        rig.faceParts = relabelled(rig.faceParts, surface, free, edited.id);
    });
}

std::vector<Index> PaintSession::facesOfPart() const
{
    return canvas()->facesWhere(
        [this](Index face) { return m_state.part != 0 && labelAt(project().rig.faceParts, face) == m_state.part; });
}

void PaintSession::assignZone(std::vector<Index> faces, bool takesAway)
{
    edit(tr("Paint Zone"), [&](Project& edited, const Canvas& surface) {
        Outfit& outfit = edited.outfit;
        outfit.addBody();
        Layer& layer = outfit.layers[m_state.layer];
        if (layer.locked)
            throw Error(fill(tr("The zones of \"%1\" are locked."), layer.name), tr("Unlock them to paint."));
        const std::vector<std::uint8_t> layers = outfit.layerOfObjects(*surface.surface());
        std::erase_if(faces, [&](Index face) { return layers[surface.objectOf(face)] != m_state.layer; });
        if (!takesAway && std::ranges::count(layer.zones, m_state.zone, &Zone::number) == 0)
            layer.zones.push_back({m_state.zone, layer.zoneName(m_state.zone)});
        outfit.faceZones = relabelled(outfit.faceZones, surface, faces, takesAway ? 0 : m_state.zone);
    });
}

MaskValues PaintSession::mask() const
{
    const Part* selected = part();
    if (selected != nullptr && m_state.target == MaskTarget::Weights)
        return PartCover(*canvas(), project().rig, *selected).weights;
    return selected != nullptr && selected->phases ? *selected->phases : MaskValues(canvas()->points().size());
}

void PaintSession::setMask(const QString& description, const Mask& mask)
{
    editMasks(description, [&](Rig&, Part& edited, const Canvas&) {
        const bool isFirst = !edited.phases;
        (m_state.target == MaskTarget::Weights ? edited.weights : edited.phases) = mask;
        // Without a delay, a phase mask would seem to do nothing.
        const auto isDelayed = [](const Motion& motion) { return motion.driver.delay != 0; };
        if (m_state.target == MaskTarget::Phases && mask && isFirst &&
            std::ranges::none_of(edited.motions, isDelayed)) {
            for (Motion& motion : edited.motions)
                motion.driver.delay = 0.5F;
        }
    });
}

std::uint32_t labelColor(int number)
{
    const auto hue = static_cast<float>(std::fmod(0.46 + 0.618034 * number, 1.0));
    return QColor::fromHsvF(hue, number % 3 == 0 ? 0.5F : 0.7F, 1).rgb() & 0xFFFFFFU;
}

} // namespace boneless
