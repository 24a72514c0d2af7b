#pragma once

#include "core/motion/skinning.h"
#include "viewport/gpu_context.h"
#include "viewport/view_state.h"

namespace boneless {

/// A mesh in the vertex layout of shaders/preview/vertex.glsl.
class GpuMesh {
public:
    /// What the vertex shader needs to move a vertex.
    using VertexData = std::array<Vec2, 8>;

    GpuMesh(const GpuContext& gpu, const Mesh& mesh, std::span<const VertexData> data);

    /// The mesh's data UV sets, from `firstUvSet` on.
    static std::vector<VertexData> dataFromUvs(const Mesh& mesh, std::size_t firstUvSet);
    static QRhiVertexInputLayout layout();

    void setPose(const GpuContext& gpu, const Mesh& mesh, const Pose& pose);
    void setErrors(const GpuContext& gpu, std::span<const float> errors);

    /// Uploads only those that have changed.
    void updateMarks(const GpuContext& gpu, Marks& marks);

    struct Range {
        int material = -1;
        quint32 firstIndex = 0;
        quint32 count = 0;
    };
    const std::vector<Range>& ranges() const { return m_ranges; }
    void bind(QRhiCommandBuffer& commands) const { bindWith(commands, *m_indices); }

    /// Makes a list of lines, three for each triangle, so that a range of it starts and runs twice as far.
    void createEdges(const GpuContext& gpu);
    bool hasEdges() const { return m_edges != nullptr; }
    void bindEdges(QRhiCommandBuffer& commands) const { bindWith(commands, *m_edges); }

private:
    void bindWith(QRhiCommandBuffer& commands, QRhiBuffer& indices) const;

    std::unique_ptr<QRhiBuffer> m_pose;
    std::unique_ptr<QRhiBuffer> m_fixed;
    std::unique_ptr<QRhiBuffer> m_errors;
    std::unique_ptr<QRhiBuffer> m_marks;
    std::unique_ptr<QRhiBuffer> m_indices;
    std::unique_ptr<QRhiBuffer> m_edges;
    std::vector<Index> m_corners;
    std::vector<Range> m_ranges;
};

} // namespace boneless
