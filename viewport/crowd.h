#pragma once

#include "viewport/crowd_meter.h"
#include "viewport/crowd_sorter.h"
#include "viewport/posing_pass.h"
#include "viewport/skeletal_crowd.h"
#include "viewport/studio.h"

namespace boneless {

/// Draws a field of instances as a game would: a draw for each LOD, with no more in each vertex than it needs.
class Crowd {
public:
    /// It borrows the preview, which needs a bake. `isSkeletal` has the bake's rival move it.
    Crowd(const Preview& preview, std::shared_ptr<GpuMaterials> materials, bool isSkeletal);

    bool isSkeletal() const { return m_skeletons != nullptr; }
    /// Sorts the instances for a view in OpenGL's clip space, and queues what the frame needs. `textures` are the
    /// bake's.
    CrowdCost prepare(const GpuContext& gpu, const QRhiRenderTarget& target, const Studio& studio,
                      const ViewState& state, const Mat4& viewProjection, ViewUniforms uniforms,
                      SharedTextures textures);
    /// Call outside any pass.
    void pose(QRhiCommandBuffer& commands) const;
    void draw(QRhiCommandBuffer& commands, const QRhiViewport& area) const;
    void drawShadows(QRhiCommandBuffer& commands, const QRhiViewport& area) const;

private:
    struct Level {
        MeshSide side;
        std::size_t vertices = 0;
        /// Valid only for a rival.
        QShader skinning;
        QShader surface;
    };

    void createLevel(const GpuContext& gpu, std::size_t number);
    int countOf(std::size_t level) const { return m_sorter.starts()[level + 1] - m_sorter.starts()[level]; }

    const Preview& m_preview;
    std::shared_ptr<GpuMaterials> m_materials;
    std::unique_ptr<SkeletalCrowd> m_skeletons;
    std::vector<Level> m_levels;
    CrowdSorter m_sorter;
    PosingPass m_posing;
    int m_posed = 0;
    std::unique_ptr<QRhiTexture> m_list;
};

/// Uploads instances' numbers for shaders/preview/instances.glsl, and adds their texture.
void listInstances(const GpuContext& gpu, std::span<const float> order, std::unique_ptr<QRhiTexture>& list,
                   SharedTextures& textures);

} // namespace boneless
