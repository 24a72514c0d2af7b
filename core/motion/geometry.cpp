#include "core/motion/geometry.h"

#include "core/base/parallel.h"
#include "core/mesh/shading.h"

namespace boneless {
namespace {

std::vector<Vec3> denseOffsets(const MorphShape& shape, const std::vector<Vec3>& sparse, std::size_t vertexCount)
{
    std::vector<Vec3> dense(sparse.empty() ? 0 : vertexCount, Vec3(0));
    for (std::size_t i = 0; i < sparse.size(); ++i)
        dense[shape.vertices[i]] = sparse[i];
    return dense;
}

void replaceOffsets(MorphShape& shape, MorphShape offsets)
{
    offsets.fullWeight = shape.fullWeight;
    shape = std::move(offsets);
}

} // namespace

MorphShape MorphShape::fromDense(const std::vector<Vec3>& positions, const std::vector<Vec3>& normals,
                                 const std::vector<Vec3>& tangents)
{
    MorphShape shape;
    const std::size_t count = std::max({positions.size(), normals.size(), tangents.size()});
    for (Index vertex = 0; vertex < count; ++vertex) {
        const auto moves = [&](const std::vector<Vec3>& offsets) {
            return !offsets.empty() && offsets[vertex] != Vec3(0);
        };
        if (moves(positions) || moves(normals) || moves(tangents))
            shape.vertices.push_back(vertex);
    }
    shape.positions = gathered(positions, shape.vertices);
    shape.positions.resize(shape.vertices.size(), Vec3(0));
    shape.normals = gathered(normals, shape.vertices);
    shape.tangents = gathered(tangents, shape.vertices);
    return shape;
}

void Geometry::followVertices(std::span<const Index> origins, std::size_t oldVertexCount)
{
    points = gathered(points, origins);
    influences = influences.gatheredBy(origins);
    dualQuaternionShares = gathered(dualQuaternionShares, origins);
    for (Morph& morph : morphs) {
        for (MorphShape& shape : morph.shapes) {
            const auto follow = [&](const std::vector<Vec3>& offsets) {
                return gathered(denseOffsets(shape, offsets, oldVertexCount), origins);
            };
            replaceOffsets(
                shape, MorphShape::fromDense(follow(shape.positions), follow(shape.normals), follow(shape.tangents)));
        }
    }
}

std::vector<Index> Geometry::pointsOrWelds() const
{
    return points.empty() ? groupByPosition(mesh.positions).groupOf : points;
}

std::vector<bool> Geometry::verticesOnOpenEdges() const
{
    const Grouping welds = groupByValue(pointsOrWelds());
    const auto keyOf = [&](Index vertex) { return Fingerprint().add(welds.groupOf[vertex]).value(); };
    // Round a point inside a surface, each neighbour comes once before it and once after it.
    std::vector<std::uint64_t> balances(welds.count());
    mesh.forEachTriangle([&](Index a, Index b, Index c) {
        for (const auto& [previous, corner, next] : {std::array{c, a, b}, std::array{a, b, c}, std::array{b, c, a}})
            balances[welds.groupOf[corner]] += keyOf(next) - keyOf(previous);
    });
    std::vector<bool> open(mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < open.size(); ++vertex)
        open[vertex] = balances[welds.groupOf[vertex]] != 0;
    return open;
}

void Geometry::addNormals(float creaseDegrees)
{
    const std::size_t oldVertexCount = mesh.vertexCount();
    followVertices(boneless::addNormals(mesh, pointsOrWelds(), creaseDegrees), oldVertexCount);
}

void Geometry::deriveMorphNormals()
{
    if (morphs.empty())
        return;
    const Grouping smoothing = smoothingGroups(mesh, pointsOrWelds());
    std::vector<Vec3> baseNormals = mesh.normals;
    computeNormals(mesh, smoothing, mesh.positions, baseNormals);

    parallelFor(morphs.size(), [&](std::size_t index) {
        for (MorphShape& shape : morphs[index].shapes) {
            if (!shape.normals.empty() || shape.vertices.empty())
                continue;
            const std::vector<Vec3> offsets = denseOffsets(shape, shape.positions, mesh.vertexCount());
            std::vector<Vec3> positions = mesh.positions;
            for (const Index vertex : shape.vertices)
                positions[vertex] += offsets[vertex];
            std::vector<Vec3> normals = baseNormals;
            computeNormals(mesh, smoothing, positions, normals);
            for (std::size_t vertex = 0; vertex < normals.size(); ++vertex)
                normals[vertex] -= baseNormals[vertex];
            replaceOffsets(
                shape, MorphShape::fromDense(offsets, normals, denseOffsets(shape, shape.tangents, normals.size())));
        }
    });
}

} // namespace boneless
