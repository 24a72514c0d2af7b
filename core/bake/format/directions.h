#pragma once

#include "core/base/math.h"
#include "core/project/options.h"

namespace boneless {

/// Octahedral mapping of unit vectors onto [-1, 1]² (Cigolle et al., 2014).
inline Vec2 octahedralOf(const Vec3& unit)
{
    const Vec3 v = unit / (std::abs(unit.x) + std::abs(unit.y) + std::abs(unit.z));
    if (v.z >= 0)
        return {v.x, v.y};
    return {std::copysign(1 - std::abs(v.y), v.x), std::copysign(1 - std::abs(v.x), v.y)};
}

inline Vec3 directionOf(const Vec2& octahedral)
{
    const float z = 1 - std::abs(octahedral.x) - std::abs(octahedral.y);
    const float fold = std::max(-z, 0.0F);
    return glm::normalize(
        Vec3(octahedral.x - std::copysign(fold, octahedral.x), octahedral.y - std::copysign(fold, octahedral.y), z));
}

/// Every packing but `Half` holds a direction as one whole number of two digits in this base.
constexpr int directionBase(Encoding encoding)
{
    return traitsOf(encoding).packing == Packing::Steps ? 256 : 4096;
}

/// The top digit goes unused, so that the axes themselves are exact.
inline float directionCode(const Vec3& unit, int base)
{
    const float half = static_cast<float>(base - 2) / 2;
    const glm::ivec2 digits(octahedralOf(unit) * half + (half + 0.5F));
    return static_cast<float>(digits.x + digits.y * base);
}

inline Vec3 directionOfCode(float code, int base)
{
    const int whole = code >= 0 && code < 2e7F ? static_cast<int>(code) : 0;
    return directionOf(Vec2(whole & (base - 1), whole >> std::countr_zero(static_cast<unsigned>(base))) *
                           (2 / static_cast<float>(base - 2)) -
                       1.0F);
}

} // namespace boneless
