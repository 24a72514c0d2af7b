#pragma once

#include "viewport/camera.h"
#include "viewport/mesh_side.h"

namespace boneless {

/// What surrounds the model on one side of the viewport: the environment, the sun with its shadow map, and the ground.
class Studio {
public:
    /// It borrows `environment`.
    Studio(const GpuContext& gpu, const QRhiRenderTarget& target, const Preview& preview, QRhiTexture& environment);

    /// Fills in where the sun, its shadows and the ground are. Shadows are sharpest round what the camera looks at.
    void arrange(const GpuContext& gpu, const Camera& camera, float groundHeight, float modelSize, bool hasShadows,
                 ViewUniforms& uniforms);
    /// Links a mesh for this light, and for its shadow if there are any. `uniforms` have been through arrange().
    void light(const GpuContext& gpu, MeshSide& side, const ViewUniforms& uniforms, const QShader& vertex,
               const QShader& fragment) const;

    /// Call outside any pass. `drawCasters` is given the area to draw in.
    void castShadows(QRhiCommandBuffer& commands, const std::function<void(const QRhiViewport&)>& drawCasters);
    void drawGround(QRhiCommandBuffer& commands, const QRhiViewport& area) const;

private:
    const QRhiRenderTarget& m_target;
    QShader m_shadowShader;
    bool m_hasShadows = false;
    bool m_isMapCleared = false;
    Mat4 m_sunView{1};
    std::unique_ptr<QRhiTexture> m_shadowMap;
    std::unique_ptr<QRhiRenderPassDescriptor> m_shadowPass;
    std::unique_ptr<QRhiTextureRenderTarget> m_shadowTarget;
    std::array<std::unique_ptr<QRhiSampler>, 2> m_samplers;
    std::vector<QRhiShaderResourceBinding> m_lighting;
    std::unique_ptr<QRhiBuffer> m_groundUniforms;
    std::unique_ptr<QRhiShaderResourceBindings> m_groundBindings;
    std::unique_ptr<QRhiGraphicsPipeline> m_ground;
};

} // namespace boneless
