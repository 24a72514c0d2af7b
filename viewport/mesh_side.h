#pragma once

#include "viewport/gpu_materials.h"
#include "viewport/gpu_mesh.h"
#include "viewport/view_uniforms.h"

namespace boneless {

/// By binding. They are borrowed.
using SharedTextures = std::map<int, QRhiTexture*>;

/// A pipeline with what all of the viewport's share, not yet created.
std::unique_ptr<QRhiGraphicsPipeline> newPipeline(QRhi& rhi, const QRhiRenderTarget& target, const QShader& vertex,
                                                  const QShader& fragment, bool blended);

/// One side of the comparison on the GPU: a mesh, the shader that moves it, and what that shader reads.
class MeshSide {
public:
    /// Call once the public members are set, and again when one is replaced. Pipelines last while the shader does.
    void link(const GpuContext& gpu, const QRhiRenderTarget& target, const QShader& vertex, const QShader& fragment);
    void draw(QRhiCommandBuffer& commands, const QRhiViewport& area, int instances) const;

    /// A twin with this side's mesh, materials and textures as they are now, to draw into a shadow map.
    MeshSide& shadowCaster();
    void drawShadow(QRhiCommandBuffer& commands, const QRhiViewport& area, int instances) const
    {
        m_caster->draw(commands, area, instances);
    }

    /// Call after link(), before each drawWireframe(). It does its work only once for a mesh.
    void prepareWireframe(const GpuContext& gpu, const QRhiRenderTarget& target, const QShader& fragment);
    void drawWireframe(QRhiCommandBuffer& commands, const QRhiViewport& area) const;

    /// For skeletal.vert. `origins` is the model's vertex for each of the mesh's, and `paintUvs` its data UV set if
    /// any.
    void setSkinnedMesh(const GpuContext& gpu, const Model& model, const Mesh& shape, std::span<const Index> origins,
                        std::span<const Vec2> paintUvs);
    void poseSkinnedMesh(const GpuContext& gpu, const Model& model, const Mesh& shape, std::span<const Index> origins,
                         const RigState& state, bool force);

    std::shared_ptr<GpuMaterials> materials;
    std::shared_ptr<GpuMesh> mesh;
    std::unique_ptr<QRhiBuffer> uniforms;
    /// What the vertex shader reads.
    SharedTextures textures;
    /// What the fragment shader reads besides the materials.
    std::vector<QRhiShaderResourceBinding> lighting;

private:
    std::unique_ptr<QRhiShaderResourceBindings> newBindings(const GpuContext& gpu, int material) const;

    std::pair<QShader, QShader> m_shaders;
    std::size_t m_textureCount = 0;
    std::unique_ptr<MeshSide> m_caster;
    bool m_isCaster = false;
    /// For a skinned mesh: its palette and its weights.
    std::array<std::unique_ptr<QRhiTexture>, 2> m_skinTables;
    std::unique_ptr<QRhiSampler> m_exactSampler;
    /// By material + 1.
    std::vector<std::unique_ptr<QRhiShaderResourceBindings>> m_bindings;
    /// By (two-sided, blended).
    std::map<std::pair<bool, bool>, std::unique_ptr<QRhiGraphicsPipeline>> m_pipelines;
    std::unique_ptr<QRhiShaderResourceBindings> m_wireBindings;
    std::unique_ptr<QRhiGraphicsPipeline> m_wirePipeline;
};

} // namespace boneless
