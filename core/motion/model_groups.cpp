#include "core/motion/model.h"

namespace boneless {
namespace {

void addMorphOffsets(const Geometry& geometry, Normals normals, std::span<Fingerprint> keys)
{
    std::uint64_t shapeNumber = 0;
    for (const Morph& morph : geometry.morphs) {
        for (const MorphShape& shape : morph.shapes) {
            ++shapeNumber;
            const auto addOffsets = [&](const std::vector<Vec3>& offsets, std::uint64_t kind) {
                for (std::size_t i = 0; i < offsets.size(); ++i) {
                    if (offsets[i] != Vec3(0))
                        keys[shape.vertices[i]].add(shapeNumber * 3 + kind).add(offsets[i]);
                }
            };
            addOffsets(shape.positions, 0);
            if (normals != Normals::None)
                addOffsets(shape.normals, 1);
            if (normals == Normals::Tangent)
                addOffsets(shape.tangents, 2);
        }
    }
}

/// A key for each vertex that covers everything its motion depends on.
std::vector<Fingerprint> motionKeys(const Model& model, Normals normals)
{
    const BoundMesh& bound = model.bound();
    std::vector<Fingerprint> keys(bound.mesh.vertexCount());
    for (const BoundObject& placed : bound.objects) {
        const Object& object = model.source().objects[placed.object];
        for (Index own = 0; own < placed.vertexCount; ++own) {
            const Index vertex = placed.firstVertex + own;
            Fingerprint& key = keys[vertex].add(placed.object).add(bound.mesh.positions[vertex]);
            for (const Influence& influence : bound.influences.of(vertex))
                key.add(influence.bone).add(std::bit_cast<std::uint32_t>(influence.weight));
            if (!bound.dualQuaternionShares.empty())
                key.add(std::bit_cast<std::uint32_t>(bound.dualQuaternionShares[vertex]));
            if (normals != Normals::None)
                key.add(bound.mesh.normals[vertex]);
            if (normals == Normals::Tangent)
                key.add(bound.mesh.tangents[vertex]).add(object.cache ? own : 0);
            if (object.cache)
                key.add(object.geometry->points[own]);
        }
        addMorphOffsets(*object.geometry, normals, std::span(keys).subspan(placed.firstVertex, placed.vertexCount));
    }
    return keys;
}

/// Keys that join cached vertices which stay together, whether or not the file gave them one point.
void keyByTrajectory(const BoundObject& placed, const Object& object, std::span<Fingerprint> keys)
{
    std::vector<Fingerprint> paths(object.cache->pointCount, Fingerprint().add(placed.object));
    for (const double time : object.cache->times) {
        const std::vector<Vec3> points = object.cache->pointsAt(time);
        for (std::size_t point = 0; point < paths.size(); ++point)
            paths[point].add(points[point]);
    }
    for (Index own = 0; own < placed.vertexCount; ++own)
        keys[placed.firstVertex + own] = paths[object.geometry->points[own]];
}

/// Keeps closed shells apart where the file gives them points of their own, even if they coincide. Only points on an
/// open edge may still join others, which mends a surface that was exported in patches.
void separateShells(const Geometry& geometry, std::span<Fingerprint> keys)
{
    const std::vector<bool> open = geometry.verticesOnOpenEdges();
    for (std::size_t vertex = 0; vertex < keys.size(); ++vertex) {
        if (!open[vertex])
            keys[vertex].add(geometry.points[vertex]);
    }
}

} // namespace

Grouping Model::twins(Normals normals) const
{
    return groupEqual(motionKeys(*this, normals));
}

Grouping Model::welds() const
{
    std::vector<Fingerprint> keys = motionKeys(*this, Normals::None);
    for (const BoundObject& placed : m_bound.objects) {
        const Object& object = m_source->objects[placed.object];
        if (object.cache)
            keyByTrajectory(placed, object, keys);
        if (!object.geometry->points.empty())
            separateShells(*object.geometry, std::span(keys).subspan(placed.firstVertex, placed.vertexCount));
    }
    return groupEqual(keys);
}

Grouping Model::islands() const
{
    return findIslands(m_bound.mesh, welds());
}

} // namespace boneless
