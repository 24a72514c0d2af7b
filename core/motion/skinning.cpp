#include "core/motion/skinning.h"

namespace boneless {
namespace {

/// Columns padded to four floats, which lets the compiler blend them with vector instructions.
struct alignas(16) PaddedColumns {
    using Column = float __attribute__((vector_size(16)));
    Column x, y, z, w; // NOLINT(readability-isolate-declaration)

    static PaddedColumns of(const Affine& m)
    {
        const auto pad = [](const Vec3& v) { return Column{v.x, v.y, v.z, 0}; };
        return {pad(m[0]), pad(m[1]), pad(m[2]), pad(m[3])};
    }
};

template <bool IsPoint>
void blendTransforms(std::vector<Vec3>& vectors, const Influences& influences, const std::vector<PaddedColumns>& bones)
{
    for (std::size_t vertex = 0; vertex < vectors.size(); ++vertex) {
        const Vec3 vector = vectors[vertex];
        PaddedColumns::Column sum{};
        for (const Influence& influence : influences.of(vertex)) {
            const PaddedColumns& bone = bones[influence.bone];
            const PaddedColumns::Column turned = bone.x * vector.x + bone.y * vector.y + bone.z * vector.z;
            sum += (IsPoint ? turned + bone.w : turned) * influence.weight;
        }
        const Vec3 blended(sum[0], sum[1], sum[2]);
        vectors[vertex] = IsPoint ? blended : normalizedOr(blended, vector);
    }
}

struct DualQuaternionBone {
    Quat real;
    Quat dual;
    Mat3 stretch;
};

DualQuaternionBone dualQuaternionOf(const Affine& matrix)
{
    const PolarForm form = polarForm(DMat3(Mat3(matrix)));
    const Quat real(form.rotation);
    return {real, Quat(0, matrix[3]) * real * 0.5F, Mat3(form.stretch)};
}

Affine blendDualQuaternions(std::span<const Influence> influences, const std::vector<DualQuaternionBone>& bones)
{
    DualQuaternionBone sum{Quat(0, 0, 0, 0), Quat(0, 0, 0, 0), Mat3(0)};
    for (const Influence& influence : influences) {
        const DualQuaternionBone& bone = bones[influence.bone];
        const float weight =
            glm::dot(bone.real, bones[influences.front().bone].real) < 0 ? -influence.weight : influence.weight;
        sum.real += bone.real * weight;
        sum.dual += bone.dual * weight;
        sum.stretch += bone.stretch * influence.weight;
    }
    const float length = glm::length(sum.real);
    const Quat shift = (sum.dual / length) * glm::conjugate(sum.real / length) * 2.0F;
    const Mat3 linear = glm::mat3_cast(sum.real / length) * sum.stretch;
    return {linear[0], linear[1], linear[2], Vec3(shift.x, shift.y, shift.z)};
}

} // namespace

void Pose::assign(const Mesh& mesh, Normals wanted)
{
    positions = mesh.positions;
    normals.clear();
    tangents.clear();
    if (wanted != Normals::None)
        normals = mesh.normals;
    if (wanted == Normals::Tangent)
        tangents.insert(tangents.end(), mesh.tangents.begin(), mesh.tangents.end());
}

void skinLinearly(Pose& pose, const Influences& influences, std::span<const Affine> bones)
{
    std::vector<PaddedColumns> columns(bones.size());
    std::ranges::transform(bones, columns.begin(), PaddedColumns::of);
    blendTransforms<true>(pose.positions, influences, columns);
    blendTransforms<false>(pose.tangents, influences, columns);
    if (!pose.normals.empty()) {
        std::ranges::transform(bones, columns.begin(),
                               [](const Affine& bone) { return PaddedColumns::of(Affine(normalMatrix(Mat3(bone)))); });
        blendTransforms<false>(pose.normals, influences, columns);
    }
}

void skinWithDualQuaternions(Pose& pose, const Influences& influences, std::span<const Affine> bones,
                             std::span<const float> shares)
{
    const Pose rest = pose;
    skinLinearly(pose, influences, bones);
    std::vector<DualQuaternionBone> dualBones(bones.size());
    std::ranges::transform(bones, dualBones.begin(), dualQuaternionOf);

    for (std::size_t vertex = 0; vertex < shares.size(); ++vertex) {
        const float share = shares[vertex];
        if (share <= 0)
            continue;
        const Affine matrix = blendDualQuaternions(influences.of(vertex), dualBones);
        const auto mixDirection = [&](Vec3& linear, const Vec3& turned) {
            linear = normalizedOr(glm::mix(linear, normalizedOr(turned, linear), share), linear);
        };
        pose.positions[vertex] =
            glm::mix(pose.positions[vertex], transformPoint(matrix, rest.positions[vertex]), share);
        if (!pose.normals.empty())
            mixDirection(pose.normals[vertex], normalMatrix(Mat3(matrix)) * rest.normals[vertex]);
        if (!pose.tangents.empty())
            mixDirection(pose.tangents[vertex], Mat3(matrix) * rest.tangents[vertex]);
    }
}

} // namespace boneless
