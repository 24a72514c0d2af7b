#pragma once

#include "viewport/gpu_materials.h"
#include "viewport/gpu_mesh.h"
#include "viewport/overlays.h"

namespace boneless {

/// Draws one Preview: the source by GPU skinning, and the bake through its generated shader. All GPU state is here,
/// and is simply dropped when the preview or the QRhi changes.
class Renderer {
public:
    Renderer(const GpuContext& gpu, QRhiRenderTarget& target, std::shared_ptr<const Preview> preview);

    /// Queues all that the frame needs. Call before the pass.
    void prepare(const GpuContext& gpu, const Camera& camera, const Playhead& playhead, const ViewOptions& options);
    /// Call inside the pass.
    void draw(QRhiCommandBuffer& commands);

private:
    /// The source or the bake.
    struct Side {
        QShader shader;
        std::unique_ptr<GpuMesh> mesh;
        std::unique_ptr<QRhiBuffer> uniforms;
        /// At bindings 2 and 3.
        std::array<std::unique_ptr<QRhiTexture>, 2> tables;
        /// By material + 1.
        std::vector<std::unique_ptr<QRhiShaderResourceBindings>> bindings;
        /// By (two-sided, blended).
        std::map<std::pair<bool, bool>, std::unique_ptr<QRhiGraphicsPipeline>> pipelines;
    };

    void createSource(const GpuContext& gpu);
    void createBindings(const GpuContext& gpu, Side& side);
    void createLines(const GpuContext& gpu);
    std::unique_ptr<QRhiGraphicsPipeline> newPipeline(QRhi& rhi, const QShader& vertex, const QShader& fragment,
                                                      bool blended) const;
    void poseSource(const GpuContext& gpu, const RigState& state);
    void measureErrors(const GpuContext& gpu, const RigState& state, const Playhead& playhead);
    void drawSide(QRhiCommandBuffer& commands, const Side& side, const QRhiViewport& area, std::size_t lod) const;
    void drawLines(QRhiCommandBuffer& commands, std::size_t list, const QRhiViewport& area) const;
    bool isSplit() const { return m_baked.mesh && m_options.mode == ViewMode::SideBySide; }

    QRhiRenderTarget& m_target;
    std::shared_ptr<const Preview> m_preview;
    ViewOptions m_options;
    GpuMaterials m_materials;
    std::unique_ptr<QRhiSampler> m_exactSampler;
    Side m_source;
    Side m_baked;

    std::unique_ptr<QRhiBuffer> m_lines;
    /// Where the grid, the skeleton and the tracks start in `m_lines`, and where the last ends.
    std::array<std::size_t, 4> m_lineStarts{};
    std::unique_ptr<QRhiShaderResourceBindings> m_lineBindings;
    std::unique_ptr<QRhiGraphicsPipeline> m_groundLines;
    std::unique_ptr<QRhiGraphicsPipeline> m_frontLines;
};

} // namespace boneless
