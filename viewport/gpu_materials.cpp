#include "viewport/gpu_materials.h"

namespace boneless {
namespace {

struct MaterialUniforms {
    Vec4 baseColor;
    Vec4 emissiveAndUnlit;
    Vec4 factors;
    Vec4 alpha;
    std::array<Vec4, 2 * mapKindCount> uvRows;
};

MaterialUniforms uniformsOf(const Material& material)
{
    const float normalScale = material.map(MapKind::Normal).image < 0 ? 0 : material.normalScale;
    MaterialUniforms uniforms{material.baseColor,
                              Vec4(material.emissive, material.unlit ? 1 : 0),
                              {material.metallic, material.roughness, normalScale, material.occlusionStrength},
                              {material.alphaMode == AlphaMode::CutOut ? material.alphaCutoff : -1,
                               material.alphaMode == AlphaMode::Blend ? 1 : 0, 0, 0},
                              {}};
    for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
        const TextureMap& map = material.maps[kind];
        const float cosine = std::cos(map.rotation);
        const float sine = std::sin(map.rotation);
        uniforms.uvRows[2 * kind] = {cosine * map.scale.x, sine * map.scale.y, map.offset.x, map.uvSet};
        uniforms.uvRows[2 * kind + 1] = {-sine * map.scale.x, cosine * map.scale.y, map.offset.y, 0};
    }
    return uniforms;
}

} // namespace

GpuMaterials::GpuMaterials(const GpuContext& gpu, std::span<const Material> materials, std::span<const QImage> images)
{
    QImage white(1, 1, QImage::Format_RGBA8888);
    white.fill(Qt::white);
    m_textures.push_back(gpu.pictureTexture(white));
    for (const QImage& image : images)
        m_textures.push_back(image.isNull() ? nullptr : gpu.pictureTexture(image));
    add(gpu, {});
    for (const Material& material : materials)
        add(gpu, material);
}

void GpuMaterials::add(const GpuContext& gpu, Material material)
{
    constexpr int firstMapBinding = 4;
    constexpr auto stage = QRhiShaderResourceBinding::FragmentStage;
    Entry& entry = m_entries.emplace_back();
    for (TextureMap& map : material.maps) {
        if (!m_textures[map.image + 1])
            map.image = -1;
        const int binding = firstMapBinding + static_cast<int>(entry.bindings.size());
        entry.bindings.push_back(QRhiShaderResourceBinding::sampledTexture(
            binding, stage, m_textures[map.image + 1].get(), samplerFor(gpu, map)));
    }
    const std::array uniforms{uniformsOf(material)};
    gpu.fill(entry.uniforms, QRhiBuffer::UniformBuffer, std::as_bytes(std::span(uniforms)));
    entry.bindings.push_back(QRhiShaderResourceBinding::uniformBuffer(1, stage, entry.uniforms.get()));
    entry.material = std::move(material);
}

QRhiSampler* GpuMaterials::samplerFor(const GpuContext& gpu, const TextureMap& map)
{
    constexpr std::array modes{QRhiSampler::Repeat, QRhiSampler::ClampToEdge, QRhiSampler::Mirror};
    std::unique_ptr<QRhiSampler>& sampler = m_samplers[{map.wrapU, map.wrapV, map.nearest}];
    if (!sampler) {
        sampler = GpuContext::created(gpu.rhi.newSampler(
            map.nearest ? QRhiSampler::Nearest : QRhiSampler::Linear, QRhiSampler::Linear, QRhiSampler::Linear,
            modes[static_cast<std::size_t>(map.wrapU)], modes[static_cast<std::size_t>(map.wrapV)]));
    }
    return sampler.get();
}

} // namespace boneless
