#pragma once

#include "core/motion/pose_table.h"
#include "viewport/mesh_side.h"
#include "viewport/preview.h"

namespace boneless {

/// The bake's rival: poses evaluated on all cores, one upload of their palettes, and instanced skinning on the GPU.
class SkeletalCrowd {
public:
    /// The preview needs a bake, whose triangles and LODs it draws.
    SkeletalCrowd(const GpuContext& gpu, const Preview& preview, std::shared_ptr<GpuMaterials> materials);

    /// The most whose palettes one texture holds.
    int capacity(const QRhi& rhi) const;
    /// Plays the clips and phases of shaders/preview/vertex.glsl. `side().uniforms` must be filled first.
    void pose(const GpuContext& gpu, const QRhiRenderTarget& target, const Preview& preview, int instances,
              double clock);
    /// Keys in memory, and the palettes both there and on the GPU.
    std::size_t bytes(int instances) const { return m_table.bytes() + 2 * sizeof(Vec4) * m_rowsEach * instances; }
    MeshSide& side() { return m_side; }

private:
    PoseTable m_table;
    MeshSide m_side;
    std::size_t m_rowsEach;
    std::vector<Vec4> m_rows;
};

} // namespace boneless
