#include "viewport/skeletal_crowd.h"

#include "core/base/parallel.h"

namespace boneless {
namespace {

/// Matches crowd.vert.
constexpr int paletteWidth = 4096;

/// Matches findClips() in playing.glsl.
double leadOf(std::size_t instance)
{
    return static_cast<double>((instance * 40503U) & 0xFFFFU) / 4096;
}

} // namespace

SkeletalCrowd::SkeletalCrowd(const Preview& preview)
    : m_table(preview.model()), m_rowsEach(3 * preview.model().bound().bones.size())
{
}

std::size_t SkeletalCrowd::weightsOf(const Bake& bake, std::size_t level)
{
    if (level > 0 && bake.lods[level - 1].influences > 0)
        return bake.lods[level - 1].influences;
    return hasLayout<TransformLayout>(bake.manifest.mode)
               ? bake.manifest.channels.influences
               : std::min(bake.scene.model->bound().influences.mostPerVertex(), GpuMesh::VertexData().size());
}

std::vector<GpuMesh::VertexData> SkeletalCrowd::bind(const Bake& bake, std::size_t level,
                                                     std::span<const Index> vertices, Mesh& mesh)
{
    const BoundMesh& bound = bake.scene.model->bound();
    const std::vector<Index> origins = gathered(bake.origins, vertices);
    mesh.positions = gathered(bound.mesh.positions, origins);
    mesh.normals = gathered(bound.mesh.normals, origins);
    mesh.tangents = gathered(bound.mesh.tangents, origins);
    const Influences influences = bound.influences.gatheredBy(origins).limitedTo(weightsOf(bake, level));
    std::vector<GpuMesh::VertexData> data(mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < data.size(); ++vertex)
        std::ranges::transform(influences.of(vertex), data[vertex].begin(),
                               [](const Influence& each) { return Vec2(each.bone, each.weight); });
    return data;
}

int SkeletalCrowd::capacity(const QRhi& rhi) const
{
    return static_cast<int>(std::min(rhi.resourceLimit(QRhi::TextureSizeMax), 2 * paletteWidth) *
                            std::size_t{paletteWidth} / m_rowsEach);
}

QRhiTexture& SkeletalCrowd::pose(const GpuContext& gpu, const Preview& preview, std::span<const float> instances,
                                 double clock)
{
    const QSize size(paletteWidth, static_cast<int>(m_rowsEach * instances.size() / paletteWidth + 1));
    if (!m_palettes || m_palettes->pixelSize() != size) {
        m_palettes = GpuContext::created(gpu.rhi.newTexture(QRhiTexture::RGBA32F, size));
        m_rows.resize(static_cast<std::size_t>(size.width()) * size.height());
    }
    const std::size_t clips = preview.model().clips().size();
    parallelFor(instances.size(), [&](std::size_t slot) {
        const auto instance = static_cast<std::size_t>(instances[slot]);
        m_table.evaluate(instance % clips, clock + leadOf(instance),
                         std::span(m_rows).subspan(slot * m_rowsEach, m_rowsEach));
    });
    QRhiTextureSubresourceUploadDescription upload;
    upload.setData(QByteArray::fromRawData(reinterpret_cast<const char*>(m_rows.data()),
                                           static_cast<qsizetype>(std::span(m_rows).size_bytes())));
    gpu.uploads.uploadTexture(m_palettes.get(), QRhiTextureUploadEntry(0, 0, upload));
    return *m_palettes;
}

} // namespace boneless
