#include "core/motion/point_cache.h"

#include <algorithm>

namespace boneless {

std::vector<Vec3> PointCache::pointsAt(double time) const
{
    constexpr double slack = 1e-3; // Of a frame. Times stored as floats miss their frames by less.
    const auto after = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
    const std::size_t next = std::min(after, times.size() - 1);
    const std::size_t previous = after == 0 ? 0 : after - 1;
    const double amount = next == previous ? 0 : (time - times[previous]) / (times[next] - times[previous]);

    const auto load = [&](std::size_t index) {
        return readFrame ? readFrame(index) : std::vector(frame(index).begin(), frame(index).end());
    };
    std::vector<Vec3> points = load(amount > 1 - slack ? next : previous);
    if (amount >= slack && amount <= 1 - slack) {
        const std::vector<Vec3> to = load(next);
        for (std::size_t point = 0; point < pointCount; ++point)
            points[point] += (to[point] - points[point]) * static_cast<float>(amount);
    }
    return points;
}

} // namespace boneless
