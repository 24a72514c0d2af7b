#include "viewport/posing_pass.h"

namespace boneless {
namespace {

// Both match baked.vert and posing.frag.
constexpr int posesWide = 4096;
constexpr int firstPoseBinding = 10;

} // namespace

void PosingPass::createTarget(const GpuContext& gpu, int rows)
{
    m_pipeline.reset();
    std::vector<QRhiColorAttachment> attachments;
    for (std::unique_ptr<QRhiTexture>& texture : m_rows) {
        texture = GpuContext::created(
            gpu.rhi.newTexture(QRhiTexture::RGBA32F, {posesWide, rows}, 1, QRhiTexture::RenderTarget));
        attachments.emplace_back(texture.get());
    }
    QRhiTextureRenderTargetDescription description;
    description.setColorAttachments(attachments.begin(), attachments.end());
    QRhiTextureRenderTarget* target = gpu.rhi.newTextureRenderTarget(description);
    m_pass.reset(target->newCompatibleRenderPassDescriptor());
    target->setRenderPassDescriptor(m_pass.get());
    m_target = GpuContext::created(target);
}

void PosingPass::prepare(const GpuContext& gpu, const Preview& preview, ViewUniforms uniforms, int instances,
                         SharedTextures& textures)
{
    using Binding = QRhiShaderResourceBinding;
    const auto rows = static_cast<int>(instances * preview.bake()->manifest.elements / posesWide + 1);
    // Some room to spare saves making them again as the camera moves.
    if (!m_target || m_target->pixelSize().height() < rows || m_target->pixelSize().height() > 2 * rows + 1)
        createTarget(gpu, rows + rows / 8);
    uniforms.crowd.y = static_cast<float>(instances);
    uniforms.upload(gpu, m_uniforms);
    if (!m_sampler)
        m_sampler = gpu.exactSampler();
    std::vector entries{Binding::uniformBuffer(0, Binding::FragmentStage, m_uniforms.get())};
    for (const auto& [binding, texture] : textures)
        entries.push_back(Binding::sampledTexture(binding, Binding::FragmentStage, texture, m_sampler.get()));
    QRhiShaderResourceBindings* bindings = gpu.rhi.newShaderResourceBindings();
    bindings->setBindings(entries.begin(), entries.end());
    m_bindings = GpuContext::created(bindings);
    if (std::exchange(m_shader, preview.posingFragmentShader) != preview.posingFragmentShader || !m_pipeline) {
        std::unique_ptr<QRhiGraphicsPipeline> pipeline =
            newPipeline(gpu.rhi, *m_target, preview.posingVertexShader, m_shader, false);
        pipeline->setDepthTest(false);
        pipeline->setDepthWrite(false);
        pipeline->setTargetBlends({{}, {}, {}});
        pipeline->setShaderResourceBindings(bindings);
        m_pipeline = GpuContext::created(pipeline.release());
    }
    m_pipeline->setShaderResourceBindings(bindings);
    for (int row = 0; std::cmp_less(row, m_rows.size()); ++row)
        textures[firstPoseBinding + row] = m_rows[row].get();
}

void PosingPass::run(QRhiCommandBuffer& commands) const
{
    commands.beginPass(m_target.get(), Qt::black, {1, 0});
    commands.setGraphicsPipeline(m_pipeline.get());
    commands.setViewport({0, 0, posesWide, static_cast<float>(m_target->pixelSize().height())});
    commands.setShaderResources(m_bindings.get());
    commands.draw(3);
    commands.endPass();
}

std::size_t PosingPass::bytes() const
{
    return m_target ? m_rows.size() * sizeof(Vec4) * posesWide * m_target->pixelSize().height() : 0;
}

} // namespace boneless
