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
    return std::min({squaredDistanceToEdge(fromA, ab), squaredDistanceToEdge(fromA, ac),
                     squaredDistanceToEdge(fromA - ab, ac - ab)});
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

/// About `count` spots spread evenly over the faces, and at least one on each. A face counts as in the pose in which
/// it is largest.
std::vector<Spot> spotsInside(std::span<const Places> poses, std::span<const Triangle> faces, std::size_t count);
/// A spot at each point, and then about `count` along the edges.
std::vector<Spot> spotsOnEdges(std::span<const Places> poses, std::span<const Triangle> faces, std::size_t count);

/// Some faces in one pose. It borrows both arguments, and there must be a face.
class PosedFaces {
public:
    PosedFaces(std::span<const Vec3> places, std::span<const Triangle> faces);

    Mat3 corners(Index face) const { return cornersOf(m_places, m_faces[face]); }
    /// Exact if above `enough`. `guess` is a face that may be near, and becomes the one that was found.
    float distanceFrom(const Vec3& place, Index& guess, float enough) const;

private:
    std::span<const Vec3> m_places;
    std::span<const Triangle> m_faces;
    /// The tree has only the faces that are not shrunk.
    std::vector<Index> m_shown;
    TriangleTree m_tree;
};

/// Finds how far one surface gets from another, over pose after pose.
class GapFinder {
public:
    /// Of the surface that is measured from, with the poses that say how large its faces get.
    GapFinder(std::span<const Places> poses, std::span<const Triangle> faces);

    /// The widest gap in this pose, or `known` if that is wider.
    float widen(float known, const PosedFaces& from, const PosedFaces& to);

private:
    std::vector<Spot> m_spots;
    /// For each spot, the other surface's face that was near it in the pose before. Empty before the first.
    std::vector<Index> m_guesses;
};

} // namespace boneless
