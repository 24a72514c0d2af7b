#include "viewport/studio.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace boneless {
namespace {

constexpr int shadowSide = 1024;
// These match sunlight.glsl and surface.frag.
constexpr int shadowBinding = 13;
constexpr int environmentBinding = 14;

} // namespace

Studio::Studio(const GpuContext& gpu, const QRhiRenderTarget& target, const Preview& preview, QRhiTexture& environment)
    : m_target(target),
      m_shadowShader(preview.shadowShader),
      m_shadowMap(GpuContext::created(
          gpu.rhi.newTexture(QRhiTexture::D32F, {shadowSide, shadowSide}, 1, QRhiTexture::RenderTarget)))
{
    using Binding = QRhiShaderResourceBinding;
    QRhiTextureRenderTargetDescription depthAlone;
    depthAlone.setDepthTexture(m_shadowMap.get());
    QRhiTextureRenderTarget* shadowTarget = gpu.rhi.newTextureRenderTarget(depthAlone);
    m_shadowPass.reset(shadowTarget->newCompatibleRenderPassDescriptor());
    shadowTarget->setRenderPassDescriptor(m_shadowPass.get());
    m_shadowTarget = GpuContext::created(shadowTarget);

    const auto newSampler = [&](QRhiSampler::Filter mipmaps, QRhiSampler::CompareOp comparison) {
        QRhiSampler* sampler = gpu.rhi.newSampler(QRhiSampler::Linear, QRhiSampler::Linear, mipmaps,
                                                  QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge);
        sampler->setTextureCompareOp(comparison);
        return GpuContext::created(sampler);
    };
    m_samplers = {newSampler(QRhiSampler::None, QRhiSampler::LessOrEqual),
                  newSampler(QRhiSampler::Linear, QRhiSampler::Never)};
    m_lighting = {
        Binding::sampledTexture(shadowBinding, Binding::FragmentStage, m_shadowMap.get(), m_samplers[0].get()),
        Binding::sampledTexture(environmentBinding, Binding::FragmentStage, &environment, m_samplers[1].get())};

    ViewUniforms().upload(gpu, m_groundUniforms);
    QRhiShaderResourceBindings* bindings = gpu.rhi.newShaderResourceBindings();
    bindings->setBindings(
        {Binding::uniformBuffer(0, Binding::VertexStage | Binding::FragmentStage, m_groundUniforms.get()),
         m_lighting.front()});
    m_groundBindings = GpuContext::created(bindings);
    // It is drawn first and writes no depth, so it never hides a model that reaches below it.
    std::unique_ptr<QRhiGraphicsPipeline> ground =
        newPipeline(gpu.rhi, target, preview.groundVertexShader, preview.groundFragmentShader, true);
    ground->setTopology(QRhiGraphicsPipeline::TriangleStrip);
    ground->setShaderResourceBindings(bindings);
    m_ground = GpuContext::created(ground.release());
}

void Studio::arrange(const GpuContext& gpu, const Camera& camera, float groundHeight, float modelSize, bool hasShadows,
                     ViewUniforms& uniforms)
{
    const Vec3 toSun = glm::normalize(Vec3(-0.35, 0.85, 0.6));
    const float reach = 0.7F * camera.distance();
    const float depth = 4 * reach + 2 * modelSize;
    const Mat4 sunView = glm::ortho(-reach, reach, -reach, reach, -depth, depth) *
                         glm::lookAt(camera.target(), camera.target() - toSun, Vec3(0, 1, 0));
    const Mat4 correction = glm::make_mat4(gpu.rhi.clipSpaceCorrMatrix().constData());
    // Only OpenGL's textures have their first row at the bottom of the picture.
    const Vec3 toUv(0.5, gpu.rhi.isYUpInFramebuffer() ? 0.5 : -0.5, 0.5);
    m_hasShadows = hasShadows;
    m_sunView = correction * sunView;
    uniforms.toShadow = glm::scale(glm::translate(Mat4(1), Vec3(0.5)), toUv) * sunView;
    uniforms.toSun = Vec4(toSun, hasShadows ? 2 * reach / shadowSide : 0);
    uniforms.ground = Vec4(camera.target().x, groundHeight, camera.target().z, 1.1F * camera.distance());
    uniforms.upload(gpu, m_groundUniforms);
}

void Studio::light(const GpuContext& gpu, MeshSide& side, const ViewUniforms& uniforms, const QShader& vertex,
                   const QShader& fragment) const
{
    uniforms.upload(gpu, side.uniforms);
    side.lighting = m_lighting;
    side.link(gpu, m_target, vertex, fragment);
    if (!m_hasShadows)
        return;
    MeshSide& caster = side.shadowCaster();
    ViewUniforms fromSun = uniforms;
    fromSun.viewProjection = m_sunView;
    fromSun.eye.w = 0;
    fromSun.upload(gpu, caster.uniforms);
    caster.link(gpu, *m_shadowTarget, vertex, m_shadowShader);
}

void Studio::castShadows(QRhiCommandBuffer& commands, const std::function<void(const QRhiViewport&)>& drawCasters)
{
    // A texture that no pass has written may not even be bound.
    if (std::exchange(m_isMapCleared, true) && !m_hasShadows)
        return;
    commands.beginPass(m_shadowTarget.get(), Qt::black, {1, 0});
    if (m_hasShadows)
        drawCasters({0, 0, shadowSide, shadowSide});
    commands.endPass();
}

void Studio::drawGround(QRhiCommandBuffer& commands, const QRhiViewport& area) const
{
    commands.setGraphicsPipeline(m_ground.get());
    commands.setViewport(area);
    commands.setShaderResources();
    commands.draw(4);
}

} // namespace boneless
