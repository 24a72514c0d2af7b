#include "viewport/tool.h"

#include <numbers>

namespace boneless {

void addThickLine(const Lens& lens, const Vec3& from, const Vec3& to, const Vec4& color, std::vector<LineVertex>& lines)
{
    const Vec3 side = normalizedOr(glm::cross(to - from, from - lens.eye()), Vec3(0));
    for (const float offset : {-0.7F, 0.0F, 0.7F})
        lines.insert(lines.end(), {{from + side * (offset * lens.pixelSize(from)), color},
                                   {to + side * (offset * lens.pixelSize(to)), color}});
}

std::vector<Vec3> circleOf(const Vec3& centre, const Vec3& normal, float radius)
{
    constexpr int sides = 48;
    const Vec3 arm = anyPerpendicular(normal) * radius;
    std::vector<Vec3> corners;
    for (int corner = 0; corner <= sides; ++corner)
        corners.push_back(
            centre + glm::angleAxis(2 * std::numbers::pi_v<float> * static_cast<float>(corner) / sides, normal) * arm);
    return corners;
}

void addThickPath(const Lens& lens, std::span<const Vec3> path, const Vec4& color, std::vector<LineVertex>& lines)
{
    for (std::size_t corner = 1; corner < path.size(); ++corner)
        addThickLine(lens, path[corner - 1], path[corner], color, lines);
}

} // namespace boneless
