#include "viewport/crowd.h"

#include "viewport/shader_compiler.h"

namespace boneless {
namespace {

/// With fewer, posing a LOD's bones takes longer than it saves its vertices.
constexpr std::size_t verticesABone = 8;

Features surfaceFeaturesOf(const Bake& bake, const Mesh& mesh)
{
    Features features{{"CROWD", true},
                      {"COLORS", !mesh.colors.empty() || hasLayout<StreamLayout>(bake.manifest.mode)},
                      {"HUES", bake.manifest.paint.rig.variation.hue != 0},
                      {"BUMPS", false},
                      {"MAPS", false}};
    for (const Submesh& submesh : mesh.submeshes) {
        const Material material = submesh.material < 0 ? Material() : bake.materials().materials[submesh.material];
        features["BUMPS"] = features["BUMPS"] || material.map(MapKind::Normal).image >= 0;
        features["MAPS"] = features["MAPS"] ||
                           std::ranges::any_of(material.maps, [](const TextureMap& map) { return map.image >= 0; });
    }
    return features;
}

} // namespace

void listInstances(const GpuContext& gpu, std::span<const float> order, std::unique_ptr<QRhiTexture>& list,
                   SharedTextures& textures)
{
    constexpr int binding = 9;
    std::vector<Vec4> texels(order.size() / 4 + 1, Vec4(0));
    std::ranges::copy(order, &texels.front().x);
    gpu.fillRows(list, texels);
    textures[binding] = list.get();
}

Crowd::Crowd(const Preview& preview, std::shared_ptr<GpuMaterials> materials, bool isSkeletal)
    : m_preview(preview),
      m_materials(std::move(materials)),
      m_skeletons(isSkeletal ? std::make_unique<SkeletalCrowd>(preview) : nullptr),
      m_levels(preview.bake()->lods.size() + 1)
{
}

void Crowd::createLevel(const GpuContext& gpu, std::size_t number)
{
    const Bake& bake = *m_preview.bake();
    Mesh mesh = drawnMesh(bake, number, false);
    const std::vector<Index> vertices = mesh.triangleCount() > 0 ? mesh.dropUnusedVertices() : std::vector<Index>();
    Level& level = m_levels[number];
    level.vertices = vertices.size();
    level.side.materials = m_materials;
    const std::vector<GpuMesh::VertexData> data = m_skeletons && !vertices.empty()
                                                      ? SkeletalCrowd::bind(bake, number, vertices, mesh)
                                                      : GpuMesh::dataFromUvs(mesh, bake.manifest.channels.firstUvSet);
    level.side.mesh = std::make_shared<GpuMesh>(gpu, mesh, data);
    if (!bake.layers.empty() && !vertices.empty()) {
        std::vector<Mark> layers;
        layers.reserve(vertices.size());
        for (const Index vertex : vertices)
            layers.push_back({.layer = static_cast<float>(bake.layers[vertex])});
        Marks marks;
        marks.assign(std::move(layers), MarkStyle::None);
        level.side.mesh->updateMarks(gpu, marks);
    }
    level.surface = compileShader(previewShaderSource("surface.frag", nullptr, surfaceFeaturesOf(bake, mesh)),
                                  QShader::FragmentStage);
    if (m_skeletons)
        level.skinning = compileShader(
            previewShaderSource("crowd.vert", nullptr, {{"EIGHT_WEIGHTS", SkeletalCrowd::weightsOf(bake, number) > 4}}),
            QShader::VertexStage);
}

CrowdCost Crowd::prepare(const GpuContext& gpu, const QRhiRenderTarget& target, const Studio& studio,
                         const ViewState& state, const Mat4& viewProjection, ViewUniforms uniforms,
                         SharedTextures textures)
{
    const Bake& bake = *m_preview.bake();
    const ViewOptions& options = state.options;
    CrowdCost cost{isSkeletal(), options.instances,
                   std::min({options.instances, state.affordableInstances,
                             m_skeletons ? m_skeletons->capacity(gpu.rhi) : options.instances})};
    if (options.picksLods)
        m_sorter.sort(bake, Vec3(uniforms.fieldSpacing), cost.drawn, viewProjection,
                      static_cast<float>(target.pixelSize().height()));
    else
        m_sorter.keepAll(bake, cost.drawn, options.lod);
    cost.inView = m_sorter.starts().back();
    listInstances(gpu, m_sorter.order(), m_list, textures);

    m_posed = 0;
    for (std::size_t level = 0; level < m_levels.size(); ++level) {
        if (countOf(level) == 0)
            continue;
        if (!m_levels[level].side.mesh)
            createLevel(gpu, level);
        const bool isWorthPosing = m_levels[level].vertices > verticesABone * bake.manifest.elements ||
                                   state.playhead.layer.weight > 0 || level == 0;
        if (!m_skeletons && options.posesBones && !bake.manifest.links.empty() && isWorthPosing)
            m_posed = m_sorter.starts()[level + 1];
    }
    if (m_skeletons) {
        QElapsedTimer posing;
        posing.start();
        textures[2] = &m_skeletons->pose(gpu, m_preview, m_sorter.order(), state.playhead.clock);
        cost.poseMilliseconds = static_cast<double>(posing.nsecsElapsed()) / 1e6;
        uniforms.fieldSpacing.w = static_cast<float>(m_preview.model().bound().bones.size());
    } else if (m_posed > 0) {
        m_posing.prepare(gpu, m_preview, uniforms, m_posed, textures);
    }
    cost.bytes = m_skeletons ? m_skeletons->bytes(cost.wanted) : bake.manifest.textureBytes() + m_posing.bytes();

    for (std::size_t number = 0; number < m_levels.size(); ++number) {
        if (countOf(number) == 0)
            continue;
        auto& [side, vertices, skinning, surface] = m_levels[number];
        uniforms.crowd.x = static_cast<float>(m_sorter.starts()[number]);

        side.textures = textures;
        const QShader& baked = m_sorter.starts()[number] < m_posed ? m_preview.posedShader : m_preview.bakedShader;
        studio.light(gpu, side, uniforms, m_skeletons ? skinning : baked, surface);
        cost.drawCalls += static_cast<int>(side.mesh->ranges().size());
        cost.vertices += vertices * countOf(number);
    }
    return cost;
}

void Crowd::pose(QRhiCommandBuffer& commands) const
{
    if (m_posed > 0)
        m_posing.run(commands);
}

void Crowd::drawShadows(QRhiCommandBuffer& commands, const QRhiViewport& area) const
{
    for (std::size_t level = 0; level < m_levels.size(); ++level) {
        if (countOf(level) > 0)
            m_levels[level].side.drawShadow(commands, area, countOf(level));
    }
}

void Crowd::draw(QRhiCommandBuffer& commands, const QRhiViewport& area) const
{
    for (std::size_t level = 0; level < m_levels.size(); ++level) {
        if (countOf(level) > 0)
            m_levels[level].side.draw(commands, area, countOf(level));
    }
}

} // namespace boneless
