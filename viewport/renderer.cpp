#include "viewport/renderer.h"

#include <glm/gtc/type_ptr.hpp>

namespace boneless {
namespace {

struct ViewUniforms {
    Mat4 viewProjection{1};
    Vec4 eye{0};
    Vec4 play{0};
    Vec4 previous{0};
    Vec4 tint{0};
    float time = 0;
    float heatScale = 0;
    Vec2 padding{0};
};

enum LineList : std::uint8_t { GridLines, SkeletonLines, TrackLines };

constexpr auto bothStages = QRhiShaderResourceBinding::VertexStage | QRhiShaderResourceBinding::FragmentStage;

void setUniforms(const GpuContext& gpu, std::unique_ptr<QRhiBuffer>& buffer, const ViewUniforms& uniforms)
{
    gpu.fill(buffer, QRhiBuffer::UniformBuffer, std::as_bytes(std::span(&uniforms, 1)));
}

/// The shader's (clip, start, speed) for a moment when its time is 0. A set time cannot reach the step in which a loop
/// returns to its first frame, so there the clip is played instead.
Vec3 playOf(const Preview& preview, const Moment& moment)
{
    const BakedClip& clip = preview.clips()[moment.clip];
    return moment.seconds > clip.duration ? Vec3(clip.number, -moment.seconds, 1)
                                          : Vec3(clip.number, moment.seconds, 0);
}

RigState sourceState(const Preview& preview, const Playhead& playhead)
{
    const Model& model = preview.model();
    if (playhead.weight < 1)
        return model.blendedState(playhead.fadingOut, playhead.current, playhead.weight);
    const BakedClip& clip = preview.clips()[playhead.current.clip];
    if (playhead.current.seconds > clip.duration && clip.period > clip.duration)
        return model.blendedState(playhead.current, {playhead.current.clip, 0},
                                  (playhead.current.seconds - clip.duration) / (clip.period - clip.duration));
    return model.stateAt(playhead.current);
}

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

Renderer::Renderer(const GpuContext& gpu, QRhiRenderTarget& target, std::shared_ptr<const Preview> preview)
    : m_target(target),
      m_preview(std::move(preview)),
      m_materials(gpu, m_preview->model().source().materials.materials, m_preview->images()),
      m_exactSampler(gpu.exactSampler())
{
    createSource(gpu);
    createBindings(gpu, m_source);
    if (const std::shared_ptr<const Bake>& bake = m_preview->bake()) {
        std::vector<std::vector<Submesh>> levels{bake->mesh.submeshes};
        levels.insert(levels.end(), bake->lods.begin(), bake->lods.end());
        m_baked.shader = m_preview->bakedShader;
        m_baked.tables[0] = gpu.motionTexture(bake->texels);
        m_baked.mesh = std::make_unique<GpuMesh>(
            gpu, bake->mesh, GpuMesh::dataFromUvs(bake->mesh, bake->manifest.channels.firstUvSet), levels);
        createBindings(gpu, m_baked);
    }
    createLines(gpu);
}

void Renderer::createSource(const GpuContext& gpu)
{
    constexpr std::size_t offsetBase = 4096;
    const Model& model = m_preview->model();
    const BoundMesh& bound = model.bound();
    std::vector<GpuMesh::VertexData> data(bound.mesh.vertexCount());
    std::vector<Vec4> influences;
    // Dual quaternions are skinned on the CPU, which a count of zero tells the shader.
    for (std::size_t vertex = 0; vertex < data.size() && !model.kinds().dualQuaternions; ++vertex) {
        data[vertex] = {Vec2(influences.size() % offsetBase, influences.size() / offsetBase),
                        Vec2(bound.influences.of(vertex).size(), 0)};
        for (const Influence& influence : bound.influences.of(vertex))
            influences.emplace_back(influence.bone, influence.weight, 0, 0);
    }
    m_source.shader = m_preview->skeletalShader;
    m_source.mesh = std::make_unique<GpuMesh>(gpu, bound.mesh, data, std::span(&bound.mesh.submeshes, 1));
    gpu.fillTable(m_source.tables[0], paletteOf(model.stateAt({}).bones));
    gpu.fillTable(m_source.tables[1], std::move(influences));

    Pose morphed;
    model.deform(model.stateAt({}), Normals::Tangent, morphed);
    m_source.mesh->setPose(gpu, bound.mesh, morphed);
}

std::unique_ptr<QRhiGraphicsPipeline> Renderer::newPipeline(QRhi& rhi, const QShader& vertex, const QShader& fragment,
                                                            bool blended) const
{
    std::unique_ptr<QRhiGraphicsPipeline> pipeline(rhi.newGraphicsPipeline());
    pipeline->setShaderStages({{QRhiShaderStage::Vertex, vertex}, {QRhiShaderStage::Fragment, fragment}});
    pipeline->setRenderPassDescriptor(m_target.renderPassDescriptor());
    pipeline->setSampleCount(m_target.sampleCount());
    pipeline->setDepthTest(true);
    pipeline->setDepthWrite(!blended);
    QRhiGraphicsPipeline::TargetBlend blend;
    blend.enable = blended;
    blend.srcColor = QRhiGraphicsPipeline::SrcAlpha;
    pipeline->setTargetBlends({blend});
    return pipeline;
}

void Renderer::createBindings(const GpuContext& gpu, Side& side)
{
    setUniforms(gpu, side.uniforms, {});
    for (int index = -1; index < m_materials.count(); ++index) {
        std::vector<QRhiShaderResourceBinding> entries = m_materials.bindings(index);
        entries.push_back(QRhiShaderResourceBinding::uniformBuffer(0, bothStages, side.uniforms.get()));
        for (int table = 0; table < 2 && side.tables[table]; ++table)
            entries.push_back(QRhiShaderResourceBinding::sampledTexture(
                2 + table, QRhiShaderResourceBinding::VertexStage, side.tables[table].get(), m_exactSampler.get()));
        QRhiShaderResourceBindings* bindings = gpu.rhi.newShaderResourceBindings();
        bindings->setBindings(entries.begin(), entries.end());
        side.bindings.push_back(GpuContext::created(bindings));

        const Material& material = m_materials.material(index);
        const bool blended = material.alphaMode == AlphaMode::Blend;
        if (std::unique_ptr<QRhiGraphicsPipeline>& pipeline = side.pipelines[{material.twoSided, blended}]; !pipeline) {
            pipeline = newPipeline(gpu.rhi, side.shader, m_preview->surfaceShader, blended);
            pipeline->setCullMode(material.twoSided ? QRhiGraphicsPipeline::None : QRhiGraphicsPipeline::Back);
            pipeline->setVertexInputLayout(GpuMesh::layout());
            pipeline->setShaderResourceBindings(bindings);
            pipeline = GpuContext::created(pipeline.release());
        }
    }
}

void Renderer::createLines(const GpuContext& gpu)
{
    QRhiShaderResourceBindings* bindings = gpu.rhi.newShaderResourceBindings();
    bindings->setBindings({QRhiShaderResourceBinding::uniformBuffer(0, bothStages, m_source.uniforms.get())});
    m_lineBindings = GpuContext::created(bindings);
    QRhiVertexInputLayout layout;
    layout.setBindings({{sizeof(LineVertex)}});
    layout.setAttributes({{0, 0, QRhiVertexInputAttribute::Float3, offsetof(LineVertex, position)},
                          {0, 1, QRhiVertexInputAttribute::Float4, offsetof(LineVertex, color)}});
    for (const bool inFront : {false, true}) {
        std::unique_ptr<QRhiGraphicsPipeline> pipeline =
            newPipeline(gpu.rhi, m_preview->lineVertexShader, m_preview->lineFragmentShader, true);
        pipeline->setTopology(QRhiGraphicsPipeline::Lines);
        pipeline->setDepthTest(!inFront);
        pipeline->setVertexInputLayout(layout);
        pipeline->setShaderResourceBindings(bindings);
        (inFront ? m_frontLines : m_groundLines) = GpuContext::created(pipeline.release());
    }
}

void Renderer::poseSource(const GpuContext& gpu, const RigState& state)
{
    const Model& model = m_preview->model();
    gpu.fillTable(m_source.tables[0], paletteOf(state.bones));
    if (model.kinds().isSkinningAlone())
        return;
    Pose pose;
    if (model.kinds().dualQuaternions)
        model.pose(state, Normals::Tangent, pose);
    else
        model.deform(state, Normals::Tangent, pose);
    m_source.mesh->setPose(gpu, model.bound().mesh, pose);
}

void Renderer::measureErrors(const GpuContext& gpu, const RigState& state, const Playhead& playhead)
{
    const auto framesOf = [&](const Moment& moment) {
        return framesAt(m_preview->clips()[moment.clip], moment.seconds);
    };
    Pose truth;
    Pose decoded;
    m_preview->model().pose(state, Normals::None, truth);
    m_preview->player().crossFade(framesOf(playhead.fadingOut), framesOf(playhead.current), playhead.weight,
                                  Normals::None, decoded);
    std::vector<float> errors(truth.positions.size());
    std::ranges::transform(truth.positions, decoded.positions, errors.begin(),
                           [](const Vec3& a, const Vec3& b) { return glm::distance(a, b); });
    m_baked.mesh->setErrors(gpu, errors);
}

void Renderer::prepare(const GpuContext& gpu, const Camera& camera, const Playhead& playhead,
                       const ViewOptions& options)
{
    m_options = options;
    const RigState state = sourceState(*m_preview, playhead);
    poseSource(gpu, state);

    const QSizeF size = m_target.pixelSize();
    ViewUniforms source;
    source.viewProjection =
        glm::make_mat4(gpu.rhi.clipSpaceCorrMatrix().constData()) *
        camera.viewProjection(static_cast<float>(size.width() / size.height() / (isSplit() ? 2 : 1)));
    source.eye = Vec4(camera.position(), 0);
    if (m_baked.mesh) {
        ViewUniforms baked = source;
        baked.play = Vec4(playOf(*m_preview, playhead.current), playhead.weight);
        baked.previous = Vec4(playOf(*m_preview, playhead.fadingOut), 0);
        if (options.mode == ViewMode::HeatMap) {
            baked.heatScale = static_cast<float>(1 / m_preview->heatRange());
            measureErrors(gpu, state, playhead);
        } else if (options.mode == ViewMode::Overlay) {
            // The source shows only where it stands clear of the bake.
            source.tint = Vec4(1, 0.45, 0.1, 1);
            source.eye.w = 4e-4F * camera.distance();
        }
        setUniforms(gpu, m_baked.uniforms, baked);
    }
    setUniforms(gpu, m_source.uniforms, source);

    std::vector<LineVertex> lines;
    addGrid(camera, lines);
    m_lineStarts[SkeletonLines] = lines.size();
    if (options.showSkeleton)
        addSkeleton(m_preview->model(), state, lines);
    m_lineStarts[TrackLines] = lines.size();
    if (m_baked.mesh)
        addTracks(*m_preview->bake(), playhead, lines);
    m_lineStarts.back() = lines.size();
    gpu.fill(m_lines, QRhiBuffer::VertexBuffer, std::as_bytes(std::span(lines)));
}

void Renderer::drawSide(QRhiCommandBuffer& commands, const Side& side, const QRhiViewport& area, std::size_t lod) const
{
    for (const bool blended : {false, true}) {
        for (const GpuMesh::Range& range : side.mesh->ranges(lod)) {
            const Material& material = m_materials.material(range.material);
            if ((material.alphaMode == AlphaMode::Blend) != blended)
                continue;
            commands.setGraphicsPipeline(side.pipelines.at({material.twoSided, blended}).get());
            commands.setViewport(area);
            commands.setShaderResources(side.bindings[range.material + 1].get());
            side.mesh->bind(commands);
            commands.drawIndexed(range.count, 1, range.firstIndex);
        }
    }
}

void Renderer::drawLines(QRhiCommandBuffer& commands, std::size_t list, const QRhiViewport& area) const
{
    if (m_lineStarts[list + 1] == m_lineStarts[list])
        return;
    commands.setGraphicsPipeline(list == GridLines ? m_groundLines.get() : m_frontLines.get());
    commands.setViewport(area);
    commands.setShaderResources();
    const QRhiCommandBuffer::VertexInput input(m_lines.get(), 0);
    commands.setVertexInput(0, 1, &input);
    commands.draw(m_lineStarts[list + 1] - m_lineStarts[list], 1, m_lineStarts[list]);
}

void Renderer::draw(QRhiCommandBuffer& commands)
{
    const int wholeWidth = m_target.pixelSize().width();
    const auto width = static_cast<float>(isSplit() ? wholeWidth / 2 : wholeWidth);
    const auto height = static_cast<float>(m_target.pixelSize().height());
    const QRhiViewport left(0, 0, width, height);
    const QRhiViewport right(isSplit() ? width : 0, 0, width, height);

    if (!m_baked.mesh || m_options.mode != ViewMode::HeatMap)
        drawSide(commands, m_source, left, 0);
    if (m_baked.mesh)
        drawSide(commands, m_baked, right, m_options.lod);
    drawLines(commands, GridLines, left);
    if (isSplit())
        drawLines(commands, GridLines, right);
    drawLines(commands, SkeletonLines, left);
    drawLines(commands, TrackLines, right);
}

} // namespace boneless
