#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace boneless {

using Index = std::uint32_t;
using Triangle = std::array<Index, 3>;
using Edge = std::array<Index, 2>;

/// Triangles that share a material, counter-clockwise seen from the front.
struct Submesh {
    /// Into MaterialSet::materials, or -1 for none.
    int material = -1;
    std::vector<Index> indices;
};

/// Those of all the submeshes, in order.
std::vector<Triangle> trianglesOf(std::span<const Submesh> submeshes);

/// Each vertex array is either empty or as long as `positions`.
struct Mesh {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    /// W is the bitangent's sign, as in glTF.
    std::vector<Vec4> tangents;
    std::vector<Vec4> colors;
    /// V runs down the image, as in glTF.
    std::vector<std::vector<Vec2>> uvSets;
    std::vector<Submesh> submeshes;

    std::size_t vertexCount() const { return positions.size(); }
    std::size_t triangleCount() const;

    template <typename Visit>
    void forEachTriangle(const Visit& visit) const
    {
        for (const Submesh& submesh : submeshes) {
            for (std::size_t i = 0; i + 2 < submesh.indices.size(); i += 3)
                visit(submesh.indices[i], submesh.indices[i + 1], submesh.indices[i + 2]);
        }
    }

    /// The submesh with that material, which is added if there is none.
    Submesh& submeshFor(int material);

    /// Adds another mesh. An array that only one of the two has is filled with neutral values for the other.
    void append(const Mesh& other);

    /// Makes new vertex i a copy of old vertex origins[i]. Indices are the caller's to update.
    void gatherVertices(std::span<const Index> origins);

    /// Keeps the triangles whose first vertex passes.
    void keepTriangles(const std::function<bool(Index)>& passes);
    /// Drops vertices that no triangle uses, and returns the old index of each one kept.
    std::vector<Index> dropUnusedVertices();
};

/// values[origins[i]] for each i. An empty array stays empty.
template <typename T>
std::vector<T> gathered(const std::vector<T>& values, std::span<const Index> origins)
{
    std::vector<T> result;
    if (!values.empty()) {
        result.reserve(origins.size());
        for (const Index origin : origins)
            result.push_back(values[origin]);
    }
    return result;
}

} // namespace boneless
