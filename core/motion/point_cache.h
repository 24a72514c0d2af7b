#pragma once

#include "core/base/math.h"

#include <functional>
#include <vector>

namespace boneless {

/// A simulation: the same points at each of several times.
struct PointCache {
    std::size_t pointCount = 0;
    /// Seconds, rising.
    std::vector<double> times;
    /// Frame after frame.
    std::vector<Vec3> positions;
    /// Set instead for a cache too large to hold, which only pointsAt() then reads. It is called on any thread.
    std::function<std::vector<Vec3>(std::size_t)> readFrame{};

    std::span<const Vec3> frame(std::size_t index) const
    {
        return std::span(positions).subspan(index * pointCount, pointCount);
    }

    /// Linear between frames, and held beyond the ends.
    std::vector<Vec3> pointsAt(double time) const;
};

} // namespace boneless
