#include "core/mesh/simplify.h"

#include <meshoptimizer.h>

#include <map>

namespace boneless {
namespace {

std::vector<Index> collapseEdges(const std::vector<Index>& indices, const std::vector<Vec3>& positions,
                                 std::size_t targetIndices)
{
    constexpr float largestError = 0.1F; // Of the island's extent: beyond it a piece stops looking like itself.
    std::vector<Index> result(indices.size());
    result.resize(meshopt_simplify(result.data(), indices.data(), indices.size(), &positions[0].x, positions.size(),
                                   sizeof(Vec3), targetIndices, largestError, 0, nullptr));
    return result;
}

/// Hard edges and UV seams lock vertices, which leaves faceted models as they are. Such a model is simplified with
/// its seams closed, and each corner then takes the vertex at its place whose normal suits the new face best.
std::vector<Index> collapseAcrossSeams(const Mesh& island, std::size_t targetIndices)
{
    const Grouping welds = groupByPosition(island.positions);
    const std::vector<std::vector<Index>> twins = welds.members();
    std::vector<Index> indices = collapseEdges(gathered(welds.groupOf, island.submeshes.front().indices),
                                               gathered(island.positions, welds.firstMembers), targetIndices);
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const std::span<Index> corners(&indices[first], 3);
        const auto place = [&](int corner) { return island.positions[welds.firstMembers[corners[corner]]]; };
        const Vec3 facing = glm::cross(place(1) - place(0), place(2) - place(0));
        for (Index& corner : corners)
            corner =
                std::ranges::max(twins[corner], {}, [&](Index twin) { return glm::dot(island.normals[twin], facing); });
    }
    return indices;
}

std::vector<Index> simplifiedIsland(const Mesh& mesh, const std::vector<Index>& indices, double share)
{
    const Grouping local = groupByValue(indices);
    const std::vector<Index> vertices = gathered(indices, local.firstMembers);

    Mesh island;
    island.positions = gathered(mesh.positions, vertices);
    island.normals = gathered(mesh.normals, vertices);
    island.submeshes.push_back({-1, local.groupOf});

    constexpr std::size_t fewestIndices = 12;
    const auto target =
        std::max(fewestIndices, static_cast<std::size_t>(static_cast<double>(indices.size()) * share) / 3 * 3);
    if (target >= indices.size())
        return indices;
    std::vector<Index> result = collapseEdges(local.groupOf, island.positions, target);
    if (result.size() > target + target / 2)
        result = collapseAcrossSeams(island, target);
    return result.empty() ? indices : gathered(vertices, result);
}

} // namespace

std::vector<Submesh> simplified(const Mesh& mesh, const Grouping& islands, double share)
{
    std::vector<Submesh> result;
    for (const Submesh& submesh : mesh.submeshes) {
        std::map<Index, std::vector<Index>> byIsland;
        for (std::size_t corner = 0; corner < submesh.indices.size(); ++corner)
            byIsland[islands.groupOf[submesh.indices[corner - corner % 3]]].push_back(submesh.indices[corner]);

        std::vector<Index>& kept = result.emplace_back(Submesh{submesh.material, {}}).indices;
        for (const auto& [island, indices] : byIsland)
            std::ranges::copy(simplifiedIsland(mesh, indices, share), std::back_inserter(kept));
        meshopt_optimizeVertexCache(kept.data(), kept.data(), kept.size(), mesh.vertexCount());
    }
    return result;
}

} // namespace boneless
