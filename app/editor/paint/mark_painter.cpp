#include "app/editor/paint/mark_painter.h"

#include "core/bake/paint/channel_map.h"

#include <QElapsedTimer>

namespace boneless {
namespace {

constexpr int briefestPokeInterval = 60;

Vec3 colorOf(std::uint32_t packed)
{
    return {packed >> 16U, (packed >> 8U) & 255U, packed & 255U};
}

float packedColor(const Vec3& color)
{
    const Vec3 whole = glm::floor(glm::clamp(color, 0.0F, 255.0F));
    return (whole.r * 256 + whole.g) * 256 + whole.b;
}

/// What is not selected is paler.
Vec3 shadeOf(int number, bool isSelected)
{
    return glm::mix(colorOf(labelColor(number)), Vec3(110), isSelected ? 0 : 0.45F);
}

} // namespace

MarkPainter::MarkPainter(PaintSession& session) : m_session(session)
{
    m_pokeTimer.setSingleShot(true);
    m_pokeTimer.setInterval(briefestPokeInterval);
    connect(&m_pokeTimer, &QTimer::timeout, this, &MarkPainter::findPoking);
    connect(&session, &PaintSession::changed, this, [this] {
        m_layerFaces.reset();
        if (!m_session.viewport().isInGesture())
            repaint();
    });
}

void MarkPainter::repaint()
{
    const Bake* bake = m_session.bake();
    if (bake == nullptr)
        return;
    const Canvas& canvas = *m_session.canvas();
    if (m_preview.lock() != m_session.viewport().preview()) {
        m_preview = m_session.viewport().preview();
        m_verticesAtPoint = Adjacency::ofKeys(gathered(canvas.welds().groupOf, bake->origins), canvas.points().size());
        m_faces = trianglesOf(bake->mesh.submeshes);
    }
    std::vector<Mark> marks(bake->mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < bake->layers.size(); ++vertex)
        marks[vertex].layer = bake->layers[vertex];
    const PaintState& state = m_session.state();
    MarkStyle style = MarkStyle::None;
    if (state.workspace == Workspace::Parts) {
        style = markParts(marks);
        if (style <= MarkStyle::Color && m_session.part() != nullptr)
            markSelection(marks);
    } else if (state.workspace == Workspace::Zones && state.view != PaintView::Material) {
        markZones(marks);
        style = MarkStyle::Color;
    }
    m_session.viewport().setMarks(std::move(marks), style);
    m_hovered.clear();
    if (style == MarkStyle::Heat)
        showMask(m_session.mask());
    highlight(state.doubtfulFaces, -1);
    m_poking.clear();
    followPose();
}

MarkStyle MarkPainter::markParts(std::vector<Mark>& marks)
{
    const PaintState& state = m_session.state();
    const DecodedPaint& paint = m_session.viewport().preview()->player().paint();
    if (!state.hiddenParts.empty()) {
        const std::vector<float> ids = routeValues(paint.rig, paint.bindings, {}, marks.size());
        for (std::size_t vertex = 0; vertex < marks.size(); ++vertex)
            marks[vertex].hidden = state.hiddenParts.contains(static_cast<int>(ids[vertex])) ? 1 : 0;
    }
    if (state.view == PaintView::Material || (state.view == PaintView::Colors && paint.rig.parts.empty()))
        return MarkStyle::None;
    if (state.view == PaintView::Colors) {
        markPartColors(marks);
        return MarkStyle::Color;
    }
    if (state.view == PaintView::Heat) {
        const Part* part = m_session.part();
        m_onFaces = part != nullptr ? PartCover(*m_session.canvas(), m_session.project().rig, *part).onFaces
                                    : std::vector<bool>();
        return MarkStyle::Heat;
    }
    const std::vector<Vec4>& colors = m_session.bake()->mesh.colors;
    const int channel = static_cast<int>(state.view) - static_cast<int>(PaintView::Red);
    for (std::size_t vertex = 0; vertex < marks.size(); ++vertex)
        marks[vertex].value = colors.empty() ? 1 : std::clamp(colors[vertex][channel], 0.0F, 1.0F);
    return MarkStyle::Grey;
}

/// Each child's colour lies over its parent's, as thick as its weight.
void MarkPainter::markPartColors(std::vector<Mark>& marks) const
{
    const DecodedPaint& paint = m_session.viewport().preview()->player().paint();
    std::vector<std::size_t> order = paint.rig.childrenFirst();
    std::ranges::reverse(order);
    for (const std::size_t index : order) {
        const int id = paint.rig.parts[index].id;
        const Vec3 shade = shadeOf(id, id == m_session.state().part);
        for (const Follower& follower : paint.bindings[index].followers) {
            float& value = marks[follower.vertex].value;
            const Vec3 beneath = value < 0 ? Vec3(110) : colorOf(static_cast<std::uint32_t>(value));
            value = packedColor(glm::mix(beneath, shade, std::sqrt(shareOf(follower.weight))));
        }
    }
}

void MarkPainter::markSelection(std::vector<Mark>& marks) const
{
    const Part& part = *m_session.part();
    const std::vector<Index> faces = m_session.facesOfPart();
    for (const Index face : faces) {
        for (const Index vertex : m_faces[face])
            marks[vertex].selected = 1;
    }
    for (Index point = 0; faces.empty() && part.weights && point < part.weights->size(); ++point) {
        for (const Index vertex : m_verticesAtPoint.of(point))
            marks[vertex].selected = (*part.weights)[point] > 0 ? 1 : 0;
    }
}

void MarkPainter::showHover(std::vector<Index> faces)
{
    if (m_session.bake() == nullptr || (faces.empty() && m_hovered.empty()))
        return;
    Marks& marks = m_session.viewport().editMarks();
    const auto light = [&](float amount) {
        for (const Index face : m_hovered) {
            for (const Index vertex : m_faces[face])
                marks.edit(vertex).hovered = amount;
        }
    };
    light(0);
    m_hovered = std::move(faces);
    light(1);
}

void MarkPainter::markZones(std::vector<Mark>& marks) const
{
    const PaintState& state = m_session.state();
    const std::vector<std::uint8_t>& zones = m_session.viewport().preview()->player().paint().zones;
    for (std::size_t vertex = 0; vertex < zones.size(); ++vertex) {
        marks[vertex].hidden = static_cast<std::size_t>(marks[vertex].layer) > state.layer ? -1 : 0;
        if (static_cast<std::size_t>(marks[vertex].layer) == state.layer)
            marks[vertex].value =
                packedColor(zones[vertex] == 0 ? Vec3(205) : shadeOf(zones[vertex], zones[vertex] == state.zone));
    }
}

void MarkPainter::showValue(Index point, std::uint16_t value, Marks& marks) const
{
    for (const Index vertex : m_verticesAtPoint.of(point))
        marks.edit(vertex).value = m_onFaces.empty() || m_onFaces[point] ? shareOf(value) : -1;
}

void MarkPainter::showValues(std::span<const Footprint::Touch> touches, std::span<const std::uint16_t> values)
{
    Marks& marks = m_session.viewport().editMarks();
    if (marks.style() == MarkStyle::Heat) {
        for (const Footprint::Touch& touch : touches)
            showValue(touch.point, values[touch.point], marks);
    }
}

void MarkPainter::showMask(std::span<const std::uint16_t> values)
{
    Marks& marks = m_session.viewport().editMarks();
    if (marks.style() == MarkStyle::Heat) {
        for (Index point = 0; point < values.size(); ++point)
            showValue(point, values[point], marks);
    }
}

void MarkPainter::highlight(std::span<const Index> faces, float amount)
{
    Marks& marks = m_session.viewport().editMarks();
    for (const Index face : faces) {
        if (face >= m_faces.size())
            continue;
        for (std::size_t corner = 0; corner < 3; ++corner)
            marks.edit(m_faces[face][corner]).highlight = amount;
    }
}

void MarkPainter::followPose()
{
    if (m_session.state().workspace == Workspace::Zones && !m_pokeTimer.isActive())
        m_pokeTimer.start();
}

void MarkPainter::findPoking()
{
    const ViewportWidget& viewport = m_session.viewport();
    const Outfit& outfit = m_session.project().outfit;
    if (m_session.bake() == nullptr || outfit.layers.size() < 2 || viewport.isInGesture() ||
        m_session.state().workspace != Workspace::Zones)
        return;
    QElapsedTimer cost;
    cost.start();
    const Canvas& canvas = *m_session.canvas();
    if (!m_layerFaces)
        m_layerFaces.emplace(canvas, outfit);
    highlight(m_poking, 0);
    m_poking = findPokeThrough(
        canvas, outfit, *m_layerFaces, m_session.worn(),
        gathered(viewport.preview()->bakedPositions(viewport.state().playhead, &viewport.state().instance),
                 canvas.welds().firstMembers));
    highlight(m_poking, m_session.state().marksPoking ? -1 : 0);
    m_pokeTimer.setInterval(std::max(briefestPokeInterval, 4 * static_cast<int>(cost.elapsed())));
    Q_EMIT pokeThroughFound();
}

} // namespace boneless
