#include "core/bake/modes/streams/flat_corners.h"

#include "core/mesh/grouping.h"
#include "core/mesh/triangle_tree.h"

#include <numeric>

namespace boneless {

void joinFlatCorners(StreamFrame& surface)
{
    constexpr float leastCosine = 0.999F;
    std::vector<Fingerprint> keys(surface.positions.size());
    for (std::size_t vertex = 0; vertex < keys.size(); ++vertex)
        keys[vertex].add(surface.positions[vertex]).add(surface.velocities[vertex]).add(surface.colorOf(vertex));
    const Grouping places = groupEqual(keys);
    std::vector<bool> isJoined(places.count());
    for (Index vertex = 0; vertex < keys.size(); ++vertex)
        isJoined[places.groupOf[vertex]] = vertex != places.firstMembers[places.groupOf[vertex]];
    for (const Triangle& face : surface.faces) {
        const Vec3 normal = normalizedOr(areaNormal(cornersOf(surface.positions, face)), Vec3(0));
        for (const Index vertex : face)
            isJoined[places.groupOf[vertex]] =
                isJoined[places.groupOf[vertex]] && glm::dot(normal, surface.normals[vertex]) > leastCosine;
    }
    for (Triangle& face : surface.faces) {
        for (Index& vertex : face) {
            if (isJoined[places.groupOf[vertex]]) {
                vertex = places.firstMembers[places.groupOf[vertex]];
                surface.normals[vertex] = Vec3(0);
            }
        }
    }
}

void splitFlatCorners(StreamFrame& surface)
{
    const std::size_t count = surface.positions.size();
    std::vector<Index> origins(count);
    std::iota(origins.begin(), origins.end(), 0);
    std::vector<Vec3> normals = surface.normals;
    for (Triangle& face : surface.faces) {
        const Mat3 corners = cornersOf(surface.positions, face);
        for (Index& vertex : face) {
            if (surface.normals[vertex] == Vec3(0)) {
                origins.push_back(std::exchange(vertex, static_cast<Index>(origins.size())));
                normals.push_back(normalizedOr(areaNormal(corners), Vec3(0, 1, 0)));
            }
        }
    }
    if (origins.size() > count) {
        surface.gatherVertices(origins);
        surface.normals = std::move(normals);
        surface.dropLooseVertices();
    }
}

} // namespace boneless
