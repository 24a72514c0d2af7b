#pragma once

#include "core/base/enum_names.h"
#include "core/base/vector_runs.h"
#include "core/motion/influences.h"

#include <array>

namespace boneless {

/// How much of the shading frame goes with the positions.
enum class Normals : std::uint8_t { None, Normal, Tangent };

constexpr auto spellings(Normals /*unused*/)
{
    return std::array{"none", "normal", "tangent"};
}

/// Vertices at one moment. Normals and tangents are unit vectors, or empty if they were not asked for.
struct Pose {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<Vec3> tangents;
    /// Only a stream has them, and only with normals.
    std::vector<Vec3> colors{};

    void assign(const Mesh& mesh, Normals wanted);
    /// Makes vertex i the other's vertex origins[i].
    void gather(const Pose& other, std::span<const Index> origins);
};

/// Linear blend skinning, with the weights laid out for vector instructions.
class LinearSkin {
public:
    explicit LinearSkin(const Influences& influences);
    void apply(Pose& pose, std::span<const Affine> bones) const;

private:
    std::vector<SkinTerm> m_terms;
    std::vector<std::uint32_t> m_starts{0};
};

/// Skins each vertex by a mix of linear blending and dual quaternions (Kavan et al., 2008). Scale applies first,
/// blended linearly, as in Maya.
void skinWithDualQuaternions(Pose& pose, const Influences& influences, std::span<const Affine> bones,
                             std::span<const float> shares);

} // namespace boneless
