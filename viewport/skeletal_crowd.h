#pragma once

#include "core/motion/pose_table.h"
#include "viewport/gpu_mesh.h"
#include "viewport/preview.h"

namespace boneless {

/// The bake's rival: poses evaluated on all cores, one upload of their palettes, and instanced skinning on the GPU.
class SkeletalCrowd {
public:
    /// The preview needs a bake, whose triangles and LODs it draws.
    explicit SkeletalCrowd(const Preview& preview);

    /// As many as the bake blends at that level, so that neither side does more work than the other.
    static std::size_t weightsOf(const Bake& bake, std::size_t level);
    /// Puts one of the bake's meshes back in its bind pose, and gives its weights. `vertices` are the bake's.
    static std::vector<GpuMesh::VertexData> bind(const Bake& bake, std::size_t level, std::span<const Index> vertices,
                                                 Mesh& mesh);

    /// The most whose palettes one texture holds.
    int capacity(const QRhi& rhi) const;
    /// Plays the clips and phases of shaders/preview/playing.glsl, for these instances in turn.
    QRhiTexture& pose(const GpuContext& gpu, const Preview& preview, std::span<const float> instances, double clock);
    /// Keys in memory, and the palettes both there and on the GPU.
    std::size_t bytes(int instances) const { return m_table.bytes() + 2 * sizeof(Vec4) * m_rowsEach * instances; }

private:
    PoseTable m_table;
    std::size_t m_rowsEach;
    std::vector<Vec4> m_rows;
    std::unique_ptr<QRhiTexture> m_palettes;
};

} // namespace boneless
