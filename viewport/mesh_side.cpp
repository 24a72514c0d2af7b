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

void MeshSide::link(const GpuContext& gpu, const QRhiRenderTarget& target, const QShader& vertex,
                    const QShader& fragment)
{
    using Binding = QRhiShaderResourceBinding;
    if (std::exchange(m_shader, vertex) != vertex)
        m_pipelines.clear();
    if (!m_exactSampler)
        m_exactSampler = gpu.exactSampler();
    m_bindings.clear();
    for (int index = -1; index < materials->count(); ++index) {
        std::vector<Binding> entries = materials->bindings(index);
        entries.push_back(Binding::uniformBuffer(0, Binding::VertexStage | Binding::FragmentStage, uniforms.get()));
        for (int table = 0; table < 2; ++table)
            entries.push_back(
                Binding::sampledTexture(2 + table, Binding::VertexStage, tables[table].get(), m_exactSampler.get()));
        QRhiShaderResourceBindings* bindings = gpu.rhi.newShaderResourceBindings();
        bindings->setBindings(entries.begin(), entries.end());
        m_bindings.push_back(GpuContext::created(bindings));

        const Material& material = materials->material(index);
        const bool blended = material.alphaMode == AlphaMode::Blend;
        if (std::unique_ptr<QRhiGraphicsPipeline>& pipeline = m_pipelines[{material.twoSided, blended}]; !pipeline) {
            pipeline = newPipeline(gpu.rhi, target, vertex, fragment, blended);
            pipeline->setCullMode(material.twoSided ? QRhiGraphicsPipeline::None : QRhiGraphicsPipeline::Back);
            pipeline->setVertexInputLayout(GpuMesh::layout());
            pipeline->setShaderResourceBindings(bindings);
            pipeline = GpuContext::created(pipeline.release());
        }
    }
    for (const auto& [kind, pipeline] : m_pipelines)
        pipeline->setShaderResourceBindings(m_bindings.front().get());
}

void MeshSide::draw(QRhiCommandBuffer& commands, const QRhiViewport& area, std::size_t lod, int instances) const
{
    for (const bool blended : {false, true}) {
        for (const GpuMesh::Range& range : mesh->ranges(lod)) {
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

void MeshSide::setSkinnedMesh(const GpuContext& gpu, const Model& model, const Mesh& shape,
                              std::span<const Index> origins, std::span<const Vec2> paintUvs,
                              std::span<const std::vector<Submesh>> levels)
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
    mesh = std::make_unique<GpuMesh>(gpu, shape, data, levels);
    tables = {};
    gpu.fillTable(tables[1], std::move(table));
    poseSkinnedMesh(gpu, model, shape, origins, model.stateAt({}), true);
}

void MeshSide::poseSkinnedMesh(const GpuContext& gpu, const Model& model, const Mesh& shape,
                               std::span<const Index> origins, const RigState& state, bool force)
{
    gpu.fillTable(tables[0], paletteOf(state.bones));
    if (model.kinds().isSkinningAlone() && !force)
        return;
    Pose pose;
    if (model.kinds().dualQuaternions)
        model.pose(state, Normals::Tangent, pose);
    else
        model.deform(state, Normals::Tangent, pose);
    mesh->setPose(
        gpu, shape,
        {gathered(pose.positions, origins), gathered(pose.normals, origins), gathered(pose.tangents, origins)});
}

} // namespace boneless
