#pragma once

#include "core/bake/lods/cluster.h"

namespace boneless {

inline float squaredLength(const Vec3& vector)
{
    return glm::dot(vector, vector);
}

inline float squaredDistanceToEdge(const Vec3& fromStart, const Vec3& edge)
{
    const float along = glm::dot(fromStart, edge) / (squaredLength(edge) + 1e-30F);
    return squaredLength(fromStart - edge * std::clamp(along, 0.0F, 1.0F));
}

inline float squaredDistanceToFace(const Vec3& place, std::span<const Vec3> places, const Triangle& face)
{
    const Vec3 fromA = place - places[face[0]];
    const Vec3 ab = places[face[1]] - places[face[0]];
    const Vec3 ac = places[face[2]] - places[face[0]];
    const Vec3 normal = glm::cross(ab, ac);
    const float area = squaredLength(normal);
    const Vec3 across = glm::cross(normal, fromA);
    const float towardB = glm::dot(across, ac);
    const float towardC = -glm::dot(across, ab);
    if (towardB > 0 && towardC > 0 && towardB + towardC < area) {
        const float height = glm::dot(fromA, normal);
        return height * height / area;
    }
    // Only an edge that the place lies beyond can be nearest, but a sliver's sides cannot be told apart.
    const bool isSliver = area <= 1e-8F * squaredLength(ab) * squaredLength(ac);
    float nearest = std::numeric_limits<float>::max();
    if (isSliver || towardC <= 0)
        nearest = squaredDistanceToEdge(fromA, ab);
    if (isSliver || towardB <= 0)
        nearest = std::min(nearest, squaredDistanceToEdge(fromA, ac));
    if (isSliver || towardB + towardC >= area)
        nearest = std::min(nearest, squaredDistanceToEdge(fromA - ab, ac - ab));
    return nearest;
}

inline float longestEdge(const Mat3& corners)
{
    return std::sqrt(std::max({squaredLength(corners[1] - corners[0]), squaredLength(corners[2] - corners[1]),
                               squaredLength(corners[0] - corners[2])}));
}

/// Pieces are hidden by shrinking them to a point.
inline bool isShrunk(const Mat3& corners)
{
    return longestEdge(corners) < 1e-7F;
}

inline float squaredDistanceToBounds(const Vec3& place, const Bounds& bounds)
{
    return squaredLength(place - glm::clamp(place, bounds.min, bounds.max));
}

/// Some faces in one pose. Unlike a TriangleTree, it stops searching at the first face that is near enough.
class PosedFaces {
public:
    /// It borrows both arguments, and there must be a face.
    PosedFaces(std::span<const Vec3> places, std::span<const Triangle> faces);

    Mat3 corners(Index face) const { return cornersOf(m_places, m_faces[face]); }
    /// Exact if above `enough`. `guess` is a face that may be near, and becomes the one that was found.
    float distanceFrom(const Vec3& place, Index& guess, float enough) const;

private:
    struct Leaf {
        Vec3 centre;
        Index face;
    };
    /// Its distances are squared.
    struct Search {
        Vec3 place;
        float enough;
        float distance;
        Index face;
    };

    void build(std::size_t node, std::span<Leaf> leaves);
    void visit(std::size_t node, std::span<const Leaf> leaves, Search& search) const;

    std::span<const Vec3> m_places;
    std::span<const Triangle> m_faces;
    /// The faces that are not shrunk.
    std::vector<Leaf> m_leaves;
    /// Node 1 holds all leaves, and nodes 2n and 2n + 1 the halves of node n.
    std::vector<Bounds> m_nodes;
};

} // namespace boneless
