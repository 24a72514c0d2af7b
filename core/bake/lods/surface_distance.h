#pragma once

#include "core/bake/lods/posed_faces.h"

namespace boneless {

/// About `count` spots spread evenly over the faces, and at least one on each. A face counts as in the pose in which
/// it is largest.
std::vector<Spot> spotsInside(std::span<const Places> poses, std::span<const Triangle> faces, std::size_t count);
/// A spot at each point, and then about `count` along the edges.
std::vector<Spot> spotsOnEdges(std::span<const Places> poses, std::span<const Triangle> faces, std::size_t count);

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
