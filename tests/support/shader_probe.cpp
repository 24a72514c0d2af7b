#include "tests/support/shader_probe.h"

#include "core/codegen/shader_code.h"
#include "core/codegen/template.h"
#include "tests/support/testing.h"
#include "viewport/compat/rhi_backends.h"
#include "viewport/gpu_mesh.h"
#include "viewport/shader_compiler.h"

namespace boneless {
namespace {

struct ProbeUniforms {
    Vec4 play;
    Vec4 previous;
    /// The time, the number of vertices, and the two halves of the mask.
    Vec4 scalars;
    Vec4 triggerAndSeed;
    /// The number given, and their values.
    Vec4 parameters;
};

QShader probeShader(const QString& file, QShader::Stage stage, const QString& library = {})
{
    const QString wind = library.contains("asset_wind_at(")
                             ? "self.wind = asset_wind_at(vec4(1, 0, 0, 0.5), vec3(0), vec3(1, 0, 0), vec3(0, 1, 0), "
                               "vec3(0, 0, 1), probe.scalars.x);"
                             : "";
    return compileShader(
        fillTemplate(readFile(repositoryFile("tests/support/" + file)), {{"LIBRARY", library}, {"WIND", wind}}), stage);
}

} // namespace

ShaderProbe::ShaderProbe(QRhi::Implementation api)
{
    if (api == QRhi::Vulkan) {
        QRhiVulkanInitParams parameters;
        parameters.inst = &m_vulkan;
        m_rhi.reset(m_vulkan.create() ? QRhi::create(api, &parameters) : nullptr);
    } else {
        QRhiGles2InitParams parameters;
        m_surface.reset(QRhiGles2InitParams::newFallbackSurface());
        parameters.fallbackSurface = m_surface.get();
        m_rhi.reset(QRhi::create(api, &parameters));
    }
}

/// Each vertex is drawn as a point three times, into rows of 256: its position, its normal and its tangent.
Pose ShaderProbe::run(const Bake& bake, const Vec4& play, const Vec4& previous, float time,
                      const ProbeInstance& instance) const
{
    using Binding = QRhiShaderResourceBinding;
    const auto count = static_cast<int>(bake.mesh.vertexCount());
    const int rows = 3 * count / 256 + 1;
    const GpuContext gpu{*m_rhi, *m_rhi->nextResourceUpdateBatch()};
    const GpuMesh mesh(gpu, bake.mesh, GpuMesh::dataFromUvs(bake.mesh, bake.manifest.channels.firstUvSet));
    const auto motion = gpu.motionTexture(*bake.texture());
    const auto sampler = gpu.exactSampler();
    std::array uniforms{ProbeUniforms{play,
                                      previous,
                                      {time, count, instance.hidden % 65536, instance.hidden / 65536},
                                      Vec4(instance.trigger, instance.seed),
                                      Vec4(instance.parameters.size(), 0, 0, 0)}};
    std::ranges::copy(instance.parameters, &uniforms[0].parameters.y);
    std::unique_ptr<QRhiBuffer> buffer;
    gpu.fill(buffer, QRhiBuffer::UniformBuffer, std::as_bytes(std::span(uniforms)));

    const auto output = GpuContext::created(m_rhi->newTexture(
        QRhiTexture::RGBA32F, {256, rows}, 1, QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource));
    const std::unique_ptr<QRhiTextureRenderTarget> target(m_rhi->newTextureRenderTarget({output.get()}));
    const std::unique_ptr<QRhiRenderPassDescriptor> pass(target->newCompatibleRenderPassDescriptor());
    target->setRenderPassDescriptor(pass.get());
    const std::unique_ptr<QRhiShaderResourceBindings> bindings(m_rhi->newShaderResourceBindings());
    bindings->setBindings({Binding::uniformBuffer(0, Binding::VertexStage, buffer.get()),
                           Binding::sampledTexture(1, Binding::VertexStage, motion.get(), sampler.get())});
    const std::unique_ptr<QRhiGraphicsPipeline> pipeline(m_rhi->newGraphicsPipeline());
    pipeline->setShaderStages(
        {{QRhiShaderStage::Vertex,
          probeShader("probe.vert", QShader::VertexStage, shaderCode(bake.manifest, ShadingLanguage::Glsl, "asset"))},
         {QRhiShaderStage::Fragment, probeShader("probe.frag", QShader::FragmentStage)}});
    pipeline->setTopology(QRhiGraphicsPipeline::Points);
    pipeline->setVertexInputLayout(GpuMesh::layout());
    pipeline->setShaderResourceBindings(bindings.get());
    pipeline->setRenderPassDescriptor(pass.get());
    QRhiCommandBuffer* commands = nullptr;
    if (!target->create() || !bindings->create() || !pipeline->create() ||
        m_rhi->beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
        return {};

    commands->beginPass(target.get(), Qt::black, {1, 0}, &gpu.uploads);
    commands->setGraphicsPipeline(pipeline.get());
    commands->setViewport({0, 0, 256, static_cast<float>(rows)});
    commands->setShaderResources();
    mesh.bind(*commands);
    commands->draw(count, 3);
    QRhiReadbackResult result;
    QRhiResourceUpdateBatch* readback = m_rhi->nextResourceUpdateBatch();
    readback->readBackTexture(output.get(), &result);
    commands->endPass(readback);
    m_rhi->endOffscreenFrame();

    const std::span values(reinterpret_cast<const Vec4*>(result.data.constData()), result.data.size() / sizeof(Vec4));
    const auto third = [&](int index) {
        return std::vector<Vec3>(values.begin() + index * count, values.begin() + (index + 1) * count);
    };
    return {third(0), third(1), third(2)};
}

} // namespace boneless
