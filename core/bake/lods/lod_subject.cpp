#include "core/bake/lods/lod_subject.h"

#include "core/bake/lods/lod_poses.h"
#include "core/base/limits.h"

namespace boneless {
namespace {

Grouping wedgesOf(const Mesh& mesh, const Grouping& welds)
{
    std::vector<Fingerprint> keys(mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < keys.size(); ++vertex) {
        keys[vertex].add(welds.groupOf[vertex]);
        for (const std::vector<Vec2>& uvs : mesh.uvSets)
            keys[vertex].add(uvs[vertex]);
        if (!mesh.colors.empty())
            keys[vertex].add(mesh.colors[vertex]);
    }
    return groupEqual(keys);
}

/// For each vertex, its object among the source's.
std::vector<Index> objectsOfVertices(const BoundMesh& bound)
{
    std::vector<Index> objects(bound.mesh.vertexCount());
    for (const BoundObject& placed : bound.objects)
        std::fill_n(objects.begin() + placed.firstVertex, placed.vertexCount, static_cast<Index>(placed.object));
    return objects;
}

void addClusters(const Bake& bake, LodSubject& subject)
{
    constexpr Index none = ~0U;
    const Model& model = *bake.scene.model;
    const std::vector<Index> objects = objectsOfVertices(model.bound());
    const bool areChosen = model.source().objects.size() <= limits::choosableObjects;
    // Parts move islands in ways that are not known yet.
    const std::vector<Index> owners =
        bake.scene.paint.hasParts ? findIslands(bake.mesh, subject.welds).groupOf : objects;
    std::vector<bool> isShown(model.source().objects.size());
    const std::vector<bool> shownAtFirst = bake.shownObjects();
    for (std::size_t placed = 0; placed < shownAtFirst.size(); ++placed)
        isShown[model.bound().objects[placed].object] = shownAtFirst[placed];

    std::vector<Index> clusterOfObject(model.source().objects.size(), none);
    std::vector<Index> pointOfWeld(subject.welds.count(), none);
    const auto addFace = [&](std::span<const Index> corners, int material) {
        const Index object = areChosen ? objects[corners[0]] : 0;
        if (clusterOfObject[object] == none) {
            clusterOfObject[object] = static_cast<Index>(subject.clusters.size());
            subject.clusters.emplace_back();
            subject.isShown.push_back(!areChosen || isShown[object]);
        }
        Cluster& cluster = subject.clusters[clusterOfObject[object]];
        Face& face = cluster.faces.emplace_back(Face{.material = material});
        for (std::size_t corner = 0; corner < 3; ++corner) {
            Index& point = pointOfWeld[subject.welds.groupOf[corners[corner]]];
            if (point == none) {
                point = static_cast<Index>(cluster.vertices.size());
                cluster.vertices.push_back(corners[corner]);
                cluster.owners.push_back(owners[corners[corner]]);
            }
            face.points[corner] = point;
            face.wedges[corner] = subject.wedges.firstMembers[subject.wedges.groupOf[corners[corner]]];
        }
    };
    for (const Submesh& submesh : bake.mesh.submeshes) {
        for (std::size_t first = 0; first < submesh.indices.size(); first += 3) {
            const std::span<const Index> corners(&submesh.indices[first], 3);
            const std::vector<Index> welds = gathered(subject.welds.groupOf, corners);
            if (welds[0] != welds[1] && welds[1] != welds[2] && welds[2] != welds[0])
                addFace(corners, submesh.material);
        }
    }
}

void countVertices(LodSubject& subject)
{
    std::vector<float> twins(subject.welds.count());
    for (const Index weld : subject.welds.groupOf)
        ++twins[weld];
    for (Cluster& cluster : subject.clusters) {
        double vertices = 0;
        for (const Index vertex : cluster.vertices)
            vertices += twins[subject.welds.groupOf[vertex]];
        cluster.verticesPerPoint = static_cast<float>(vertices / static_cast<double>(cluster.vertices.size()));
    }
}

} // namespace

LodSubject LodSubject::of(const Bake& bake, Progress& progress)
{
    const std::size_t mostGuidingPoses = bake.mesh.vertexCount() < 100'000 ? 12 : 6;
    const Model& model = *bake.scene.model;
    LodSubject subject;
    subject.welds = model.welds();
    subject.wedges = wedgesOf(model.bound().mesh, subject.welds);
    addClusters(bake, subject);
    countVertices(subject);
    subject.moments = tellingMoments(bake, subject.clusters, progress);
    subject.poses = playedPoses(bake, bake.mesh, subject.moments);
    for (Cluster& cluster : subject.clusters) {
        const std::span<const Index> distinct =
            subject.posesOfClusters.emplace_back(distinctPoses(cluster, subject.poses, model.size()));
        for (const Index pose : distinct.first(std::min(distinct.size(), mostGuidingPoses)))
            cluster.poses.push_back(gathered(subject.poses[pose], cluster.vertices));
    }
    return subject;
}

} // namespace boneless
