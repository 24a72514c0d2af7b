#pragma once

#include "core/mesh/mesh.h"

#include <functional>

namespace boneless {

/// A k-d tree over points, which must be finite and at least one.
class PointTree {
public:
    explicit PointTree(std::span<const Vec3> points);

    Index nearest(const Vec3& place) const;
    /// In rising order of index.
    std::vector<Index> within(const Vec3& place, float radius) const;

private:
    struct Entry {
        Vec3 point;
        Index index;
        int splitAxis;
    };

    static void build(std::span<Entry> entries);
    /// Visits entries no farther than `squaredRadius`, which the visitor may shrink.
    static void search(std::span<const Entry> entries, const Vec3& place, const float& squaredRadius,
                       const std::function<void(Index, float)>& visit);

    std::vector<Entry> m_entries;
};

} // namespace boneless
