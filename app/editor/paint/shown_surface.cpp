#include "app/editor/paint/shown_surface.h"

#include <QElapsedTimer>

namespace boneless {

namespace {

Mat4 frameOfTriangle(const Mat3& corners)
{
    const Vec3 along = normalizedOr(corners[1] - corners[0], Vec3(1, 0, 0));
    const Vec3 normal = normalizedOr(areaNormal(corners), anyPerpendicular(along));
    return {Vec4(along, 0), Vec4(glm::cross(normal, along), 0), Vec4(normal, 0), Vec4(corners[0], 1)};
}

Mat4 carryBetween(const Mat3& from, const Mat3& to)
{
    return frameOfTriangle(to) * glm::inverse(frameOfTriangle(from));
}

} // namespace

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
    m_pivotsPart = 0;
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

Mat4 ShownSurface::carryOf(Index face) const
{
    return carryBetween(cornersOf(m_preview->bake()->mesh.positions, m_faces[face]), corners(face));
}

const std::vector<CarriedPivot>& ShownSurface::pivotsOf(const Part& part)
{
    follow();
    if (std::exchange(m_pivotsPart, part.id) == part.id)
        return m_pivots;
    const Bake& bake = *m_preview->bake();
    const DecodedPaint& paint = m_preview->player().paint();
    const Part* baked = paint.rig.find(part.id);
    if (baked == nullptr)
        return m_pivots = {{{part.pivot}}};
    m_pivots = carriedPivots(paint.rig, paint.bindings, baked - paint.rig.parts.data(), bake.mesh.positions,
                             m_preview->inputsAt(m_playhead, m_instance));
    if (traitsOf(bake.manifest.mode).playsPartClips)
        return m_pivots;
    const Canvas& canvas = *m_session.canvas();
    const std::vector<Vec3> withoutParts = m_preview->bakedPositions(m_playhead, nullptr);
    for (auto& [piece, vertex, carry] : m_pivots) {
        if (!vertex)
            continue;
        const Triangle& face = m_faces[canvas.facesAt(canvas.welds().groupOf[bake.origins[*vertex]]).front()];
        carry = carryBetween(cornersOf(bake.mesh.positions, face), cornersOf(withoutParts, face)) * carry;
    }
    return m_pivots;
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

bool ShownSurface::isInSight(Index face, const Lens& lens) const
{
    const Vec3 middle = corners(face) * Vec3(1.0F / 3);
    const Ray ray = lens.rayAt(lens.pixelOf(middle).value_or(QPointF()));
    return !m_tree->cast(ray, glm::distance(ray.origin, middle) - 0.05F * lens.pixelSize(middle),
                         [&](Index other) { return other != face && canBePicked(other); });
}

std::optional<Spot> ShownSurface::pick(const Ray& ray)
{
    if (m_session.bake() == nullptr)
        return std::nullopt;
    follow();
    return cast(ray);
}

std::optional<Spot> ShownSurface::cast(const Ray& ray) const
{
    return m_tree->cast(ray, TriangleTree::unlimited, [this](Index face) { return canBePicked(face); });
}

} // namespace boneless
