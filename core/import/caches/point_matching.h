#pragma once

#include "core/mesh/point_tree.h"
#include "core/motion/point_cache.h"

#include <array>
#include <optional>

namespace boneless {

/// Finds which cache point each corner of a mesh is, for meshes whose vertices were split, welded or reordered.
class PointMatcher {
public:
    explicit PointMatcher(const PointCache& cache);

    /// A point for each triangle corner in order, or nothing if a vertex is not within `tolerance` of any point of the
    /// first frame. Where pieces touch and several points coincide, a triangle takes those that keep its shape over
    /// time, and of these the ones whose piece lies behind it.
    std::optional<std::vector<Index>> match(const Mesh& mesh, float tolerance) const;

private:
    using Triple = std::array<Index, 3>;

    Triple choose(const std::array<const std::vector<Index>*, 3>& candidates, float tolerance) const;
    /// The most that the distance between two points changes.
    float stretch(Index a, Index b) const;
    /// How far, on average, the points that move with a triangle lie in front of it.
    float frontness(const Triple& triangle, float tolerance) const;

    const PointCache& m_cache;
    PointTree m_tree;
    std::vector<std::size_t> m_sampleFrames;
};

} // namespace boneless
