#include "core/paint/fills.h"

#include "core/base/parallel.h"
#include "core/mesh/point_tree.h"
#include "core/paint/polygons.h"

#include <queue>
#include <ranges>

namespace boneless {
namespace {

/// For each face, a number that is alike within one UV island.
std::vector<Index> uvIslandOfFaces(const Canvas& canvas)
{
    const Mesh& mesh = canvas.model().bound().mesh;
    std::vector<Fingerprint> keys(mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < keys.size(); ++vertex)
        keys[vertex].add(canvas.welds().groupOf[vertex]).add(mesh.uvSets.empty() ? Vec2(0) : mesh.uvSets[0][vertex]);
    const Grouping islands = findIslands(mesh, groupEqual(keys));
    std::vector<Index> ofFaces;
    mesh.forEachTriangle([&](Index a, Index /*b*/, Index /*c*/) { ofFaces.push_back(islands.groupOf[a]); });
    return ofFaces;
}

MaskValues maskOf(const Canvas& canvas, const auto& shareAt)
{
    MaskValues values(canvas.points().size());
    std::ranges::transform(canvas.points(), values.begin(),
                           [&](const Vec3& point) { return weightOf(shareAt(point)); });
    return values;
}

/// Dijkstra's search. It starts from all points that are about as near to a root as the nearest, so that a root inside
/// a limb starts a whole ring.
void measurePatch(const Canvas& canvas, const std::vector<bool>& domain, std::span<const Index> patch,
                  std::vector<float>& distances)
{
    using Entry = std::pair<float, Index>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const float nearest = distances[std::ranges::min(patch, {}, [&](Index point) { return distances[point]; })];
    for (const Index point : patch) {
        distances[point] = distances[point] <= 1.5F * nearest ? distances[point] - nearest : TriangleTree::unlimited;
        if (std::isfinite(distances[point]))
            queue.emplace(distances[point], point);
    }
    while (!queue.empty()) {
        const Entry entry = queue.top();
        queue.pop();
        if (entry.first > distances[entry.second])
            continue;
        canvas.forEachNeighbour(entry.second, [&](Index next) {
            const float through = entry.first + glm::distance(canvas.points()[entry.second], canvas.points()[next]);
            if (domain[next] && through < distances[next])
                queue.emplace(distances[next] = through, next);
        });
    }
}

} // namespace

std::vector<Index> facesInScope(const Canvas& canvas, Index face, Scope scope)
{
    const std::vector<Index> uvIslands = scope == Scope::UvIsland ? uvIslandOfFaces(canvas) : std::vector<Index>();
    const auto keyOf = [&](Index other) -> Index {
        switch (scope) {
        case Scope::Island:
            return canvas.islands().groupOf[canvas.faces()[other][0]];
        case Scope::Object:
            return canvas.objectOf(other);
        case Scope::Material:
            return static_cast<Index>(canvas.materialOf(other));
        case Scope::UvIsland:
            return uvIslands[other];
        case Scope::Face:
            break;
        }
        return canvas.polygons().groupOf[other];
    };
    const Index wanted = keyOf(face);
    std::vector<Index> faces;
    for (Index other = 0; other < canvas.faces().size(); ++other) {
        if (keyOf(other) == wanted)
            faces.push_back(other);
    }
    return faces;
}

MaskValues linearGradient(const Canvas& canvas, const Vec3& from, const Vec3& to)
{
    const Vec3 slope = (to - from) / std::max(glm::dot(to - from, to - from), 1e-20F);
    return maskOf(canvas, [&](const Vec3& point) { return glm::dot(point - from, slope); });
}

MaskValues radialGradient(const Canvas& canvas, const Vec3& centre, float radius)
{
    return maskOf(canvas, [&](const Vec3& point) { return 1 - glm::distance(point, centre) / radius; });
}

MaskValues gradientAlongSurface(const Canvas& canvas, const std::vector<bool>& domain, std::span<const Vec3> roots)
{
    const PointTree rootTree(roots);
    std::vector<float> distances(domain.size());
    MaskValues values(domain.size());
    for (const std::vector<Index>& patch : canvas.patchesOf(domain)) {
        for (const Index point : patch)
            distances[point] = glm::distance(canvas.points()[point], roots[rootTree.nearest(canvas.points()[point])]);
        measurePatch(canvas, domain, patch, distances);
        const float farthest = distances[std::ranges::max(patch, {}, [&](Index point) { return distances[point]; })];
        for (const Index point : patch)
            values[point] = std::max<std::uint16_t>(weightOf(distances[point] / farthest), 1);
    }
    return values;
}

MaskValues inverted(MaskValues values)
{
    for (std::uint16_t& value : values)
        value = fullWeight - value;
    return values;
}

Vec3 Mirror::of(Vec3 place) const
{
    place[m_axis] = 2 * m_middle - place[m_axis];
    return place;
}

std::optional<Spot> Mirror::of(const Spot& spot) const
{
    const TriangleTree& tree = m_canvas.tree();
    const float reach = 0.02F * m_canvas.bounds().diagonal();
    // Of layers that lie close, such as skin and shirt, the counterpart is in the same object if it can be.
    return tree.nearest(of(tree.placeOf(spot)), reach, [&](Index face) {
        return m_canvas.objectOf(face) == m_canvas.objectOf(spot.face) ? 0 : reach / 4;
    });
}

std::vector<Index> Mirror::withCounterparts(std::vector<Index> faces) const
{
    std::vector<bool> given(m_canvas.faces().size());
    for (const Index face : faces)
        given[face] = true;
    // Asking each face for its own counterpart leaves no gaps where the two sides are cut into triangles differently.
    Bounds reflected;
    for (const Index face : faces) {
        for (const Index point : m_canvas.faces()[face])
            reflected.add(of(m_canvas.points()[point]));
    }
    const float slack = 0.02F * m_canvas.bounds().diagonal();
    for (Index face = 0; face < given.size(); ++face) {
        const Vec3 centre = m_canvas.surface()->centreOf(face);
        if (given[face] || glm::distance(glm::max(reflected.min, glm::min(centre, reflected.max)), centre) > slack)
            continue;
        if (const std::optional<Spot> other = of(Spot{face, Vec3(1.0F / 3)}); other && given[other->face])
            faces.push_back(face);
    }
    return faces;
}

MaskValues Mirror::symmetrised(const MaskValues& values) const
{
    MaskValues result = values;
    m_canvas.tree();
    parallelFor(values.size(), [&](std::size_t point) {
        for (const Index face : m_canvas.facesAt(point) | std::views::take(1)) {
            const Triangle& own = m_canvas.faces()[face];
            if (const std::optional<Spot> other =
                    of(Spot{face, Vec3(own[0] == point, own[1] == point, own[2] == point)}))
                result[point] = std::max(values[point], valueAt(values, m_canvas.faces()[other->face], other->weights));
        }
    });
    return result;
}

} // namespace boneless
