#include "core/bake/lods/posed_faces.h"

#include <bit>

namespace boneless {
namespace {

constexpr std::size_t mostLeaves = 4;

} // namespace

PosedFaces::PosedFaces(std::span<const Vec3> places, std::span<const Triangle> faces) : m_places(places), m_faces(faces)
{
    for (Index face = 0; face < faces.size(); ++face) {
        if (!isShrunk(corners(face)))
            m_leaves.push_back({corners(face) * Vec3(1.0F / 3), face});
    }
    m_nodes.resize(2 * std::bit_ceil(m_leaves.size() / mostLeaves + 1));
    build(1, m_leaves);
}

void PosedFaces::build(std::size_t node, std::span<Leaf> leaves)
{
    if (leaves.size() <= mostLeaves) {
        for (const Leaf& leaf : leaves) {
            for (const Index point : m_faces[leaf.face])
                m_nodes[node].add(m_places[point]);
        }
        return;
    }
    Bounds centres;
    for (const Leaf& leaf : leaves)
        centres.add(leaf.centre);
    const int axis =
        std::ranges::max({0, 1, 2}, {}, [&](int tried) { return centres.max[tried] - centres.min[tried]; });
    const std::size_t half = leaves.size() / 2;
    std::ranges::nth_element(leaves, leaves.begin() + half, {}, [&](const Leaf& leaf) { return leaf.centre[axis]; });
    build(2 * node, leaves.first(half));
    build(2 * node + 1, leaves.subspan(half));
    m_nodes[node] = m_nodes[2 * node];
    m_nodes[node].add(m_nodes[2 * node + 1]);
}

void PosedFaces::visit(std::size_t node, std::span<const Leaf> leaves, Search& search) const
{
    if (leaves.size() <= mostLeaves) {
        for (const Leaf& leaf : leaves) {
            if (const float distance = squaredDistanceToFace(search.place, m_places, m_faces[leaf.face]);
                distance < search.distance) {
                search.distance = distance;
                search.face = leaf.face;
            }
        }
        return;
    }
    const std::array halves{leaves.first(leaves.size() / 2), leaves.subspan(leaves.size() / 2)};
    const std::array gaps{squaredDistanceToBounds(search.place, m_nodes[2 * node]),
                          squaredDistanceToBounds(search.place, m_nodes[2 * node + 1])};
    const std::size_t nearer = gaps[1] < gaps[0] ? 1 : 0;
    for (const std::size_t half : {nearer, 1 - nearer}) {
        if (gaps[half] < search.distance && search.distance > search.enough)
            visit(2 * node + half, halves[half], search);
    }
}

float PosedFaces::distanceFrom(const Vec3& place, Index& guess, float enough) const
{
    Search search{place, enough * enough, squaredDistanceToFace(place, m_places, m_faces[guess]), guess};
    if (search.distance > search.enough)
        visit(1, m_leaves, search);
    guess = search.face;
    // The root of a square may round up, which would make a distance that is enough seem not to be.
    return search.distance > search.enough ? std::sqrt(search.distance) : std::min(std::sqrt(search.distance), enough);
}

} // namespace boneless
