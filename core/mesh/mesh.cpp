#include "core/mesh/mesh.h"

#include <algorithm>

namespace boneless {
namespace {

template <typename T>
void appendPadded(std::vector<T>& values, const std::vector<T>& more, std::size_t before, std::size_t after,
                  const T& neutral)
{
    if (values.empty() && more.empty())
        return;
    values.resize(before, neutral);
    values.insert(values.end(), more.begin(), more.end());
    values.resize(after, neutral);
}

} // namespace

std::vector<Triangle> trianglesOf(std::span<const Submesh> submeshes)
{
    std::vector<Triangle> triangles;
    for (const Submesh& submesh : submeshes) {
        for (std::size_t i = 0; i + 2 < submesh.indices.size(); i += 3)
            triangles.push_back({submesh.indices[i], submesh.indices[i + 1], submesh.indices[i + 2]});
    }
    return triangles;
}

std::size_t Mesh::triangleCount() const
{
    std::size_t count = 0;
    for (const Submesh& submesh : submeshes)
        count += submesh.indices.size() / 3;
    return count;
}

Submesh& Mesh::submeshFor(int material)
{
    const auto found = std::ranges::find(submeshes, material, &Submesh::material);
    return found != submeshes.end() ? *found : submeshes.emplace_back(Submesh{material, {}});
}

void Mesh::append(const Mesh& other)
{
    const std::size_t before = vertexCount();
    const std::size_t after = before + other.vertexCount();
    appendPadded(positions, other.positions, before, after, Vec3(0));
    appendPadded(normals, other.normals, before, after, Vec3(0));
    appendPadded(tangents, other.tangents, before, after, Vec4(0));
    appendPadded(colors, other.colors, before, after, Vec4(1));
    uvSets.resize(std::max(uvSets.size(), other.uvSets.size()));
    const std::vector<Vec2> noUvs;
    for (std::size_t set = 0; set < uvSets.size(); ++set)
        appendPadded(uvSets[set], set < other.uvSets.size() ? other.uvSets[set] : noUvs, before, after, Vec2(0));
    for (const Submesh& submesh : other.submeshes) {
        std::vector<Index>& indices = submeshFor(submesh.material).indices;
        for (const Index index : submesh.indices)
            indices.push_back(index + static_cast<Index>(before));
    }
}

void Mesh::gatherVertices(std::span<const Index> origins)
{
    positions = gathered(positions, origins);
    normals = gathered(normals, origins);
    tangents = gathered(tangents, origins);
    colors = gathered(colors, origins);
    for (std::vector<Vec2>& uvs : uvSets)
        uvs = gathered(uvs, origins);
}

void Mesh::keepTriangles(const std::function<bool(Index)>& passes)
{
    for (Submesh& submesh : submeshes) {
        std::vector<Index> kept;
        for (std::size_t first = 0; first < submesh.indices.size(); first += 3) {
            if (passes(submesh.indices[first]))
                std::copy_n(&submesh.indices[first], 3, std::back_inserter(kept));
        }
        submesh.indices = std::move(kept);
    }
}

std::vector<Index> Mesh::dropUnusedVertices()
{
    std::vector<bool> used(vertexCount());
    forEachTriangle([&](Index a, Index b, Index c) { used[a] = used[b] = used[c] = true; });
    std::vector<Index> kept;
    std::vector<Index> newIndex(vertexCount());
    for (Index vertex = 0; vertex < vertexCount(); ++vertex) {
        newIndex[vertex] = static_cast<Index>(kept.size());
        if (used[vertex])
            kept.push_back(vertex);
    }
    std::erase_if(submeshes, [](const Submesh& submesh) { return submesh.indices.empty(); });
    if (kept.size() < vertexCount()) {
        gatherVertices(kept);
        for (Submesh& submesh : submeshes)
            submesh.indices = gathered(newIndex, submesh.indices);
    }
    return kept;
}

} // namespace boneless
