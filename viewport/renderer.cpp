#include "viewport/renderer.h"

#include "core/bake/paint/channel_map.h"
#include "core/codegen/shader_code.h"
#include "viewport/environment.h"

#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace boneless {
namespace {

enum LineList : std::uint8_t { GridLines, SkeletonLines, BakeLines };

} // namespace

void Renderer::setPreview(const GpuContext& gpu, const std::shared_ptr<const Preview>& preview)
{
    if (preview == m_preview)
        return;
    const std::shared_ptr<const Preview> earlier = std::exchange(m_preview, preview);
    const Model& model = *preview->sourceModel();
    const auto materialsOf = [&](const Source& source, const MaterialSet& materials) {
        return std::make_shared<GpuMaterials>(gpu, materials.materials, preview->imagesOf(source));
    };
    m_crowd.reset();
    const bool hasOtherSource = !earlier || earlier->sourceModel() != preview->sourceModel();
    if (!earlier || &earlier->sourceModel()->source() != &model.source())
        m_source.materials = materialsOf(model.source(), model.source().materials);
    const auto setOf = [](const Preview& each) {
        return each.bake() ? &each.bake()->materials() : &each.model().source().materials;
    };
    if (setOf(*preview) == &model.source().materials)
        m_baked.materials = m_source.materials;
    else if (!earlier || setOf(*earlier) != setOf(*preview))
        m_baked.materials = materialsOf(preview->model().source(), *setOf(*preview));

    if (hasOtherSource)
        m_sourceObjects.reset();
    ViewUniforms().upload(gpu, m_source.uniforms);
    if (!earlier) {
        createLines(gpu);
        m_environment = environmentTexture(gpu);
        for (std::unique_ptr<Studio>& studio : m_studios)
            studio = std::make_unique<Studio>(gpu, m_target, *preview, *m_environment);
    }
    m_baked.mesh.reset();
    m_meshChoice.reset();
    if (preview->bake())
        setBake(gpu, *preview->bake());
}

void Renderer::setBake(const GpuContext& gpu, const Bake& bake)
{
    m_restBounds = Bounds::of(bake.mesh.positions);
    setTable(gpu, sharedShaderOf(bake.manifest).table);
    if (!traitsOf(bake.manifest.mode).keepsSkeleton)
        setTexture(gpu, bake);
}

void Renderer::setTable(const GpuContext& gpu, std::vector<Vec4> table)
{
    m_table = std::move(table);
    gpu.fillRows(m_tableRows, m_table);
}

/// All objects show while they are painted on.
void Renderer::setMeshes(const GpuContext& gpu, ViewState& state)
{
    const bool showsAll = state.marks.style() != MarkStyle::None;
    if (std::exchange(m_meshChoice, {{m_options.lod, showsAll}}) == std::pair(m_options.lod, showsAll))
        return;
    const Bake* bake = m_preview->bake().get();
    const Model& model = *m_preview->sourceModel();
    const QStringList shown =
        bake != nullptr && !showsAll && &model == &m_preview->model() ? bake->manifest.objects.shown : QStringList();
    if (std::exchange(m_sourceObjects, shown) != shown) {
        Mesh mesh = model.bound().mesh;
        if (!shown.isEmpty())
            mesh.keepTriangles([&](Index vertex) { return shown.contains(model.objectOf(vertex).name); });
        m_sourceVertices.resize(mesh.vertexCount());
        std::iota(m_sourceVertices.begin(), m_sourceVertices.end(), 0);
        m_source.setSkinnedMesh(gpu, model, mesh, m_sourceVertices, {});
    }
    if (bake == nullptr)
        return;
    const Mesh mesh = drawnMesh(*bake, m_options.lod, showsAll);
    const ChannelPlan& channels = bake->manifest.channels;
    if (traitsOf(bake->manifest.mode).keepsSkeleton)
        m_baked.setSkinnedMesh(gpu, m_preview->model(), mesh, bake->origins,
                               channels.paintUvSets > 0 ? mesh.uvSets[channels.firstUvSet] : std::span<const Vec2>());
    else
        m_baked.mesh = std::make_shared<GpuMesh>(gpu, mesh, GpuMesh::dataFromUvs(mesh, channels.firstUvSet));
    state.marks.invalidate();
}

