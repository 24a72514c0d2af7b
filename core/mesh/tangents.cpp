#include "core/mesh/tangents.h"

#include <map>
#include <numeric>

namespace boneless {
namespace {

/// 1 where the picture lies on the triangle unmirrored, -1 where it is mirrored, and 0 without UV area. V runs down.
float handednessOf(std::span<const Vec2> uvs, const Triangle& triangle)
{
    const Vec2 ab = uvs[triangle[1]] - uvs[triangle[0]];
    const Vec2 ac = uvs[triangle[2]] - uvs[triangle[0]];
    return glm::sign(ac.x * ab.y - ab.x * ac.y);
}

/// Corners share a tangent if they are alike in position, normal and UV, and edges join their triangles into a fan of
/// one handedness. A triangle without area takes the tangents of its neighbours.
Grouping groupCorners(const Mesh& mesh, std::span<const Vec2> uvs)
{
    std::vector<Fingerprint> keys(mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < keys.size(); ++vertex)
        keys[vertex].add(mesh.positions[vertex]).add(mesh.normals[vertex]).add(uvs[vertex]);
    const std::vector<Index> alike = groupEqual(keys).groupOf;
    const std::vector<Triangle> triangles = trianglesOf(mesh.submeshes);

    DisjointSets fans(3 * triangles.size());
    std::map<std::tuple<Index, Index, float>, Index> openEdges;
    std::vector<std::optional<Index>> cornerAt(mesh.vertexCount());
    std::vector<Index> cornersWithoutArea;
    const auto nextOf = [](Index corner) { return corner - corner % 3 + (corner + 1) % 3; };
    const auto placeOf = [&](Index corner) { return alike[triangles[corner / 3][corner % 3]]; };
    for (Index corner = 0; corner < 3 * triangles.size(); ++corner) {
        const Triangle& triangle = triangles[corner / 3];
        const float hand = handednessOf(uvs, triangle);
        const auto [a, b, c] =
            std::tie(mesh.positions[triangle[0]], mesh.positions[triangle[1]], mesh.positions[triangle[2]]);
        if (hand == 0 || a == b || b == c || c == a) {
            cornersWithoutArea.push_back(corner);
            continue;
        }
        const auto [from, to] = std::pair(placeOf(corner), placeOf(nextOf(corner)));
        cornerAt[from] = cornerAt[from].value_or(corner);
        if (const auto opposite = openEdges.find({to, from, hand}); opposite != openEdges.end()) {
            fans.join(corner, nextOf(opposite->second));
            fans.join(nextOf(corner), opposite->second);
            openEdges.erase(opposite);
        } else {
            openEdges.emplace(std::tuple(from, to, hand), corner);
        }
    }
    for (const Index corner : cornersWithoutArea) {
        std::optional<Index>& neighbour = cornerAt[placeOf(corner)];
        neighbour = neighbour.value_or(corner);
        fans.join(*neighbour, corner);
    }
    return fans.grouping();
}

std::vector<Index> cornerVerticesOf(const Mesh& mesh)
{
    std::vector<Index> vertices;
    for (const Submesh& submesh : mesh.submeshes)
        vertices.insert(vertices.end(), submesh.indices.begin(), submesh.indices.end());
    return vertices;
}

Vec3 flattened(const Vec3& direction, const Vec3& normal)
{
    return normalizedOr(direction - normal * glm::dot(normal, direction), Vec3(0));
}

} // namespace

std::vector<Index> splitForTangents(Mesh& mesh, std::size_t uvSet)
{
    std::vector<Index> origins(mesh.vertexCount());
    std::iota(origins.begin(), origins.end(), 0);
    if (uvSet >= mesh.uvSets.size())
        return origins;
    const Grouping fans = groupCorners(mesh, mesh.uvSets[uvSet]);
    std::vector<std::optional<Index>> firstFan(mesh.vertexCount());
    std::map<std::pair<Index, Index>, Index> copies;
    std::size_t corner = 0;
    for (Submesh& submesh : mesh.submeshes) {
        for (Index& vertex : submesh.indices) {
            const Index fan = fans.groupOf[corner++];
            firstFan[vertex] = firstFan[vertex].value_or(fan);
            if (firstFan[vertex] == fan)
                continue;
            const auto [copy, isNew] = copies.emplace(std::pair(vertex, fan), origins.size());
            if (isNew)
                origins.push_back(vertex);
            vertex = copy->second;
        }
    }
    mesh.gatherVertices(origins);
    return origins;
}

Grouping tangentGroups(const Mesh& mesh, std::size_t uvSet)
{
    std::vector<Index> fanOfVertex(mesh.vertexCount());
    if (uvSet < mesh.uvSets.size()) {
        const Grouping fans = groupCorners(mesh, mesh.uvSets[uvSet]);
        const std::vector<Index> vertices = cornerVerticesOf(mesh);
        for (std::size_t corner = 0; corner < vertices.size(); ++corner)
            fanOfVertex[vertices[corner]] = fans.groupOf[corner];
    }
    return groupByValue(fanOfVertex);
}

std::vector<Vec4> computeTangents(const Mesh& topology, std::size_t uvSet, const Grouping& groups,
                                  std::span<const Vec3> positions, std::span<const Vec3> normals)
{
    // Each is the sum of its corners' directions by their angles, and of their handedness in W.
    std::vector<Vec4> sums(groups.count(), Vec4(0));
    const auto addTriangle = [&](Index a, Index b, Index c) {
        const std::vector<Vec2>& uvs = topology.uvSets[uvSet];
        const float hand = handednessOf(uvs, {a, b, c});
        const Vec3 alongU = hand * ((positions[c] - positions[a]) * (uvs[b].y - uvs[a].y) -
                                    (positions[b] - positions[a]) * (uvs[c].y - uvs[a].y));
        for (const auto& [own, next, last] : {Triangle{a, b, c}, Triangle{b, c, a}, Triangle{c, a, b}}) {
            const Vec3& normal = normals[own];
            const float cosine = glm::dot(flattened(positions[next] - positions[own], normal),
                                          flattened(positions[last] - positions[own], normal));
            sums[groups.groupOf[own]] += Vec4(flattened(normalizedOr(alongU, Vec3(0)), normal), hand) *
                                         std::acos(std::clamp(cosine, -1.0F, 1.0F));
        }
    };
    if (uvSet < topology.uvSets.size())
        topology.forEachTriangle(addTriangle);

    std::vector<Vec4> tangents(positions.size());
    for (std::size_t vertex = 0; vertex < tangents.size(); ++vertex) {
        const Vec4& sum = sums[groups.groupOf[vertex]];
        tangents[vertex] = Vec4(normalizedOr(flattened(Vec3(sum), normals[vertex]), anyPerpendicular(normals[vertex])),
                                sum.w < 0 ? -1 : 1);
    }
    return tangents;
}

} // namespace boneless
