#include "core/bake/modes/transforms/transform_decoder.h"
#include "core/bake/modes/channels.h"
#include "core/bake/modes/transforms/corrections.h"
#include "core/bake/modes/transforms/posed_bones.h"
#include "core/bake/modes/vertices/vertex_decoder.h"

namespace boneless {
namespace {

struct Transform {
    Quat rotation{1, 0, 0, 0};
    Vec3 position{0};
    Mat3 stretch{1};
};

Quat quaternionOf(const Vec4& xyzw)
{
    return glm::normalize(Quat(xyzw.w, Vec3(xyzw)));
}

bool isHidden(const Mat3& stretch)
{
    return std::abs(stretch[0][0]) + std::abs(stretch[1][1]) + std::abs(stretch[2][2]) < 1e-5F;
}

Transform mixed(const Transform& from, const Transform& to, float amount)
{
    return {nlerp(from.rotation, to.rotation, amount), glm::mix(from.position, to.position, amount),
            from.stretch * (1 - amount) + to.stretch * amount};
}

class TransformDecoder : public MotionDecoder {
public:
    TransformDecoder(const Manifest& manifest, const Mesh& mesh, const Texels& texels)
        : m_manifest(manifest),
          m_mesh(mesh),
          m_texels(texels),
          m_skin(readChannels(mesh, manifest, texels)),
          m_frameGroups(GroupAccess::allOf(manifest.frames, manifest.encoding)),
          m_pivotGroups(GroupAccess::allOf(manifest.pivots, manifest.encoding)),
          m_correctionGroups(GroupAccess::allOf(manifest.corrections.offsets, manifest.encoding)),
          m_corrected(readCorrectedVertices(mesh, manifest))
    {
    }

    void shape(const FrameBlend& frames, Normals normals, Pose& pose) const override
    {
        pose.assign(m_mesh, normals);
        if (!m_corrected.empty())
            correct(frames.from, frames.to, frames.weight, normals, pose);
    }

    void carry(const FrameBlend& frames, Pose& pose) const override
    {
        if (frames.isPosed && !m_manifest.links.empty()) {
            m_skin.apply(pose, posedBones(m_manifest, frames, [&](const FramePair& pair, std::size_t element) {
                             return matrixOf(transformAt(pair, element), element);
                         }));
            return;
        }
        const float weight = frames.weight;
        std::vector<Affine> matrices(m_manifest.elements);
        for (std::size_t element = 0; element < matrices.size(); ++element) {
            const Transform current = transformAt(frames.to, element);
            matrices[element] =
                matrixOf(weight < 1 ? mixed(transformAt(frames.from, element), current, weight) : current, element);
        }
        m_skin.apply(pose, matrices);
    }

private:
    void correct(const FramePair& from, const FramePair& to, float weight, Normals normals, Pose& pose) const
    {
        std::array<std::size_t, 4> firstRecords{};
        std::ranges::transform(
            std::array{from.first, from.second, to.first, to.second}, firstRecords.begin(),
            [&](int frame) { return correctionSetOf(m_manifest, m_texels, frame) * m_manifest.corrections.elements; });
        const auto mix = [](const Mat3& a, const Mat3& b, float amount) {
            const Mat3 sum = a * (1 - amount) + b * amount;
            return Mat3(sum[0], normalizedOr(sum[1], a[1]), normalizedOr(sum[2], a[2]));
        };
        for (const auto& [vertex, element] : m_corrected) {
            const auto at = [&, own = element](std::size_t frame) {
                return readVertex(m_correctionGroups, m_manifest.encoding, m_texels, firstRecords[frame] + own,
                                  normals);
            };
            const Mat3 current = mix(at(2), at(3), to.amount);
            const Mat3 stored = weight < 1 ? mix(mix(at(0), at(1), from.amount), current, weight) : current;
            pose.positions[vertex] += stored[0];
            if (!pose.normals.empty())
                pose.normals[vertex] = stored[1];
            if (!pose.tangents.empty())
                pose.tangents[vertex] = stored[2];
        }
    }

    Transform readTransform(int frame, std::size_t element) const
    {
        std::array<Vec4, 4> values{};
        for (std::size_t group = 0; group < m_frameGroups.size(); ++group)
            values[group] = m_frameGroups[group].read(m_texels, frame * m_manifest.elements + element);
        const auto& [rotation, place, scales, shear] = values;

        Transform transform{quaternionOf(rotation), Vec3(place),
                            Mat3(m_manifest.components >= Components::PosRotScale ? place.w : 1)};
        if (m_manifest.components >= Components::PosRotScale3)
            transform.stretch = Mat3(place.w, shear.x, shear.y, shear.x, scales.x, shear.z, shear.y, shear.z, scales.y);
        return transform;
    }

    Transform transformAt(const FramePair& frames, std::size_t element) const
    {
        const Transform first = readTransform(frames.first, element);
        if (frames.amount == 0)
            return first;
        // A piece that appears or vanishes does so at a frame, rather than flying to or from where it is kept.
        const Transform second = readTransform(frames.second, element);
        const bool snaps = m_manifest.snapsAtZeroScale && (isHidden(first.stretch) || isHidden(second.stretch));
        return snaps ? first : mixed(first, second, frames.amount);
    }

    Affine matrixOf(const Transform& transform, std::size_t element) const
    {
        const Vec3 pivot(m_pivotGroups.front().read(m_texels, element));
        Mat3 linear = isHidden(transform.stretch) ? Mat3(0) : glm::mat3_cast(transform.rotation) * transform.stretch;
        if (m_pivotGroups.size() > 1)
            linear *= glm::transpose(glm::mat3_cast(quaternionOf(m_pivotGroups.back().read(m_texels, element))));
        return {linear[0], linear[1], linear[2], pivot + transform.position - linear * pivot};
    }

    const Manifest& m_manifest;
    const Mesh& m_mesh;
    const Texels& m_texels;

    LinearSkin m_skin;
    std::vector<GroupAccess> m_frameGroups;
    std::vector<GroupAccess> m_pivotGroups;
    std::vector<GroupAccess> m_correctionGroups;
    /// Vertices and their elements among the corrections.
    std::vector<std::pair<Index, Index>> m_corrected;
};

} // namespace

std::unique_ptr<MotionDecoder> transformDecoder(const Manifest& manifest, const Mesh& mesh, const Texels& texels)
{
    return std::make_unique<TransformDecoder>(manifest, mesh, texels);
}

} // namespace boneless