/// After a change to the paint alone, only the rows of its tables go to the GPU.
void Renderer::setTexture(const GpuContext& gpu, const Bake& bake)
{
    const Manifest& manifest = bake.manifest;
    const auto rowOf = [&](std::size_t texel) { return static_cast<int>(texel / manifest.width); };
    if (!m_uploadedMotion.isSameAs(bake.motion) || m_motion->pixelSize() != QSize(manifest.width, manifest.height))
        m_motion = gpu.motionTexture(*bake.texture());
    else if (!bake.paintTables.bytes.empty())
        gpu.updateRows(*m_motion, bake.textureRows(rowOf(manifest.paint.digitRows.firstTexel),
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

    if (traitsOf(bake.manifest.mode).keepsSkeleton)
        m_baked.poseSkinnedMesh(gpu, model, bake.mesh, bake.origins, m_preview->ownState(state.playhead), false);
    else if (!state.draggedTable.empty())
        setTable(gpu, std::exchange(state.draggedTable, {}));
    if (m_options.mode != ViewMode::HeatMap || !storesFrames(bake.manifest.mode))
        return;
    m_baked.mesh->setErrors(gpu, vertexErrorsOf(model, bake.manifest.mode, m_preview->ownState(state.playhead),
                                                bake.origins, m_preview->bakedPositions(state.playhead, nullptr)));
}

void Renderer::prepareInstances(const GpuContext& gpu, const ViewState& state, const Mat4& viewProjection,
                                const ViewUniforms& uniforms)
{
    const Manifest& manifest = m_preview->bake()->manifest;
    const bool isField = m_options.mode == ViewMode::Field;
    const bool keepsSkeleton = traitsOf(manifest.mode).keepsSkeleton;
    const SharedTextures textures{{2, m_motion.get()}, {3, m_tableRows.get()}};
    m_isPosed = !isField && m_options.posesBones && !manifest.links.empty();
    if (isField && !keepsSkeleton) {
        const bool isSkeletal = m_options.isCrowd && m_options.isSkeletal && m_preview->hasSkeletalRival();
        if (!m_crowd || m_crowd->isSkeletal() != isSkeletal)
            m_crowd = std::make_unique<Crowd>(*m_preview, m_baked.materials, isSkeletal);
        m_cost = m_crowd->prepare(gpu, m_target, *m_studios[1], state, viewProjection, uniforms, textures);
        return;
    }
    m_crowd.reset();
    m_cost = {false, isField ? m_options.instances : 1};
    m_cost.inView = m_cost.drawn = std::min(m_cost.wanted, state.affordableInstances);
    m_cost.drawCalls = static_cast<int>(m_baked.mesh->ranges().size());
    if (!keepsSkeleton) {
        m_baked.textures = textures;
        listInstances(gpu, {}, m_list, m_baked.textures);
    }
    if (m_isPosed)
        m_posing.prepare(gpu, *m_preview, uniforms, 1, m_baked.textures);
    m_studios[1]->light(gpu, m_baked, uniforms, m_isPosed ? m_preview->posedShader : m_preview->bakedShader,
                        m_preview->surfaceShader);
    if (showsWireframe())
        m_baked.prepareWireframe(gpu, m_target, m_preview->surfaceShader);
}

void Renderer::prepare(const GpuContext& gpu, const Camera& camera, ViewState& state,
                       std::span<const LineVertex> toolLines)
{
    m_options = state.options;
    m_isPosed = false;
    setMeshes(gpu, state);
    const Model& model = *m_preview->sourceModel();
    RigState rig = showsSource() || m_options.showSkeleton ? m_preview->sourceState(state.playhead) : RigState();
    rig.facing = camera.axes();
    if (showsSource())
        m_source.poseSkinnedMesh(gpu, model, model.bound().mesh, m_sourceVertices, rig, false);

    const QSizeF size = m_target.pixelSize();
    ViewUniforms source;
    const Mat4 viewProjection =
        camera.viewProjection(static_cast<float>(size.width() / size.height() / (isSplit() ? 2 : 1)));
    source.viewProjection = glm::make_mat4(gpu.rhi.clipSpaceCorrMatrix().constData()) * viewProjection;
    source.eye = Vec4(camera.eye(), 0);
    source.axes = glm::mat2x4(camera.axes());
    const float ground = m_preview->groundHeight();
    const bool hasShadows = m_options.showsGround && (!m_options.isCrowd || m_options.mode != ViewMode::Field);
    m_showsGround = m_options.showsGround && camera.eye().y > ground;
    m_studios[0]->arrange(gpu, camera, ground, model.size(), hasShadows && (isSplit() || !m_baked.mesh), source);
    if (m_baked.mesh) {
        prepareBake(gpu, state);

        ViewUniforms baked = source;
        m_studios[1]->arrange(gpu, camera, ground, model.size(), hasShadows, baked);
        baked.fieldSpacing = Vec4(Field(m_restBounds, m_preview->bake()->manifest.bounds, m_options).spacing,
                                  m_preview->bake()->manifest.elements);
        baked.describeInstance(*m_preview, state);
        std::copy_n(m_table.begin(), std::min(m_table.size(), baked.layoutRows.size()), baked.layoutRows.begin());
        baked.ownColors = ownColorChannels(m_preview->bake()->manifest.paint.rig);
        if (&model == &m_preview->model())
            source.ownColors = baked.ownColors;
        if (m_options.mode == ViewMode::HeatMap) {
            baked.heatScale = static_cast<float>(1 / m_preview->heatRange(state.playhead.current.clip));
        } else if (m_options.mode == ViewMode::Overlay) {
            // The source shows only where it stands clear of the bake.
            source.tint = Vec4(1, 0.45, 0.1, 1);
            source.eye.w = 4e-4F * camera.distance();
        }
        prepareInstances(gpu, state, viewProjection, baked);
    }
    if (showsSource())
        m_studios[0]->light(gpu, m_source, source, m_preview->skeletalShader, m_preview->surfaceShader);
    else
        source.upload(gpu, m_source.uniforms); // The lines read them too.

    std::vector<LineVertex> lines;
    addGrid(camera, ground, lines);
    m_lineStarts[SkeletonLines] = lines.size();
    if (m_options.showSkeleton)
        addSkeleton(model, rig, lines);
    m_lineStarts[BakeLines] = lines.size();
    if (m_baked.mesh)
        addTracks(*m_preview, state, lines);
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

void Renderer::pose(QRhiCommandBuffer& commands, QRhiResourceUpdateBatch& uploads)
{
    commands.resourceUpdate(&uploads);
    if (m_crowd)
        m_crowd->pose(commands);
    else if (m_isPosed)
        m_posing.run(commands);
    m_studios[0]->castShadows(commands, [&](const QRhiViewport& area) { m_source.drawShadow(commands, area, 1); });
    if (!m_baked.mesh)
        return;
    m_studios[1]->castShadows(commands, [&](const QRhiViewport& area) {
        if (m_crowd)
            m_crowd->drawShadows(commands, area);
        else
            m_baked.drawShadow(commands, area, m_cost.drawn);
    });
}

void Renderer::draw(QRhiCommandBuffer& commands)
{
    const int wholeWidth = m_target.pixelSize().width();
    const auto width = static_cast<float>(isSplit() ? wholeWidth / 2 : wholeWidth);
    const auto height = static_cast<float>(m_target.pixelSize().height());
    const QRhiViewport left(0, 0, width, height);
    const QRhiViewport right(isSplit() ? width : 0, 0, width, height);
    if (m_showsGround && (isSplit() || !m_baked.mesh))
        m_studios[0]->drawGround(commands, left);
    if (m_showsGround && m_baked.mesh)
        m_studios[1]->drawGround(commands, right);
    if (showsSource())
        m_source.draw(commands, left, 1);
    if (m_crowd)
        m_crowd->draw(commands, right);
    else if (m_baked.mesh)
        m_baked.draw(commands, right, m_cost.drawn);
    if (showsWireframe())
        m_baked.drawWireframe(commands, right);
    drawLines(commands, GridLines, left);
    if (isSplit())
        drawLines(commands, GridLines, right);
    drawLines(commands, SkeletonLines, left);
    drawLines(commands, BakeLines, right);
}

} // namespace boneless
