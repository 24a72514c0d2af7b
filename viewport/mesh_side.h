#pragma once

#include "viewport/gpu_materials.h"
#include "viewport/gpu_mesh.h"

namespace boneless {

/// A pipeline with what all of the viewport's share, not yet created.
std::unique_ptr<QRhiGraphicsPipeline> newPipeline(QRhi& rhi, const QRhiRenderTarget& target, const QShader& vertex,
                                                  const QShader& fragment, bool blended);

/// One side of the comparison on the GPU: a mesh, the shader that moves it, and what that shader reads.
class MeshSide {
public:
    /// Call once the public members are set, and again when one is replaced. Pipelines last while the shader does.
    void link(const GpuContext& gpu, const QRhiRenderTarget& target, const QShader& vertex, const QShader& fragment);
    void draw(QRhiCommandBuffer& commands, const QRhiViewport& area, std::size_t lod, int instances) const;

    /// Call after link(), before each drawWireframe(). It does its work only once for a mesh.
    void prepareWireframe(const GpuContext& gpu, const QRhiRenderTarget& target, const QShader& fragment,
                          const std::function<std::vector<std::vector<Submesh>>()>& levels);
    void drawWireframe(QRhiCommandBuffer& commands, const QRhiViewport& area, std::size_t lod) const;

    /// For skeletal.vert. `origins` is the model's vertex for each of the mesh's, and `paintUvs` its data UV set if
    /// any.
    void setSkinnedMesh(const GpuContext& gpu, const Model& model, const Mesh& shape, std::span<const Index> origins,
                        std::span<const Vec2> paintUvs, std::span<const std::vector<Submesh>> levels);
    void poseSkinnedMesh(const GpuContext& gpu, const Model& model, const Mesh& shape, std::span<const Index> origins,
                         const RigState& state, bool force);

    std::shared_ptr<GpuMaterials> materials;
    std::unique_ptr<GpuMesh> mesh;
    std::unique_ptr<QRhiBuffer> uniforms;
    /// At bindings 2 and 3.
    std::array<std::unique_ptr<QRhiTexture>, 2> tables;

private:
    std::unique_ptr<QRhiShaderResourceBindings> newBindings(const GpuContext& gpu, int material) const;

    QShader m_shader;
    std::unique_ptr<QRhiSampler> m_exactSampler;
    /// By material + 1.
    std::vector<std::unique_ptr<QRhiShaderResourceBindings>> m_bindings;
    /// By (two-sided, blended).
    std::map<std::pair<bool, bool>, std::unique_ptr<QRhiGraphicsPipeline>> m_pipelines;
    std::unique_ptr<QRhiShaderResourceBindings> m_wireBindings;
    std::unique_ptr<QRhiGraphicsPipeline> m_wirePipeline;
};

} // namespace boneless
