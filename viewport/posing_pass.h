#pragma once

#include "viewport/mesh_side.h"
#include "viewport/view_uniforms.h"

namespace boneless {

/// Poses the bones of the first instances in the list, ahead of their vertices.
class PosingPass {
public:
    /// Call for each frame. It reads `textures`, and adds those that it draws into.
    void prepare(const GpuContext& gpu, const Preview& preview, ViewUniforms uniforms, int instances,
                 SharedTextures& textures);
    /// Call outside any pass, once the frame's uploads are queued.
    void run(QRhiCommandBuffer& commands) const;
    std::size_t bytes() const;

private:
    void createTarget(const GpuContext& gpu, int rows);

    std::array<std::unique_ptr<QRhiTexture>, 3> m_rows;
    std::unique_ptr<QRhiRenderPassDescriptor> m_pass;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
    std::unique_ptr<QRhiBuffer> m_uniforms;
    std::unique_ptr<QRhiSampler> m_sampler;
    std::unique_ptr<QRhiShaderResourceBindings> m_bindings;
    std::unique_ptr<QRhiGraphicsPipeline> m_pipeline;
    QShader m_shader;
};

} // namespace boneless
