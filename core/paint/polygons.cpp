#include "core/paint/polygons.h"

#include <unordered_map>

namespace boneless {
namespace {

bool hasEdge(const Triangle& face, const Edge& edge)
{
    return std::ranges::count(face, edge[0]) > 0 && std::ranges::count(face, edge[1]) > 0;
}

void joinAcrossDiagonals(const Canvas& canvas, const BoundObject& placed, const Geometry& geometry, DisjointSets& sets)
{
    std::unordered_map<Index, Index> welds;
    for (Index vertex = 0; vertex < placed.vertexCount; ++vertex)
        welds.emplace(geometry.points[vertex], canvas.welds().groupOf[placed.firstVertex + vertex]);
    for (const auto& [from, to] : geometry.diagonals) {
        if (!welds.contains(from) || !welds.contains(to) || welds[from] == welds[to])
            continue;
        // Where two polygons lie on each other, the triangles of each come together.
        std::optional<Index> waiting;
        for (const Index face : canvas.facesAt(welds[from])) {
            if (!hasEdge(canvas.faces()[face], {welds[from], welds[to]}))
                continue;
            if (waiting)
                sets.join(*waiting, face);
            waiting = waiting ? std::nullopt : std::optional(face);
        }
    }
}

Edge longestEdge(const Canvas& canvas, const Triangle& face)
{
    return std::ranges::max(
        {Edge{face[0], face[1]}, Edge{face[1], face[2]}, Edge{face[2], face[0]}}, {},
        [&](const Edge& edge) { return glm::distance(canvas.points()[edge[0]], canvas.points()[edge[1]]); });
}

/// A slanted quad's diagonal may be the longest edge of only one of its halves.
bool formQuad(const Canvas& canvas, Index first, Index second)
{
    constexpr float leastCosine = 0.77F;
    const Triangle& one = canvas.faces()[first];
    const Triangle& other = canvas.faces()[second];
    const auto normalOf = [&](const Triangle& face) {
        return normalizedOr(areaNormal(cornersOf(canvas.points(), face)), Vec3(0));
    };
    return (hasEdge(other, longestEdge(canvas, one)) || hasEdge(one, longestEdge(canvas, other))) &&
           glm::dot(normalOf(one), normalOf(other)) > leastCosine &&
           canvas.materialOf(first) == canvas.materialOf(second);
}

} // namespace

Grouping findPolygons(const Canvas& canvas)
{
    DisjointSets sets(canvas.faces().size());
    std::vector<bool> isGuessed;
    for (const BoundObject& placed : canvas.model().bound().objects) {
        const Geometry& geometry = *canvas.model().source().objects[placed.object].geometry;
        isGuessed.push_back(geometry.diagonals.empty() || geometry.points.size() != placed.vertexCount);
        if (!isGuessed.back())
            joinAcrossDiagonals(canvas, placed, geometry, sets);
    }
    for (Index face = 1; face < canvas.faces().size(); ++face) {
        if (isGuessed[canvas.objectOf(face)] && formQuad(canvas, face - 1, face)) {
            sets.join(face - 1, face);
            ++face;
        }
    }
    return sets.grouping();
}

/// A polygon's triangles follow each other.
std::vector<Index> facesOfPolygon(const Canvas& canvas, Index face)
{
    const Grouping& polygons = canvas.polygons();
    const Index polygon = polygons.groupOf[face];
    std::vector<Index> faces;
    for (Index other = polygons.firstMembers[polygon];
         other < polygons.groupOf.size() && (other <= face || polygons.groupOf[other] == polygon); ++other) {
        if (polygons.groupOf[other] == polygon)
            faces.push_back(other);
    }
    return faces;
}

std::vector<Index> wholePolygons(const Canvas& canvas, std::span<const Index> faces)
{
    const Grouping& polygons = canvas.polygons();
    std::vector<bool> isTaken(polygons.count());
    for (const Index face : faces)
        isTaken[polygons.groupOf[face]] = true;
    return canvas.facesWhere([&](Index face) -> bool { return isTaken[polygons.groupOf[face]]; });
}

std::vector<Edge> outlineOfPolygon(const Canvas& canvas, Index face)
{
    const std::vector<Index> faces = facesOfPolygon(canvas, face);
    std::vector<Edge> edges;
    for (const Index own : faces) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Edge edge{canvas.faces()[own][corner], canvas.faces()[own][(corner + 1) % 3]};
            if (std::ranges::none_of(canvas.facesAt(edge[0]), [&](Index other) {
                    return other != own && std::ranges::binary_search(faces, other) &&
                           hasEdge(canvas.faces()[other], edge);
                }))
                edges.push_back(edge);
        }
    }
    return edges;
}

} // namespace boneless
