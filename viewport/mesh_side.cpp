#include "viewport/mesh_side.h"

namespace boneless {
namespace {

std::vector<Vec4> paletteOf(std::span<const Affine> bones)
{
    std::vector<Vec4> rows;
    for (const Affine& bone : bones) {
        const glm::mat3x4 transposed = glm::transpose(bone);
        rows.insert(rows.end(), {transposed[0], transposed[1], transposed[2]});
    }
    return rows;
}

} // namespace

std::unique_ptr<QRhiGraphicsPipeline> newPipeline(QRhi& rhi, const QRhiRenderTarget& target, const QShader& vertex,
                                                  const QShader& fragment, bool blended)
{
    std::unique_ptr<QRhiGraphicsPipeline> pipeline(rhi.newGraphicsPipeline());
    pipeline->setShaderStages({{QRhiShaderStage::Vertex, vertex}, {QRhiShaderStage::Fragment, fragment}});
    pipeline->setRenderPassDescriptor(target.renderPassDescriptor());
    pipeline->setSampleCount(target.sampleCount());
    pipeline->setDepthTest(true);
    pipeline->setDepthWrite(!blended);
    QRhiGraphicsPipeline::TargetBlend blend;
    blend.enable = blended;
    blend.srcColor = QRhiGraphicsPipeline::SrcAlpha;
    pipeline->setTargetBlends({blend});
    return pipeline;
}

std::unique_ptr<QRhiShaderResourceBindings> MeshSide::newBindings(const GpuContext& gpu, int material) const
{
    using Binding = QRhiShaderResourceBinding;
    std::vector<Binding> entries = materials->bindings(material);
    entries.insert(entries.end(), lighting.begin(), lighting.end());
    entries.push_back(Binding::uniformBuffer(0, Binding::VertexStage | Binding::FragmentStage, uniforms.get()));
    for (const auto& [binding, texture] : textures)
        entries.push_back(Binding::sampledTexture(binding, Binding::VertexStage, texture, m_exactSampler.get()));
    QRhiShaderResourceBindings* bindings = gpu.rhi.newShaderResourceBindings();
    bindings->setBindings(entries.begin(), entries.end());
    return GpuContext::created(bindings);
}

void MeshSide::link(const GpuContext& gpu, const QRhiRenderTarget& target, const QShader& vertex,
                    const QShader& fragment)
{
    const bool hasOtherLayout = std::exchange(m_textureCount, textures.size()) != textures.size();
    if (std::exchange(m_shaders, {vertex, fragment}) != std::pair(vertex, fragment) || hasOtherLayout) {
        m_pipelines.clear();
        m_wirePipeline.reset();
    }
    m_wireBindings.reset();
    if (!m_exactSampler)
        m_exactSampler = gpu.exactSampler();
    m_bindings.clear();
    for (int index = -1; index < materials->count(); ++index) {
        m_bindings.push_back(newBindings(gpu, index));
        const Material& material = materials->material(index);
        const bool blended = material.alphaMode == AlphaMode::Blend;
        if (std::unique_ptr<QRhiGraphicsPipeline>& pipeline = m_pipelines[{material.twoSided, blended}]; !pipeline) {
            pipeline = newPipeline(gpu.rhi, target, vertex, fragment, blended);
            pipeline->setCullMode(material.twoSided || m_isCaster ? QRhiGraphicsPipeline::None
                                                                  : QRhiGraphicsPipeline::Back);
            pipeline->setVertexInputLayout(GpuMesh::layout());
            // The faces step back, so that a wireframe lies on them.
            pipeline->setDepthBias(1);
            pipeline->setSlopeScaledDepthBias(1);
            pipeline->setShaderResourceBindings(m_bindings.back().get());
            pipeline = GpuContext::created(pipeline.release());
        }
    }
    for (const auto& [kind, pipeline] : m_pipelines)
        pipeline->setShaderResourceBindings(m_bindings.front().get());
}

void MeshSide::draw(QRhiCommandBuffer& commands, const QRhiViewport& area, int instances) const
{
    for (const bool blended : {false, true}) {
        for (const GpuMesh::Range& range : mesh->ranges()) {
            const Material& material = materials->material(range.material);
            if ((material.alphaMode == AlphaMode::Blend) != blended)
                continue;
            commands.setGraphicsPipeline(m_pipelines.at({material.twoSided, blended}).get());
            commands.setViewport(area);
            commands.setShaderResources(m_bindings[range.material + 1].get());
            mesh->bind(commands);
            commands.drawIndexed(range.count, instances, range.firstIndex);
        }
    }
}

MeshSide& MeshSide::shadowCaster()
{
    if (!m_caster)
        m_caster = std::make_unique<MeshSide>();
    m_caster->m_isCaster = true;
    std::tie(m_caster->materials, m_caster->mesh, m_caster->textures) = std::tie(materials, mesh, textures);
    return *m_caster;
}

void MeshSide::prepareWireframe(const GpuContext& gpu, const QRhiRenderTarget& target, const QShader& fragment)
{
    if (!mesh->hasEdges())
        mesh->createEdges(gpu);
    if (!m_wireBindings)
        m_wireBindings = newBindings(gpu, -1);
    if (m_wirePipeline) {
        m_wirePipeline->setShaderResourceBindings(m_wireBindings.get());
        return;
    }
    // The surface's shader only says where a line shows. The line darkens what lies there.
    std::unique_ptr<QRhiGraphicsPipeline> pipeline = newPipeline(gpu.rhi, target, m_shaders.first, fragment, true);
    QRhiGraphicsPipeline::TargetBlend darkening;
    darkening.enable = true;
    darkening.srcColor = QRhiGraphicsPipeline::Zero;
    darkening.dstColor = QRhiGraphicsPipeline::ConstantColor;
    pipeline->setTargetBlends({darkening});
    pipeline->setFlags(QRhiGraphicsPipeline::UsesBlendConstants);
    pipeline->setTopology(QRhiGraphicsPipeline::Lines);
    pipeline->setVertexInputLayout(GpuMesh::layout());
    pipeline->setShaderResourceBindings(m_wireBindings.get());
    m_wirePipeline = GpuContext::created(pipeline.release());
}

void MeshSide::drawWireframe(QRhiCommandBuffer& commands, const QRhiViewport& area) const
{
    commands.setGraphicsPipeline(m_wirePipeline.get());
    commands.setViewport(area);
    commands.setBlendConstants(QColor::fromRgbF(0.7F, 0.7F, 0.7F));
    commands.setShaderResources(m_wireBindings.get());
    mesh->bindEdges(commands);
    for (const GpuMesh::Range& range : mesh->ranges())
        commands.drawIndexed(2 * range.count, 1, 2 * range.firstIndex);
}

void MeshSide::setSkinnedMesh(const GpuContext& gpu, const Model& model, const Mesh& shape,
                              std::span<const Index> origins, std::span<const Vec2> paintUvs)
{
    constexpr std::size_t offsetBase = 4096;
    std::vector<GpuMesh::VertexData> data(shape.vertexCount());
    std::vector<Vec4> table;
    for (std::size_t vertex = 0; vertex < data.size(); ++vertex) {
        // Dual quaternions are skinned on the CPU, which a count of zero tells the shader.
        const std::span<const Influence> influences =
            model.kinds().dualQuaternions ? std::span<const Influence>() : model.bound().influences.of(origins[vertex]);
        data[vertex] = {Vec2(table.size() % offsetBase, table.size() / offsetBase), Vec2(influences.size(), 0),
                        paintUvs.empty() ? Vec2(0) : paintUvs[vertex]};
        for (const Influence& influence : influences)
            table.emplace_back(influence.bone, influence.weight, 0, 0);
    }
    mesh = std::make_shared<GpuMesh>(gpu, shape, data);
    m_skinTables = {};
    gpu.fillTable(m_skinTables[1], std::move(table));
    poseSkinnedMesh(gpu, model, shape, origins, model.stateAt({}), true);
    textures = {{2, m_skinTables[0].get()}, {3, m_skinTables[1].get()}};
}

void MeshSide::poseSkinnedMesh(const GpuContext& gpu, const Model& model, const Mesh& shape,
                               std::span<const Index> origins, const RigState& state, bool force)
{
    gpu.fillTable(m_skinTables[0], paletteOf(state.bones));
    if (model.kinds().isSkinningAlone() && !force)
        return;
    Pose pose;
    if (model.kinds().dualQuaternions)
        model.pose(state, Normals::Tangent, pose);
    else
        model.deform(state, Normals::Tangent, pose);
    mesh->setPose(gpu, shape,
                  {gathered(pose.positions, origins), gathered(pose.normals, origins), gathered(pose.tangents, origins),
                   gathered(pose.colors, origins)});
}

} // namespace boneless
