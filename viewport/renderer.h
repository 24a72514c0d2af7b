#pragma once

#include "viewport/crowd.h"
#include "viewport/overlays.h"

namespace boneless {

/// Draws a Preview: the source by GPU skinning, and the bake through its generated shader. All GPU state is here, and
/// is simply dropped when the QRhi changes.
class Renderer {
public:
    explicit Renderer(QRhiRenderTarget& target) : m_target(target) {}

    /// Keeps on the GPU what the new preview shares with the last.
    void setPreview(const GpuContext& gpu, const std::shared_ptr<const Preview>& preview);
    /// Queues all that the frame needs. Call before the pass. `toolLines` lie over the bake.
    void prepare(const GpuContext& gpu, const Camera& camera, ViewState& state, std::span<const LineVertex> toolLines);
    /// Call next, outside any pass. It takes the frame's uploads, poses the bones and casts the shadows.
    void pose(QRhiCommandBuffer& commands, QRhiResourceUpdateBatch& uploads);
    /// Call inside the pass.
    void draw(QRhiCommandBuffer& commands);
    /// Of the frame just prepared, without its times.
    const CrowdCost& crowdCost() const { return m_cost; }

private:
    void setBake(const GpuContext& gpu, const Bake& bake);
    void setMeshes(const GpuContext& gpu, ViewState& state);
    void setTable(const GpuContext& gpu, std::vector<Vec4> table);
    void setTexture(const GpuContext& gpu, const Bake& bake);
    void createLines(const GpuContext& gpu);
    void prepareBake(const GpuContext& gpu, ViewState& state);
    void prepareInstances(const GpuContext& gpu, const ViewState& state, const Mat4& viewProjection,
                          const ViewUniforms& uniforms);
    void drawLines(QRhiCommandBuffer& commands, std::size_t list, const QRhiViewport& area) const;
    bool isSplit() const { return m_baked.mesh && m_options.mode == ViewMode::SideBySide; }
    bool showsWireframe() const { return m_baked.mesh && m_options.showWireframe && m_options.mode != ViewMode::Field; }
    bool showsSource() const { return !m_baked.mesh || m_options.mode <= ViewMode::Overlay; }

    QRhiRenderTarget& m_target;
    std::shared_ptr<const Preview> m_preview;
    ViewOptions m_options;
    std::unique_ptr<QRhiTexture> m_environment;
    /// The source's, and the bake's.
    std::array<std::unique_ptr<Studio>, 2> m_studios;
    bool m_showsGround = false;
    MeshSide m_source;
    MeshSide m_baked;
    /// The level of detail that it has, and whether both sides have their hidden objects. Nothing before the first
    /// frame.
    std::optional<std::pair<std::size_t, bool>> m_meshChoice;
    /// The objects of the source's mesh. Empty for all.
    std::optional<QStringList> m_sourceObjects;
    std::unique_ptr<QRhiTexture> m_motion;
    /// What that holds.
    Frozen<Texels> m_uploadedMotion;
    /// SharedShader::table, and its texture.
    std::vector<Vec4> m_table;
    std::unique_ptr<QRhiTexture> m_tableRows;
    /// For the one instance that is drawn outside a field.
    std::unique_ptr<QRhiTexture> m_list;
    PosingPass m_posing;
    bool m_isPosed = false;
    /// Null unless a field is shown.
    std::unique_ptr<Crowd> m_crowd;
    CrowdCost m_cost;
    Bounds m_restBounds;
    std::vector<Index> m_sourceVertices;

    std::unique_ptr<QRhiBuffer> m_lines;
    /// Where the grid, the skeleton and the lines over the bake start in `m_lines`, and where the last ends.
    std::array<std::size_t, 4> m_lineStarts{};
    std::array<std::unique_ptr<QRhiShaderResourceBindings>, 2> m_lineBindings;
    std::unique_ptr<QRhiGraphicsPipeline> m_groundLines;
    std::unique_ptr<QRhiGraphicsPipeline> m_frontLines;
};

} // namespace boneless
