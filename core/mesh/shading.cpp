#include "core/mesh/shading.h"

#include <algorithm>
#include <numeric>

namespace boneless {
namespace {

/// The face's unit normal, scaled for each corner by the angle there.
std::array<Vec3, 3> weightedCornerNormals(const Vec3& a, const Vec3& b, const Vec3& c)
{
    const Vec3 cross = glm::cross(b - a, c - a);
    const float doubleArea = glm::length(cross);
    const Vec3 normal = normalizedOr(cross, Vec3(0));
    const float atA = std::atan2(doubleArea, glm::dot(b - a, c - a));
    const float atB = std::atan2(doubleArea, glm::dot(a - b, c - b));
    return {normal * atA, normal * atB, normal * std::max(0.0F, glm::pi<float>() - atA - atB)};
}

} // namespace

void computeNormals(const Mesh& topology, const Grouping& smoothing, std::span<const Vec3> positions,
                    std::span<Vec3> normals)
{
    std::vector<Vec3> sums(smoothing.count(), Vec3(0));
    topology.forEachTriangle([&](Index a, Index b, Index c) {
        const std::array<Vec3, 3> corners = weightedCornerNormals(positions[a], positions[b], positions[c]);
        sums[smoothing.groupOf[a]] += corners[0];
        sums[smoothing.groupOf[b]] += corners[1];
        sums[smoothing.groupOf[c]] += corners[2];
    });
    for (std::size_t vertex = 0; vertex < normals.size(); ++vertex)
        normals[vertex] = normalizedOr(sums[smoothing.groupOf[vertex]], normals[vertex]);
}

Grouping smoothingGroups(const Mesh& mesh, std::span<const Index> points)
{
    constexpr float stepsPerUnit = 500; // Normals that differ only by rounding are one.
    std::vector<Fingerprint> keys(mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < keys.size(); ++vertex)
        keys[vertex].add(points[vertex]).add(glm::round(mesh.normals[vertex] * stepsPerUnit));
    return groupEqual(keys);
}

std::vector<Index> addNormals(Mesh& mesh, std::span<const Index> points, float creaseDegrees)
{
    std::vector<Index> cornerVertices;
    std::vector<Vec3> weighted;
    mesh.forEachTriangle([&](Index a, Index b, Index c) {
        cornerVertices.insert(cornerVertices.end(), {a, b, c});
        for (const Vec3& normal : weightedCornerNormals(mesh.positions[a], mesh.positions[b], mesh.positions[c]))
            weighted.push_back(normal);
    });
    std::vector<Fingerprint> keys(cornerVertices.size());
    for (std::size_t corner = 0; corner < keys.size(); ++corner)
        keys[corner].add(points[cornerVertices[corner]]);

    constexpr std::size_t mostNeighbours = 256; // Bounds the quadratic work at the tip of a huge fan.
    const float leastCosine = std::cos(glm::radians(creaseDegrees));
    std::vector<Vec3> cornerNormals(keys.size());
    for (const std::vector<Index>& corners : groupEqual(keys).members()) {
        for (const Index corner : corners) {
            const Vec3 own = normalizedOr(weighted[corner], Vec3(0, 1, 0));
            Vec3 sum(0);
            for (const Index other : std::span(corners).first(std::min(corners.size(), mostNeighbours))) {
                if (creaseDegrees > 0 && glm::dot(own, weighted[other]) >= leastCosine * glm::length(weighted[other]))
                    sum += weighted[other];
            }
            cornerNormals[corner] = normalizedOr(sum, own);
            keys[corner].add(cornerVertices[corner]).add(cornerNormals[corner]);
            if (creaseDegrees <= 0) // Flat shading must stay flat when coplanar faces bend later.
                keys[corner].add(corner);
        }
    }

    const Grouping split = groupEqual(keys);
    std::vector<Index> origins = gathered(cornerVertices, split.firstMembers);
    mesh.gatherVertices(origins);
    mesh.normals = gathered(cornerNormals, split.firstMembers);
    setCornerVertices(mesh, split);
    return origins;
}

} // namespace boneless
