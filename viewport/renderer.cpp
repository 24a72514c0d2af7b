#include "viewport/renderer.h"

#include "core/bake/paint/channel_map.h"
#include "core/codegen/parts_code.h"

#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace boneless {
namespace {

struct ViewUniforms {
    Mat4 viewProjection{1};
    Vec4 eye{0};
    Vec4 play{0};
    Vec4 previous{0};
    Vec4 trigger{0};
    Vec4 tint{0};
    Vec4 ownColors{1};
    float time = 0;
    float heatScale = 0;
    float markStyle = 0;
    float crowdClips = 0;
    Vec4 fieldSpacing{0};
    std::array<float, limits::parameters> parameters{};
    std::array<Vec4, limits::layers> hidden{};
};

enum LineList : std::uint8_t { GridLines, SkeletonLines, BakeLines };

void setUniforms(const GpuContext& gpu, MeshSide& side, const ViewUniforms& uniforms)
{
    gpu.fill(side.uniforms, QRhiBuffer::UniformBuffer, std::as_bytes(std::span(&uniforms, 1)));
}

/// The shader's (clip, start, speed) for a moment. A set time cannot reach the step in which a loop returns to its
/// first frame, so there the clip is played instead.
Vec3 playOf(const BakedClip& clip, double seconds, double clock)
{
    return seconds > clip.duration ? Vec3(clip.number, clock - seconds, 1) : Vec3(clip.number, seconds, 0);
}

void describeInstance(const Preview& preview, const ViewState& state, ViewUniforms& uniforms)
{
    const Bake& bake = *preview.bake();
    const auto& [current, fadingOut, weight, clock, triggered] = state.playhead;
    uniforms.time = static_cast<float>(clock);
    uniforms.play = Vec4(playOf(preview.clips()[current.clip], current.seconds, clock), weight);
    uniforms.previous = Vec4(playOf(preview.clips()[fadingOut.clip], fadingOut.seconds, clock), 0);
    uniforms.trigger = Vec4(triggered.clip, triggered.seconds, 0, 0);
    uniforms.markStyle = static_cast<float>(state.marks.style());
    std::ranges::copy(preview.inputsAt(state.playhead, state.instance).parameters, uniforms.parameters.begin());
    std::ranges::transform(state.instance.hiddenZones, uniforms.hidden.begin(),
                           [](ZoneMask mask) { return Vec4(mask & 0xFFFFU, mask >> 16U, 0, 0); });
    if (state.options.mode == ViewMode::Field && state.options.isCrowd && !traitsOf(bake.manifest.mode).keepsSkeleton &&
        !bake.accuracy.frameErrors.empty())
        uniforms.crowdClips = static_cast<float>(preview.model().clips().size());
}

} // namespace

Field::Field(const Bounds& rest, const Bounds& moving, const ViewOptions& options)
{
    if (options.mode != ViewMode::Field)
        return;
    side = static_cast<int>(std::ceil(std::sqrt(options.instances)));
    const Vec3 extent = glm::mix(rest.max - rest.min, moving.max - moving.min, 0.15F);
    spacing = Vec3(1.1F * std::max(extent.x, extent.z));
}

void Renderer::setPreview(const GpuContext& gpu, const std::shared_ptr<const Preview>& preview)
{
    if (preview == m_preview)
        return;
    const std::shared_ptr<const Preview> earlier = std::exchange(m_preview, preview);
    const Model& model = *preview->sourceModel();
    const auto materialsOf = [&](const Source& source) {
        return std::make_shared<GpuMaterials>(gpu, source.materials.materials, preview->imagesOf(source));
    };
    if (!earlier || &earlier->sourceModel()->source() != &model.source())
        m_source.materials = materialsOf(model.source());
    if (&model.source() == &preview->model().source())
        m_baked.materials = m_source.materials;
    else if (!earlier || &earlier->model().source() != &preview->model().source())
        m_baked.materials = materialsOf(preview->model().source());

    if (!earlier || earlier->sourceModel() != preview->sourceModel()) {
        const Mesh& mesh = model.bound().mesh;
        m_sourceVertices.resize(mesh.vertexCount());
        std::iota(m_sourceVertices.begin(), m_sourceVertices.end(), 0);
        m_source.setSkinnedMesh(gpu, model, mesh, m_sourceVertices, {}, std::span(&mesh.submeshes, 1));
        setUniforms(gpu, m_source, {});
        m_source.link(gpu, m_target, preview->skeletalShader, preview->surfaceShader);
    }
    if (!earlier)
        createLines(gpu);
    m_baked.mesh.reset();
    m_crowd.reset();
    if (preview->bake())
        setBake(gpu, *preview->bake());
}

