#include "tests/support/engine_import.h"

#include <glm/packing.hpp>

#include <cstring>
#include <map>
#include <random>

namespace boneless {

ImportRules ImportRules::of(Engine engine)
{
    if (engine == Engine::Unity)
        return {Mat3(Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)), true, true, true};
    if (engine == Engine::Unreal)
        return {Mat3(Vec3(100, 0, 0), Vec3(0, 0, 100), Vec3(0, 100, 0)), false, true, false};
    return {};
}

ImportedMesh importedMesh(const Mesh& file, const ImportRules& rules)
{
    std::vector<Index> order(file.vertexCount());
    std::iota(order.begin(), order.end(), 0);
    std::mt19937 random(order.size());
    std::ranges::shuffle(order, random);

    ImportedMesh mesh;
    std::map<QByteArray, Index> welded;
    std::vector<Index> renumbered(order.size());
    for (const Index old : order) {
        const Vec3 tangent = file.tangents.empty() ? Vec3(1, 0, 0) : Vec3(file.tangents[old]);
        ImportedMesh::Vertex vertex{Vec4(rules.axes * file.positions[old], 0),
                                    Vec4(glm::normalize(rules.axes * file.normals[old]), 0),
                                    Vec4(glm::normalize(rules.axes * tangent), 0)};
        for (std::size_t set = 0; set < file.uvSets.size(); ++set) {
            const Vec2 uv(file.uvSets[set][old].x,
                          rules.flipsV ? 1 - file.uvSets[set][old].y : file.uvSets[set][old].y);
            vertex.at(3 + set) = Vec4(rules.hasHalfUvs ? glm::unpackHalf2x16(glm::packHalf2x16(uv)) : uv, 0, 0);
        }
        const auto [entry, isNew] =
            welded.emplace(QByteArray(reinterpret_cast<const char*>(&vertex), sizeof(vertex)), mesh.vertices.size());
        if (isNew)
            mesh.vertices.push_back(vertex);
        renumbered[old] = entry->second;
    }
    file.forEachTriangle([&](Index a, Index b, Index c) {
        mesh.corners.insert(mesh.corners.end(), {renumbered[a], renumbered[b], renumbered[c]});
    });
    return mesh;
}

Texels importedTexels(Texels file, const ImportRules& rules)
{
    const auto rowBytes = static_cast<std::ptrdiff_t>(file.bytes.size()) / std::max(file.height, 1);
    for (int row = 0; rules.startsAtBottomRow && row < file.height / 2; ++row)
        std::swap_ranges(file.bytes.begin() + row * rowBytes, file.bytes.begin() + (row + 1) * rowBytes,
                         file.bytes.end() - (row + 1) * rowBytes);
    return file;
}

} // namespace boneless
