#include "app/editor/paint/shown_surface.h"

#include "core/bake/paint/channel_map.h"

#include <QElapsedTimer>

#include <ranges>

namespace boneless {

void ShownSurface::follow()
{
    const ViewportWidget& viewport = m_session.viewport();
    const ViewState& state = viewport.state();
    const bool isNew = std::exchange(m_preview, viewport.preview()) != viewport.preview();
    const Manifest& manifest = m_preview->bake()->manifest;
    const auto hasLength = [](const BakedClip& clip) { return clip.intervals > 0; };
    const bool hasMoved =
        state.playhead != m_playhead && m_resting.hasExpired() &&
        (std::ranges::any_of(manifest.clips, hasLength) || std::ranges::any_of(manifest.paint.triggers, hasLength));
    if (!isNew && !hasMoved && state.instance == m_instance)
        return;

    QElapsedTimer cost;
    cost.start();
    m_anchor = isNew ? decltype(m_anchor)() : m_anchor;
    m_playhead = state.playhead;
    m_instance = state.instance;
    std::vector<Triangle> faces = isNew ? trianglesOf(m_preview->bake()->mesh.submeshes) : std::vector<Triangle>();
    std::vector<Vec3> vertices = m_preview->bakedPositions(m_playhead, &m_instance);
    if (vertices != m_vertices || (isNew && faces != m_faces)) {
        m_vertices = std::move(vertices);
        if (isNew)
            m_faces = std::move(faces);
        m_tree = std::make_unique<TriangleTree>(m_vertices, m_faces);
    }
    m_points = gathered(m_vertices, m_session.canvas()->welds().firstMembers);
    m_resting.setRemainingTime(cost.elapsed() > 10 ? 4 * cost.elapsed() : 0);
}

Vec3 ShownSurface::shiftOfPivot(const Part& part)
{
    follow();
    const Bake& bake = *m_preview->bake();
    if (part.parent == 0 && traitsOf(bake.manifest.mode).playsPartClips)
        return Vec3(0);
    auto& [id, pivot, vertex] = m_anchor;
    if (std::pair(std::exchange(id, part.id), std::exchange(pivot, part.pivot)) != std::pair(part.id, part.pivot)) {
        const DecodedPaint& paint = m_preview->player().paint();
        const std::vector<float> weights =
            routeValues(paint.rig, paint.bindings, {ChannelRoute::Value::Weight, part.id}, m_vertices.size());
        vertex = std::ranges::min(std::views::iota(Index{0}, static_cast<Index>(weights.size())), {}, [&](Index each) {
            return std::pair(weights[each] > 0.05F, glm::distance(bake.mesh.positions[each], part.pivot));
        });
    }
    return vertex ? m_vertices[*vertex] - bake.mesh.positions[*vertex] : Vec3(0);
}

bool ShownSurface::canBePicked(Index face) const
{
    const Index vertex = m_faces[face][0];
    const Mark& mark = m_session.viewport().state().marks.all()[vertex];
    const auto layer = static_cast<std::size_t>(mark.layer);
    if (m_session.state().workspace == Workspace::Zones)
        return layer == m_session.state().layer;
    const std::vector<std::uint8_t>& zones = m_preview->player().paint().zones;
    return mark.hidden == 0 && (zones.empty() || layer >= m_instance.hiddenZones.size() ||
                                !hasZone(m_instance.hiddenZones[layer], zones[vertex]));
}

bool ShownSurface::canBePainted(Index point) const
{
    return std::ranges::any_of(m_session.canvas()->facesAt(point), [this](Index face) { return canBePicked(face); });
}

bool ShownSurface::isInSight(Index face, const Vec3& eye) const
{
    const Vec3 way = corners(face) * Vec3(1.0F / 3) - eye;
    return !m_tree->cast({eye, glm::normalize(way)}, 0.9999F * glm::length(way),
                         [&](Index other) { return other != face && canBePicked(other); });
}

std::optional<Spot> ShownSurface::pick(const Ray& ray)
{
    if (m_session.bake() == nullptr)
        return std::nullopt;
    follow();
    return m_tree->cast(ray, TriangleTree::unlimited, [this](Index face) { return canBePicked(face); });
}

} // namespace boneless