void Renderer::setBake(const GpuContext& gpu, const Bake& bake)
{
    const std::vector<std::vector<Submesh>> levels = levelsOf(bake);
    m_restBounds = Bounds::of(bake.mesh.positions);
    const ChannelPlan& channels = bake.manifest.channels;
    if (traitsOf(bake.manifest.mode).keepsSkeleton) {
        m_uploadedMotion = {};
        m_baked.setSkinnedMesh(
            gpu, m_preview->model(), bake.mesh, bake.origins,
            channels.paintUvSets > 0 ? bake.mesh.uvSets[channels.firstUvSet] : std::span<const Vec2>(), levels);
    } else {
        m_baked.mesh =
            std::make_unique<GpuMesh>(gpu, bake.mesh, GpuMesh::dataFromUvs(bake.mesh, channels.firstUvSet), levels);
        setTexture(gpu, bake);
        m_baked.tables[1].reset();
        gpu.fillTable(m_baked.tables[1], partsCode(bake.manifest, PartNumbers::FromTable).table);
    }
    setUniforms(gpu, m_baked, {});
    m_baked.link(gpu, m_target, m_preview->bakedShader, m_preview->surfaceShader);
}

/// After a change to the paint alone, only the rows of its tables go to the GPU.
void Renderer::setTexture(const GpuContext& gpu, const Bake& bake)
{
    const Manifest& manifest = bake.manifest;
    const auto rowOf = [&](std::size_t texel) { return static_cast<int>(texel / manifest.width); };
    if (!m_uploadedMotion.isSameAs(bake.motion) ||
        m_baked.tables[0]->pixelSize() != QSize(manifest.width, manifest.height))
        m_baked.tables[0] = gpu.motionTexture(*bake.texture());
    else if (!bake.paintTables.bytes.empty())
        gpu.updateRows(*m_baked.tables[0], bake.textureRows(rowOf(manifest.paint.digitRows.firstTexel),
                                                            rowOf(manifest.usedTexels() - 1) + 1));
    m_uploadedMotion = bake.motion;
}

void Renderer::createLines(const GpuContext& gpu)
{
    QRhiVertexInputLayout layout;
    layout.setBindings({{sizeof(LineVertex)}});
    layout.setAttributes({{0, 0, QRhiVertexInputAttribute::Float3, offsetof(LineVertex, position)},
                          {0, 1, QRhiVertexInputAttribute::Float4, offsetof(LineVertex, color)}});
    for (const bool inFront : {false, true}) {
        // On OpenGL, Qt 6.4 leaves a pipeline's uniforms unset if it shares its bindings with the one drawn before it.
        QRhiShaderResourceBindings* bindings = gpu.rhi.newShaderResourceBindings();
        bindings->setBindings({QRhiShaderResourceBinding::uniformBuffer(0, QRhiShaderResourceBinding::VertexStage,
                                                                        m_source.uniforms.get())});
        m_lineBindings[inFront ? 1 : 0] = GpuContext::created(bindings);
        std::unique_ptr<QRhiGraphicsPipeline> pipeline =
            newPipeline(gpu.rhi, m_target, m_preview->lineVertexShader, m_preview->lineFragmentShader, true);
        pipeline->setTopology(QRhiGraphicsPipeline::Lines);
        pipeline->setDepthTest(!inFront);
        pipeline->setVertexInputLayout(layout);
        pipeline->setShaderResourceBindings(bindings);
        (inFront ? m_frontLines : m_groundLines) = GpuContext::created(pipeline.release());
    }
}

void Renderer::prepareBake(const GpuContext& gpu, ViewState& state)
{
    const Bake& bake = *m_preview->bake();
    const Model& model = m_preview->model();
    m_baked.mesh->updateMarks(gpu, state.marks);
    if (showsWireframe())
        m_baked.prepareWireframe(gpu, m_target, m_preview->surfaceShader, [&] { return levelsOf(bake); });
    if (traitsOf(bake.manifest.mode).keepsSkeleton)
        m_baked.poseSkinnedMesh(gpu, model, bake.mesh, bake.origins, m_preview->ownState(state.playhead), false);
    else if (!state.partValues.empty())
        gpu.fillTable(m_baked.tables[1], std::exchange(state.partValues, {}));
    if (m_options.mode != ViewMode::HeatMap || !storesFrames(bake.manifest.mode))
        return;
    Pose truth;
    model.pose(m_preview->ownState(state.playhead), Normals::None, truth);
    std::vector<float> errors(bake.origins.size());
    std::ranges::transform(
        bake.origins, m_preview->bakedPositions(state.playhead, nullptr), errors.begin(),
        [&](Index origin, const Vec3& decoded) { return glm::distance(truth.positions[origin], decoded); });
    m_baked.mesh->setErrors(gpu, errors);
}

