#include "core/bake/lods/lod_triangles.h"

#include <meshoptimizer.h>

namespace boneless {
namespace {

/// Orders the triangles for the vertex cache.
Lod lodOf(std::vector<Submesh> submeshes, std::size_t vertexCount)
{
    std::erase_if(submeshes, [](const Submesh& submesh) { return submesh.indices.empty(); });
    for (Submesh& submesh : submeshes)
        meshopt_optimizeVertexCache(submesh.indices.data(), submesh.indices.data(), submesh.indices.size(),
                                    vertexCount);
    Lod lod;
    lod.submeshes = std::move(submeshes);
    return lod;
}

/// A thin solid ends up as pairs of faces back to back, which would flicker in a two-sided material. Of each pair
/// this keeps the one that faces as its neighbours do.
std::vector<Face> withoutBacks(std::span<const Face> faces, const Places& places)
{
    std::vector<Fingerprint> keys;
    for (const Face& face : faces) {
        Triangle points = face.points;
        std::ranges::sort(points);
        keys.push_back(Fingerprint().add(points[0]).add(points[1]).add(points[2]));
    }
    std::vector<std::vector<Index>> pairs = groupEqual(keys).members();
    std::ranges::sort(pairs, {}, [](const std::vector<Index>& pair) { return std::pair(pair.size(), pair.front()); });
    std::vector<Vec3> facings(places.size(), Vec3(0));
    std::vector<Face> kept;
    for (const std::vector<Index>& pair : pairs) {
        const auto normalOf = [&](Index face) { return areaNormal(cornersOf(places, faces[face].points)); };
        const Vec3 facing = cornersOf(facings, faces[pair.front()].points) * Vec3(1);
        const Index front = std::ranges::max(pair, {}, [&](Index face) { return glm::dot(normalOf(face), facing); });
        for (const Index point : kept.emplace_back(faces[front]).points)
            facings[point] += normalOf(front);
    }
    return kept;
}

} // namespace

LodAssembler::LodAssembler(const Bake& bake, const LodSubject& subject)
    : m_bake(bake),
      m_mesh(bake.mesh),
      m_subject(subject),
      m_twins(Adjacency::ofKeys(subject.welds.groupOf, subject.welds.count())),
      m_wedgeVertices(Adjacency::ofKeys(subject.wedges.groupOf, subject.wedges.count()))
{
}

Triangle LodAssembler::mended(const Triangle& wedges) const
{
    if (m_mesh.uvSets.empty())
        return wedges;
    const std::vector<Vec2>& uvs = m_mesh.uvSets.front();
    std::pair best(std::numeric_limits<float>::max(), wedges);
    for (const Index first : twinsOf(wedges[0])) {
        const auto gapTo = [&](Index other) { return glm::distance(uvs[first], uvs[other]); };
        const Triangle tried{first, std::ranges::min(twinsOf(wedges[1]), {}, gapTo),
                             std::ranges::min(twinsOf(wedges[2]), {}, gapTo)};
        best = std::min(best, {gapTo(tried[1]) + gapTo(tried[2]), tried});
    }
    return best.second;
}

Lod LodAssembler::textured(const ClusterFaces& level) const
{
    constexpr float bonusForSharing = 0.15F; // In cosines: a vertex in use already is worth a slightly worse normal.
    Mesh triangles;
    for (const Submesh& submesh : m_mesh.submeshes)
        triangles.submeshFor(submesh.material);
    std::vector<bool> isUsed(m_mesh.vertexCount());
    for (const std::vector<Face>& faces : level) {
        for (const Face& face : faces) {
            const Vec3 normal = normalizedOr(areaNormal(cornersOf(m_mesh.positions, face.wedges)), Vec3(0));
            const auto fitOf = [&](Index vertex) {
                return glm::dot(m_mesh.normals[vertex], normal) + (isUsed[vertex] ? bonusForSharing : 0);
            };
            std::vector<Index>& indices = triangles.submeshFor(face.material).indices;
            for (const Index wedge : face.isTorn ? mended(face.wedges) : face.wedges) {
                indices.push_back(std::ranges::max(m_wedgeVertices.of(m_subject.wedges.groupOf[wedge]), {}, fitOf));
                isUsed[indices.back()] = true;
            }
        }
    }
    return lodOf(std::move(triangles.submeshes), m_mesh.vertexCount());
}

Lod LodAssembler::proxy(const ClusterFaces& level, const ProxyShader& shader) const
{
    const bool isTwoSided = std::ranges::any_of(m_bake.materials().materials, &Material::twoSided);
    Submesh submesh{proxyMaterialOf(m_bake), {}};
    std::map<Index, Lod::Shade> shades;
    for (std::size_t cluster = 0; cluster < level.size(); ++cluster) {
        std::vector<Index> vertices = m_subject.clusters[cluster].vertices;
        const std::vector<Face> faces =
            isTwoSided ? withoutBacks(level[cluster], gathered(m_mesh.positions, vertices)) : level[cluster];
        for (const auto& [point, shade] : shader.shadesOf(cluster, faces, isTwoSided)) {
            // Where the texture holds the normals, the choice of vertex is all that sets them.
            const auto fitOf = [&, normal = shade.normal](Index twin) {
                return glm::dot(m_mesh.normals[twin], normal);
            };
            vertices[point] = std::ranges::max(twinsOf(vertices[point]), {}, fitOf);
            shades.emplace(vertices[point], shade);
        }
        for (const Face& face : faces)
            std::ranges::copy(gathered(vertices, face.points), std::back_inserter(submesh.indices));
    }
    Lod lod = lodOf({std::move(submesh)}, m_mesh.vertexCount());
    lod.shades = std::move(shades);
    return lod;
}

} // namespace boneless
