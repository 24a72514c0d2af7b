#include "core/mesh/polygon_mesh.h"

#include "core/mesh/grouping.h"

#include <algorithm>
#include <numeric>

namespace boneless {
namespace {

Grouping groupCorners(const PolygonMesh& polygons)
{
    std::vector<Fingerprint> keys(polygons.cornerPoints.size());
    const auto addAll = [&](const auto& values) {
        for (std::size_t corner = 0; corner < values.size(); ++corner)
            keys[corner].add(values[corner]);
    };
    addAll(polygons.cornerPoints);
    addAll(polygons.cornerGroups);
    addAll(polygons.corners.normals);
    addAll(polygons.corners.tangents);
    addAll(polygons.corners.colors);
    for (const std::vector<Vec2>& uvs : polygons.corners.uvSets)
        addAll(uvs);
    return groupEqual(keys);
}

bool isEar(std::span<const Index> ring, std::size_t tip, std::span<const Vec3> positions, const Vec3& normal)
{
    const Vec3& a = positions[ring[(tip + ring.size() - 1) % ring.size()]];
    const Vec3& b = positions[ring[tip]];
    const Vec3& c = positions[ring[(tip + 1) % ring.size()]];
    const auto turn = [&](const Vec3& from, const Vec3& via, const Vec3& to) {
        return glm::dot(glm::cross(via - from, to - from), normal);
    };
    return turn(a, b, c) > 0 && std::ranges::none_of(ring, [&](Index vertex) {
               const Vec3& p = positions[vertex];
               return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
           });
}

void clipEars(std::vector<Index>& ring, std::span<const Vec3> positions, std::vector<Index>& triangles)
{
    constexpr std::size_t mostCorners = 1024; // Larger polygons are fanned, since clipping can take cubic time.
    Vec3 normal(0);
    for (std::size_t i = 2; i < ring.size(); ++i)
        normal += glm::cross(positions[ring[i - 1]] - positions[ring[0]], positions[ring[i]] - positions[ring[0]]);
    normal = normalizedOr(normal, Vec3(0));

    std::size_t tip = 1;
    for (std::size_t misses = 0; ring.size() > 3 && ring.size() <= mostCorners && misses < ring.size();) {
        tip %= ring.size();
        if (isEar(ring, tip, positions, normal)) {
            triangles.insert(triangles.end(),
                             {ring[(tip + ring.size() - 1) % ring.size()], ring[tip], ring[(tip + 1) % ring.size()]});
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(tip));
            misses = 0;
        } else {
            ++tip;
            ++misses;
        }
    }
    for (std::size_t i = 2; i < ring.size(); ++i)
        triangles.insert(triangles.end(), {ring[0], ring[i - 1], ring[i]});
}

/// Of the triangles of one polygon: the edges that two of them share.
void addDiagonals(std::span<const Index> triangles, std::span<const Index> points, std::vector<Edge>& diagonals)
{
    std::vector<Edge> edges;
    for (std::size_t corner = 0; corner < triangles.size(); ++corner) {
        const auto [low, high] =
            std::minmax(points[triangles[corner]], points[triangles[corner - corner % 3 + (corner + 1) % 3]]);
        edges.push_back({low, high});
    }
    std::ranges::sort(edges);
    for (std::size_t edge = 1; edge < edges.size(); ++edge) {
        if (edges[edge] == edges[edge - 1])
            diagonals.push_back(edges[edge]);
    }
}

} // namespace

TriangulatedMesh triangulate(PolygonMesh polygons)
{
    const Grouping vertices = groupCorners(polygons);
    TriangulatedMesh result{std::move(polygons.corners), vertices.firstMembers};
    Mesh& mesh = result.mesh;
    mesh.gatherVertices(result.corners);
    const std::vector<Index> points = gathered(polygons.cornerPoints, result.corners);
    mesh.positions = gathered(polygons.points, points);

    std::vector<Index> ring;
    for (const PolygonMesh::Face& face : polygons.faces) {
        const auto first = vertices.groupOf.begin() + face.firstCorner;
        ring.assign(first, first + face.cornerCount);
        std::vector<Index>& triangles = mesh.submeshFor(face.material).indices;
        const std::size_t earlier = triangles.size();
        clipEars(ring, mesh.positions, triangles);
        if (face.cornerCount > 3)
            addDiagonals(std::span(triangles).subspan(earlier), points, result.diagonals);
    }
    result.corners = gathered(result.corners, mesh.dropUnusedVertices());
    return result;
}

} // namespace boneless
