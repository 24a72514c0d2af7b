#pragma once

#include "core/base/frozen.h"
#include "core/mesh/grouping.h"

#include <QStringList>

namespace boneless {

/// A mask's top value. Weights travel to the shader as they are, one digit each.
inline constexpr std::uint16_t fullWeight = 2047;

/// A value from 0 to `fullWeight` for each point of a Surface.
using Mask = Frozen<std::vector<std::uint16_t>>;
/// A number for each face of a Surface. Absent means 0 throughout.
using Labels = Frozen<std::vector<std::uint8_t>>;

inline std::uint16_t weightOf(float share)
{
    // Rounding in halves is exact here, and much quicker than a call to lround().
    return static_cast<std::uint16_t>(share > 0 ? (static_cast<int>(std::min(share, 1.0F) * (2 * fullWeight)) + 1) / 2
                                                : 0);
}

inline float shareOf(std::uint16_t weight)
{
    return static_cast<float>(weight) / fullWeight;
}

/// Between a face's corners.
inline std::uint16_t valueAt(std::span<const std::uint16_t> mask, const Triangle& face, const Vec3& cornerWeights)
{
    return weightOf(glm::dot(Vec3(mask[face[0]], mask[face[1]], mask[face[2]]), cornerWeights) / fullWeight);
}

inline std::uint8_t labelAt(const Labels& labels, std::size_t face)
{
    return labels ? (*labels)[face] : 0;
}

/// What paint lies on: a model in its bind pose, with the vertices of each UV or normal seam joined into one point.
/// A mask therefore cannot crack at a seam.
struct Surface {
    std::vector<Vec3> points;
    /// In the order of the model's triangles.
    std::vector<Triangle> faces;
    QStringList objectNames;
    std::vector<Index> objectOfPoint;

    Vec3 centreOf(Index face) const
    {
        return (points[faces[face][0]] + points[faces[face][1]] + points[faces[face][2]]) / 3.0F;
    }
    /// Groups the points. The numbers are those of Model::islands().
    Grouping islands() const;
    /// Whether masks fit both alike: they differ by no more than rounding.
    bool matches(const Surface& other) const;
    bool operator==(const Surface&) const = default;
};

} // namespace boneless
