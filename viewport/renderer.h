#pragma once

#include "viewport/crowd_meter.h"
#include "viewport/overlays.h"
#include "viewport/skeletal_crowd.h"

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
    /// Call inside the pass.
    void draw(QRhiCommandBuffer& commands);
    /// Of the frame just prepared, without its times.
    const CrowdCost& crowdCost() const { return m_cost; }

private:
    void setBake(const GpuContext& gpu, const Bake& bake);
    void setTexture(const GpuContext& gpu, const Bake& bake);
    void createLines(const GpuContext& gpu);
    void prepareBake(const GpuContext& gpu, ViewState& state);
    void countInstances(const GpuContext& gpu, const ViewState& state);
    void drawLines(QRhiCommandBuffer& commands, std::size_t list, const QRhiViewport& area) const;
    bool isSplit() const { return m_baked.mesh && m_options.mode == ViewMode::SideBySide; }
    bool showsWireframe() const { return m_baked.mesh && m_options.showWireframe && m_options.mode != ViewMode::Field; }
    bool showsSource() const { return !m_baked.mesh || m_options.mode <= ViewMode::Overlay; }

    QRhiRenderTarget& m_target;
    std::shared_ptr<const Preview> m_preview;
    ViewOptions m_options;
    MeshSide m_source;
    MeshSide m_baked;
    /// What the first of its tables holds, if that is a bake's texture.
    Frozen<Texels> m_uploadedMotion;
    /// Made when it is first shown.
    std::unique_ptr<SkeletalCrowd> m_crowd;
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

/// The places of a field's instances lie this far apart, in rows of this many.
struct Field {
    int side = 1;
    Vec3 spacing{0};

    Field(const Bounds& rest, const Bounds& moving, const ViewOptions& options);
};

} // namespace boneless
