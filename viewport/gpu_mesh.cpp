#include "viewport/gpu_mesh.h"

namespace boneless {
namespace {

struct PosedVertex {
    Vec3 position;
    Vec3 normal;
    Vec4 tangent;
    Vec4 color;
};

struct FixedVertex {
    Vec4 uvs;
    GpuMesh::VertexData data;
};

/// A dynamic buffer would stay in the computer's memory, from which every instance would fetch it again.
void fillVertices(const GpuContext& gpu, std::unique_ptr<QRhiBuffer>& buffer, std::span<const std::byte> bytes)
{
    if (!buffer)
        buffer = GpuContext::created(
            gpu.rhi.newBuffer(QRhiBuffer::Static, QRhiBuffer::VertexBuffer, static_cast<int>(bytes.size())));
    gpu.uploads.uploadStaticBuffer(buffer.get(), bytes.data());
}

} // namespace

GpuMesh::GpuMesh(const GpuContext& gpu, const Mesh& mesh, std::span<const VertexData> data)
{
    std::vector<FixedVertex> vertices(mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        const auto uv = [&](std::size_t set) { return set < mesh.uvSets.size() ? mesh.uvSets[set][vertex] : Vec2(0); };
        vertices[vertex] = {Vec4(uv(0), uv(1)), data[vertex]};
    }
    m_fixed = gpu.fixedBuffer(QRhiBuffer::VertexBuffer, std::as_bytes(std::span(vertices)));

    for (const Submesh& submesh : mesh.submeshes) {
        m_ranges.push_back(
            {submesh.material, static_cast<quint32>(m_corners.size()), static_cast<quint32>(submesh.indices.size())});
        m_corners.insert(m_corners.end(), submesh.indices.begin(), submesh.indices.end());
    }
    // A buffer cannot be empty.
    m_corners.resize(std::max<std::size_t>(m_corners.size(), 3));
    m_indices = gpu.fixedBuffer(QRhiBuffer::IndexBuffer, std::as_bytes(std::span(m_corners)));

    Pose rest;
    rest.assign(mesh, Normals::Tangent);
    setPose(gpu, mesh, rest);
    setErrors(gpu, std::vector<float>(mesh.vertexCount()));
    const std::vector<Mark> unmarked(mesh.vertexCount());
    fillVertices(gpu, m_marks, std::as_bytes(std::span(unmarked)));
}

std::vector<GpuMesh::VertexData> GpuMesh::dataFromUvs(const Mesh& mesh, std::size_t firstUvSet)
{
    std::vector<VertexData> data(mesh.vertexCount());
    for (std::size_t set = firstUvSet; set < mesh.uvSets.size(); ++set) {
        for (std::size_t vertex = 0; vertex < data.size(); ++vertex)
            data[vertex][set - firstUvSet] = mesh.uvSets[set][vertex];
    }
    return data;
}

QRhiVertexInputLayout GpuMesh::layout()
{
    using Attribute = QRhiVertexInputAttribute;
    QList<Attribute> attributes{{0, 0, Attribute::Float3, offsetof(PosedVertex, position)},
                                {0, 1, Attribute::Float3, offsetof(PosedVertex, normal)},
                                {0, 2, Attribute::Float4, offsetof(PosedVertex, tangent)},
                                {0, 3, Attribute::Float4, offsetof(PosedVertex, color)}};
    for (quint32 offset = 0; offset < sizeof(FixedVertex); offset += sizeof(Vec4))
        attributes.push_back({1, static_cast<int>(attributes.size()), Attribute::Float4, offset});
    attributes.push_back({2, static_cast<int>(attributes.size()), Attribute::Float, 0});

    attributes.push_back({3, static_cast<int>(attributes.size()), Attribute::Float4, 0});
    attributes.push_back({3, static_cast<int>(attributes.size()), Attribute::Float2, offsetof(Mark, selected)});
    QRhiVertexInputLayout result;
    result.setBindings({{sizeof(PosedVertex)}, {sizeof(FixedVertex)}, {sizeof(float)}, {sizeof(Mark)}});
    result.setAttributes(attributes.begin(), attributes.end());
    return result;
}

void GpuMesh::setPose(const GpuContext& gpu, const Mesh& mesh, const Pose& pose)
{
    std::vector<PosedVertex> vertices(mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        vertices[vertex] = {pose.positions[vertex], pose.normals[vertex],
                            pose.tangents.empty() ? Vec4(1, 0, 0, 1)
                                                  : Vec4(pose.tangents[vertex], mesh.tangents[vertex].w),
                            (mesh.colors.empty() ? Vec4(1) : mesh.colors[vertex]) *
                                Vec4(pose.colors.empty() ? Vec3(1) : pose.colors[vertex], 1)};
    }
    fillVertices(gpu, m_pose, std::as_bytes(std::span(vertices)));
}

void GpuMesh::setErrors(const GpuContext& gpu, std::span<const float> errors)
{
    fillVertices(gpu, m_errors, std::as_bytes(errors));
}

void GpuMesh::updateMarks(const GpuContext& gpu, Marks& marks)
{
    marks.takeChanges([&](std::size_t first, std::span<const Mark> run) {
        gpu.uploads.uploadStaticBuffer(m_marks.get(), static_cast<int>(first * sizeof(Mark)),
                                       static_cast<int>(run.size_bytes()), run.data());
    });
}

void GpuMesh::createEdges(const GpuContext& gpu)
{
    std::vector<Index> ends;
    for (std::size_t corner = 0; corner < m_corners.size(); ++corner)
        ends.insert(ends.end(), {m_corners[corner], m_corners[corner - corner % 3 + (corner + 1) % 3]});
    m_edges = gpu.fixedBuffer(QRhiBuffer::IndexBuffer, std::as_bytes(std::span(ends)));
}

void GpuMesh::bindWith(QRhiCommandBuffer& commands, QRhiBuffer& indices) const
{
    const std::array<QRhiCommandBuffer::VertexInput, 4> inputs{
        {{m_pose.get(), 0}, {m_fixed.get(), 0}, {m_errors.get(), 0}, {m_marks.get(), 0}}};
    commands.setVertexInput(0, inputs.size(), inputs.data(), &indices, 0, QRhiCommandBuffer::IndexUInt32);
}

} // namespace boneless
