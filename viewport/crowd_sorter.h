#pragma once

#include "core/bake/bake.h"
#include "viewport/view_state.h"

namespace boneless {

/// The places of a field's instances lie this far apart, in rows of this many.
struct Field {
    int side = 1;
    Vec3 spacing{0};

    Field(const Bounds& rest, const Bounds& moving, const ViewOptions& options);
};

/// Leaves out the instances that are out of view, and gives each of the others the coarsest LOD that looks the same.
class CrowdSorter {
public:
    /// A LOD may show where its error covers no more than this.
    static constexpr float mostPixels = 2;

    void sort(const Bake& bake, const Vec3& spacing, int instances, const Mat4& viewProjection, float pixelsHigh);
    /// All of them, at one level.
    void keepAll(const Bake& bake, int instances, std::size_t level);

    /// The instances' numbers, level after level from the full mesh.
    const std::vector<float>& order() const { return m_order; }
    /// Where each level starts in that order, and where the last ends.
    const std::vector<int>& starts() const { return m_starts; }

private:
    void gather(std::size_t levels);

    /// For each instance. One that is out of view has one past the last.
    std::vector<std::uint8_t> m_levels;
    std::vector<float> m_order;
    std::vector<int> m_starts;
};

} // namespace boneless
