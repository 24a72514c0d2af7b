#include "viewport/skeletal_crowd.h"

#include "core/base/parallel.h"

namespace boneless {
namespace {

/// Matches crowd.vert.
constexpr int paletteWidth = 4096;

/// Matches crowdLead() in vertex.glsl.
double leadOf(std::size_t instance)
{
    return static_cast<double>((instance * 40503U) & 0xFFFFU) / 4096;
}

} // namespace

SkeletalCrowd::SkeletalCrowd(const GpuContext& gpu, const Preview& preview, std::shared_ptr<GpuMaterials> materials)
    : m_table(preview.model()), m_rowsEach(3 * preview.model().bound().bones.size())
{
    const Bake& bake = *preview.bake();
    const BoundMesh& bound = preview.model().bound();
    Mesh mesh = bound.mesh;
    mesh.gatherVertices(bake.origins);
    // As many weights as the bake blends, so that neither side does more work than the other.
    const std::size_t most = hasLayout<TransformLayout>(bake.manifest.mode) ? bake.manifest.channels.influences
                                                                            : GpuMesh::VertexData().size();
    const Influences influences = bound.influences.gatheredBy(bake.origins).limitedTo(most);
    std::vector<GpuMesh::VertexData> data(mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < data.size(); ++vertex)
        std::ranges::transform(influences.of(vertex), data[vertex].begin(),
                               [](const Influence& each) { return Vec2(each.bone, each.weight); });
    m_side.materials = std::move(materials);
    m_side.mesh = std::make_unique<GpuMesh>(gpu, mesh, data, levelsOf(bake));
    gpu.fillTable(m_side.tables[1], std::vector<Vec4>());
}

int SkeletalCrowd::capacity(const QRhi& rhi) const
{
    return static_cast<int>(std::min(rhi.resourceLimit(QRhi::TextureSizeMax), 2 * paletteWidth) *
                            std::size_t{paletteWidth} / m_rowsEach);
}

void SkeletalCrowd::pose(const GpuContext& gpu, const QRhiRenderTarget& target, const Preview& preview, int instances,
                         double clock)
{
    const QSize size(paletteWidth, static_cast<int>((m_rowsEach * instances + paletteWidth - 1) / paletteWidth));
    std::unique_ptr<QRhiTexture>& palettes = m_side.tables[0];
    if (!palettes || palettes->pixelSize() != size) {
        palettes = GpuContext::created(gpu.rhi.newTexture(QRhiTexture::RGBA32F, size));
        m_rows.resize(static_cast<std::size_t>(size.width()) * size.height());
        m_side.link(gpu, target, preview.crowdShader, preview.surfaceShader);
    }
    const std::size_t clips = preview.model().clips().size();
    parallelFor(instances, [&](std::size_t instance) {
        m_table.evaluate(instance % clips, clock + leadOf(instance),
                         std::span(m_rows).subspan(instance * m_rowsEach, m_rowsEach));
    });
    QRhiTextureSubresourceUploadDescription upload;
    upload.setData(QByteArray::fromRawData(reinterpret_cast<const char*>(m_rows.data()),
                                           static_cast<qsizetype>(std::span(m_rows).size_bytes())));
    gpu.uploads.uploadTexture(palettes.get(), QRhiTextureUploadEntry(0, 0, upload));
}

} // namespace boneless
