#include "core/bake/modes/vertices/vertex_decoder.h"

#include "core/bake/modes/channels.h"
#include "core/base/per_thread.h"

#include <ranges>

namespace boneless {
namespace {

void mixInto(Pose& pose, const Pose& other, float amount)
{
    blendInto(pose.positions, 1 - amount, other.positions, amount);
    for (const auto directions : {&Pose::normals, &Pose::tangents}) {
        std::ranges::transform(
            pose.*directions, other.*directions, (pose.*directions).begin(),
            [&](const Vec3& from, const Vec3& to) { return normalizedOr(glm::mix(from, to, amount), from); });
    }
}

class VertexDecoder : public MotionDecoder {
public:
    VertexDecoder(const Manifest& manifest, const Mesh& mesh, const Texels& texels)
        : m_manifest(manifest),
          m_mesh(mesh),
          m_texels(texels),
          m_frameGroups(GroupAccess::allOf(manifest.frames, manifest.encoding))
    {
        const Influences elements = readChannels(mesh, manifest, texels);
        for (std::size_t vertex = 0; vertex < elements.vertexCount(); ++vertex)
            m_elements.push_back(elements.of(vertex).front().bone);
        if (std::ranges::equal(m_elements, std::views::iota(std::size_t{0}, manifest.elements)))
            m_elements.clear();
    }

    void shape(const FrameBlend& frames, Normals normals, Pose& pose) const override
    {
        vertexPose(frames.to, normals, pose);
        if (frames.weight < 1) {
            Pose earlier;
            vertexPose(frames.from, normals, earlier);
            mixInto(pose, earlier, 1 - frames.weight);
        }
        if (!traitsOf(m_manifest.mode).storesPositions)
            blendInto(pose.positions, 1, m_mesh.positions, 1);
    }

private:
    void vertexPose(const FramePair& frames, Normals normals, Pose& pose) const
    {
        vertexFrame(frames.first, normals, pose);
        if (frames.amount > 1e-6F) {
            static const PerThread<Pose> nextBuffer;
            Pose& next = nextBuffer.get();
            vertexFrame(frames.second, normals, next);
            mixInto(pose, next, frames.amount);
        }
    }

    void vertexFrame(int frame, Normals normals, Pose& pose) const
    {
        static const PerThread<Pose> sharedBuffer;
        Pose& shared = sharedBuffer.get();
        Pose& stored = m_elements.empty() ? pose : shared;
        const std::size_t count = m_manifest.elements;
        stored.positions.resize(count);
        stored.normals.resize(normals == Normals::None ? 0 : count);
        stored.tangents.resize(normals == Normals::Tangent ? count : 0);
        if (const Section& frames = m_manifest.frames; isPackedRun(frames, m_manifest.encoding)) {
            unpackRun(&m_texels.bytes[m_frameGroups.front().offsetOf(frame * count)], frames.groups[0].bias,
                      frames.groups[0].scale, stored.positions, stored.normals);
        } else {
            for (std::size_t element = 0; element < count; ++element) {
                const Mat3 vertex =
                    readVertex(m_frameGroups, m_manifest.encoding, m_texels, frame * count + element, normals);
                stored.positions[element] = vertex[0];
                if (normals != Normals::None)
                    stored.normals[element] = vertex[1];
                if (normals == Normals::Tangent)
                    stored.tangents[element] = vertex[2];
            }
        }
        if (!m_elements.empty())
            pose.gather(stored, m_elements);
    }

    const Manifest& m_manifest;
    const Mesh& m_mesh;
    const Texels& m_texels;
    std::vector<GroupAccess> m_frameGroups;
    /// The element of each vertex. Empty where every vertex is its own.
    std::vector<Index> m_elements;
};

} // namespace

std::unique_ptr<MotionDecoder> vertexDecoder(const Manifest& manifest, const Mesh& mesh, const Texels& texels)
{
    return std::make_unique<VertexDecoder>(manifest, mesh, texels);
}

} // namespace boneless
