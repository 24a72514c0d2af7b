#include "core/paint/surface.h"

#include <algorithm>

namespace boneless {

Grouping Surface::islands() const
{
    DisjointSets sets(points.size());
    for (const Triangle& face : faces) {
        sets.join(face[0], face[1]);
        sets.join(face[0], face[2]);
    }
    return sets.grouping();
}

bool Surface::matches(const Surface& other) const
{
    const float rounding = 1e-5F * Bounds::of(points).diagonal();
    return faces == other.faces && std::ranges::equal(points, other.points, [&](const Vec3& a, const Vec3& b) {
               return glm::distance(a, b) <= rounding;
           });
}

} // namespace boneless
