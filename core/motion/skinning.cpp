#include "core/motion/skinning.h"

namespace boneless {
namespace {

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

void Pose::gather(const Pose& other, std::span<const Index> origins)
{
    for (const auto member : {&Pose::positions, &Pose::normals, &Pose::tangents}) {
        const std::vector<Vec3>& from = other.*member;
        std::vector<Vec3>& to = this->*member;
        to.resize(from.empty() ? 0 : origins.size());
        for (std::size_t vertex = 0; vertex < to.size(); ++vertex)
            to[vertex] = from[origins[vertex]];
    }
}

LinearSkin::LinearSkin(const Influences& influences)
{
    for (std::size_t first = 0; first < influences.vertexCount(); first += skinBlockSize) {
        const auto own = [&] { return std::span(m_terms).subspan(m_starts.back()); };
        for (std::size_t lane = 0; lane < std::min(skinBlockSize, influences.vertexCount() - first); ++lane) {
            for (const auto& [bone, weight] : influences.of(first + lane)) {
                const auto term = std::ranges::find(own(), bone, &SkinTerm::bone);
                (term != own().end() ? *term : m_terms.emplace_back(SkinTerm{{}, bone})).weights[lane] = weight;
            }
        }
        // A fixed order of sums gives a vertex the same bits whatever its neighbours, so that seams stay shut.
        std::ranges::sort(own(), {}, &SkinTerm::bone);
        m_starts.push_back(static_cast<std::uint32_t>(m_terms.size()));
    }
}

void LinearSkin::apply(Pose& pose, std::span<const Affine> bones) const
{
    skinRun(pose.positions, false, m_terms, m_starts, bones);
    skinRun(pose.tangents, true, m_terms, m_starts, bones);
    if (pose.normals.empty())
        return;
    std::vector<Affine> forNormals(bones.size());
    std::ranges::transform(bones, forNormals.begin(),
                           [](const Affine& bone) { return Affine(normalMatrix(Mat3(bone))); });
    skinRun(pose.normals, true, m_terms, m_starts, forNormals);
}

void skinWithDualQuaternions(Pose& pose, const Influences& influences, std::span<const Affine> bones,
                             std::span<const float> shares)
{
    const Pose rest = pose;
    LinearSkin(influences).apply(pose, bones);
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
