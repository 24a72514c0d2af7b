#include "core/export/manifest/signatures.h"

#include "core/bake/modes/channels.h"
#include "core/base/parallel.h"
#include "core/mesh/grouping.h"

namespace boneless {

MeshSignature signatureOf(const Mesh& mesh, const ChannelPlan& channels)
{
    // Welding drops triangles with two corners in one place.
    std::vector<Index> corners;
    corners.reserve(3 * mesh.triangleCount());
    mesh.forEachTriangle([&](Index a, Index b, Index c) {
        if (mesh.positions[a] != mesh.positions[b] && mesh.positions[b] != mesh.positions[c] &&
            mesh.positions[c] != mesh.positions[a])
            corners.insert(corners.end(), {a, b, c});
    });
    const auto count = static_cast<double>(corners.size());
    DVec3 mean(0);
    for (const Index vertex : corners)
        mean += DVec3(mesh.positions[vertex]) / count;
    double spread = 0;
    for (const Index vertex : corners)
        spread += glm::distance(DVec3(mesh.positions[vertex]), mean) / count;

    MeshSignature signature{Vec4(mean, spread), {}};
    if (std::cmp_less(mesh.uvSets.size(), channels.firstUvSet + channels.dataUvSets()))
        return signature;
    std::vector<std::optional<std::uint64_t>> keys(mesh.vertexCount());
    parallelFor(keys.size(), [&](std::size_t vertex) {
        Fingerprint key;
        for (const std::vector<Vec2>& uvs :
             std::span(mesh.uvSets).subspan(channels.firstUvSet, channels.dataUvSets())) {
            const std::optional<Digits> digits = digitsOfUv(uvs[vertex]);
            if (!digits)
                return;
            key.add((*digits)[0]).add((*digits)[1]);
        }
        keys[vertex] = key.value();
    });
    std::uint64_t sum = 0;
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        std::uint64_t ofTriangle = 0;
        for (const Index vertex : std::span(corners).subspan(first, 3)) {
            const std::optional<std::uint64_t>& key = keys[vertex];
            if (!key)
                return signature;
            ofTriangle += *key;
        }
        sum += Fingerprint().add(ofTriangle).value();
    }
    signature.dataChecksum = QString::number(sum, 16);
    return signature;
}

std::vector<float> sampleTexels(const Texels& texels, std::size_t usedTexels)
{
    constexpr std::size_t count = 24;
    std::vector<float> samples;
    for (std::size_t sample = 0; sample < count; ++sample) {
        const std::size_t texel = Fingerprint().add(sample).value() % usedTexels;
        const auto channel = static_cast<int>(sample % 3);
        samples.push_back(texels.valueAt(texel)[channel] / (texels.format == TexelFormat::Rgba8 ? 255.0F : 1.0F));
    }
    return samples;
}

} // namespace boneless