void Renderer::countInstances(const GpuContext& gpu, const ViewState& state)
{
    const bool isField = m_options.mode == ViewMode::Field;
    m_cost = {isField && m_options.isCrowd && m_options.isSkeletal && m_preview->hasSkeletalRival(),
              isField ? m_options.instances : 1};
    if (m_cost.isSkeletal && !m_crowd)
        m_crowd = std::make_unique<SkeletalCrowd>(gpu, *m_preview, m_baked.materials);
    m_cost.drawn = std::min(
        {m_cost.wanted, state.affordableInstances, m_cost.isSkeletal ? m_crowd->capacity(gpu.rhi) : m_cost.wanted});
    m_cost.drawCalls = static_cast<int>(m_baked.mesh->ranges(m_options.lod).size());
    m_cost.bytes = m_cost.isSkeletal ? m_crowd->bytes(m_cost.wanted) : m_preview->bake()->manifest.textureBytes();
}

void Renderer::prepare(const GpuContext& gpu, const Camera& camera, ViewState& state,
                       std::span<const LineVertex> toolLines)
{
    m_options = state.options;
    const Model& model = *m_preview->sourceModel();
    const RigState rig = showsSource() || m_options.showSkeleton ? m_preview->sourceState(state.playhead) : RigState();
    if (showsSource())
        m_source.poseSkinnedMesh(gpu, model, model.bound().mesh, m_sourceVertices, rig, false);

    const QSizeF size = m_target.pixelSize();
    ViewUniforms source;
    source.viewProjection =
        glm::make_mat4(gpu.rhi.clipSpaceCorrMatrix().constData()) *
        camera.viewProjection(static_cast<float>(size.width() / size.height() / (isSplit() ? 2 : 1)));
    source.eye = Vec4(camera.position(), 0);
    if (m_baked.mesh) {
        prepareBake(gpu, state);
        countInstances(gpu, state);
        ViewUniforms baked = source;
        baked.fieldSpacing = Vec4(Field(m_restBounds, m_preview->bake()->manifest.bounds, m_options).spacing,
                                  m_preview->model().bound().bones.size());
        describeInstance(*m_preview, state, baked);
        baked.ownColors = ownColorChannels(m_preview->bake()->manifest.paint.rig);
        if (&model == &m_preview->model())
            source.ownColors = baked.ownColors;
        if (m_options.mode == ViewMode::HeatMap) {
            baked.heatScale = static_cast<float>(1 / m_preview->heatRange());
        } else if (m_options.mode == ViewMode::Overlay) {
            // The source shows only where it stands clear of the bake.
            source.tint = Vec4(1, 0.45, 0.1, 1);
            source.eye.w = 4e-4F * camera.distance();
        }
        setUniforms(gpu, m_cost.isSkeletal ? m_crowd->side() : m_baked, baked);
        if (m_cost.isSkeletal) {
            QElapsedTimer posing;
            posing.start();
            m_crowd->pose(gpu, m_target, *m_preview, m_cost.drawn, state.playhead.clock);
            m_cost.poseMilliseconds = static_cast<double>(posing.nsecsElapsed()) / 1e6;
        }
    }
    setUniforms(gpu, m_source, source);

    std::vector<LineVertex> lines;
    addGrid(camera, lines);
    m_lineStarts[SkeletonLines] = lines.size();
    if (m_options.showSkeleton)
        addSkeleton(model, rig, lines);
    m_lineStarts[BakeLines] = lines.size();
    if (m_baked.mesh)
        addTracks(*m_preview->bake(), state.playhead, m_preview->inputsAt(state.playhead, state.instance), lines);
    lines.insert(lines.end(), toolLines.begin(), toolLines.end());
    m_lineStarts.back() = lines.size();
    gpu.fill(m_lines, QRhiBuffer::VertexBuffer, std::as_bytes(std::span(lines)));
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
    if (showsSource())
        m_source.draw(commands, left, 0, 1);
    if (m_baked.mesh)
        (m_cost.isSkeletal ? m_crowd->side() : m_baked).draw(commands, right, m_options.lod, m_cost.drawn);
    if (showsWireframe())
        m_baked.drawWireframe(commands, right, m_options.lod);
    drawLines(commands, GridLines, left);
    if (isSplit())
        drawLines(commands, GridLines, right);
    drawLines(commands, SkeletonLines, left);
    drawLines(commands, BakeLines, right);
}

} // namespace boneless
