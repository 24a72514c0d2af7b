#pragma once

#include "core/mesh/material.h"
#include "viewport/gpu_context.h"

#include <map>

namespace boneless {

/// Materials as shaders/preview/surface.frag takes them. The index -1 is the default material.
class GpuMaterials {
public:
    GpuMaterials(const GpuContext& gpu, std::span<const Material> materials, std::span<const QImage> images);

    int count() const { return static_cast<int>(m_entries.size()) - 1; }
    const Material& material(int index) const { return m_entries[index + 1].material; }
    const std::vector<QRhiShaderResourceBinding>& bindings(int index) const { return m_entries[index + 1].bindings; }

private:
    struct Entry {
        Material material;
        std::unique_ptr<QRhiBuffer> uniforms;
        std::vector<QRhiShaderResourceBinding> bindings;
    };

    void add(const GpuContext& gpu, Material material);
    QRhiSampler* samplerFor(const GpuContext& gpu, const TextureMap& map);

    /// White, then each picture; null for one that cannot be decoded.
    std::vector<std::unique_ptr<QRhiTexture>> m_textures;
    std::map<std::tuple<Wrap, Wrap, bool>, std::unique_ptr<QRhiSampler>> m_samplers;
    std::vector<Entry> m_entries;
};

} // namespace boneless
