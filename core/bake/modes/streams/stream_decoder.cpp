#include "core/bake/modes/streams/stream_decoder.h"

#include "core/bake/modes/channels.h"
#include "core/bake/modes/streams/coded_frame.h"

namespace boneless {
namespace {

class StreamDecoder : public MotionDecoder {
public:
    StreamDecoder(const Manifest& manifest, const Mesh& mesh, const Texels& texels)
        : m_manifest(manifest),
          // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): each texel is one word.
          m_words(reinterpret_cast<const std::uint32_t*>(texels.bytes.data()), texels.bytes.size() / 4)
    {
        if (std::cmp_less_equal(mesh.uvSets.size(), manifest.channels.firstUvSet))
            rejectChannels();
        for (const Vec2& uv : mesh.uvSets[manifest.channels.firstUvSet])
            m_corners.push_back(indexOfDigits(digitsIn(uv)));
    }

    void shape(const FrameBlend& blend, Normals normals, Pose& pose) const override
    {
        const FramePair& frames = blend.weight < 0.5F ? blend.from : blend.to;
        const bool hasQuads = traitsOf(m_manifest.mode).stream == StreamKind::Particles;
        const StreamFrame shown = hasQuads ? quadsOf(particlesAt(frames)) : surfaceAt(frames);
        const std::size_t used = hasQuads ? shown.positions.size() : 3 * shown.faces.size();
        pose.positions.assign(m_corners.size(), Vec3(0));
        pose.normals.assign(normals == Normals::None ? 0 : m_corners.size(), Vec3(0, 0, 1));
        pose.colors.assign(pose.normals.size(), Vec3(1));
        pose.tangents.clear();
        for (std::size_t vertex = 0; vertex < m_corners.size(); ++vertex) {
            const Index corner = m_corners[vertex];
            if (corner >= used)
                continue;
            const Index stored = hasQuads ? corner : shown.faces[corner / 3][corner % 3];
            pose.positions[vertex] = shown.positions[stored];
            if (normals != Normals::None) {
                pose.normals[vertex] = shown.normals[stored];
                pose.colors[vertex] = shown.colors[stored];
            }
        }
    }

private:
    std::span<const std::uint32_t> wordsOf(std::size_t frame) const
    {
        return m_words.subspan(std::min<std::size_t>(m_words[2 * frame], m_words.size()));
    }

    std::size_t countOf(std::size_t frame) const
    {
        return std::min<std::size_t>(m_words[2 * frame + 1], m_manifest.elements);
    }

    StreamFrame surfaceAt(const FramePair& frames) const
    {
        const bool isLate = frames.amount >= 0.5F;
        const int nearest = isLate ? frames.second : frames.first;
        StreamFrame surface = decodeSurface(m_manifest.stream, wordsOf(nearest), countOf(nearest));
        surface.advance(frames.amount - (isLate ? 1.0F : 0.0F));
        return surface;
    }

    StreamFrame particlesAt(const FramePair& frames) const
    {
        std::vector<std::optional<Index>> successors;
        std::vector<std::optional<Index>> unused;
        StreamFrame particles =
            decodeParticles(m_manifest.stream, wordsOf(frames.first), countOf(frames.first), successors);
        const StreamFrame next =
            decodeParticles(m_manifest.stream, wordsOf(frames.second), countOf(frames.second), unused);
        std::ranges::replace_if(
            successors, [&](const std::optional<Index>& later) { return later >= next.positions.size(); },
            std::nullopt);
        particles.approach(next, successors, frames.amount);
        return particles;
    }

    const Manifest& m_manifest;
    std::span<const std::uint32_t> m_words;
    /// For each vertex, which corner of a frame it draws.
    std::vector<Index> m_corners;
};

} // namespace

std::unique_ptr<MotionDecoder> streamDecoder(const Manifest& manifest, const Mesh& mesh, const Texels& texels)
{
    return std::make_unique<StreamDecoder>(manifest, mesh, texels);
}

} // namespace boneless
