#include "core/bake/lods/lod_poses.h"

#include "core/base/parallel.h"

namespace boneless {
namespace {

/// Two vertices whose distance helps to tell one shape from another.
using Gauge = std::pair<Index, Index>;
/// The length of each gauge in one pose.
using Shape = std::vector<float>;

void addGauges(const Cluster& cluster, std::size_t count, std::vector<Gauge>& gauges)
{
    const std::size_t points = cluster.vertices.size();
    for (std::size_t gauge = 0; gauge < count; ++gauge)
        gauges.emplace_back(cluster.vertices[gauge * points / count],
                            cluster.vertices[Fingerprint().add(gauge).value() % points]);
}

Shape shapeOf(const Places& pose, std::span<const Gauge> gauges)
{
    Shape shape(gauges.size());
    std::ranges::transform(gauges, shape.begin(),
                           [&](const Gauge& gauge) { return glm::distance(pose[gauge.first], pose[gauge.second]); });
    return shape;
}

/// Any result from `bound` up stands for a larger one.
float differenceBetween(const Shape& first, const Shape& second, float bound)
{
    float most = 0;
    for (std::size_t gauge = 0; gauge < first.size() && most < bound; ++gauge)
        most = std::max(most, std::abs(first[gauge] - second[gauge]));
    return most;
}

/// Starts with the shape in which fewest gauges have shrunk to nothing, and goes on with the farthest from all so far.
std::vector<Index> mostUnlike(std::span<const Shape> shapes, std::size_t most, float modelSize)
{
    std::vector<Index> chosen;
    std::vector<float> differences(shapes.size(), std::numeric_limits<float>::max());
    auto next =
        std::ranges::min_element(shapes, {}, [](const Shape& shape) { return std::ranges::count(shape, 0.0F); }) -
        shapes.begin();
    while (chosen.empty() || (chosen.size() < most && differences[next] > negligibleShare * modelSize)) {
        chosen.push_back(static_cast<Index>(next));
        parallelFor(shapes.size(), [&](std::size_t shape) {
            differences[shape] =
                std::min(differences[shape], differenceBetween(shapes[shape], shapes[next], differences[shape]));
        });
        next = std::ranges::max_element(differences) - differences.begin();
    }
    return chosen;
}

/// Calls visit(number, places) for each moment, on all cores.
void forEachPose(const Bake& bake, const Mesh& mesh, std::span<const Moment> moments, const auto& visit)
{
    const Player player(bake.manifest, mesh, *bake.motion, bake.paintTables);
    parallelSlices(moments.size(), [&](std::size_t begin, std::size_t end) {
        Pose pose;
        for (std::size_t index = begin; index < end; ++index) {
            const auto& [clip, seconds] = moments[index];
            if (traitsOf(bake.manifest.mode).keepsSkeleton)
                pose = bake.scene.model->poseAt(moments[index]);
            else if (storesFrames(bake.manifest.mode))
                player.pose(framesAt(bake.manifest.clips[clip], seconds), Normals::None, pose);
            else
                pose.assign(mesh, Normals::None);
            visit(index, pose.positions);
        }
    });
}

} // namespace

std::vector<Moment> tellingMoments(const Bake& bake, std::span<const Cluster> clusters, Progress& progress)
{
    constexpr std::size_t gaugeCount = 1024;
    const std::size_t vertices = bake.mesh.vertexCount();
    const std::size_t mostTried = std::clamp<std::size_t>(20'000'000 / vertices, 32, 3000);
    const std::size_t mostChosen = std::clamp<std::size_t>(750'000 / vertices, 6, 96);

    const std::vector<Moment> frames = momentsOf(sourceFramesOf(bake.scene));
    std::vector<Moment> tried(std::min(frames.size(), mostTried));
    for (std::size_t index = 0; index < tried.size(); ++index)
        tried[index] = frames[index * (frames.size() - 1) / std::max<std::size_t>(tried.size() - 1, 1)];

    std::vector<Gauge> gauges;
    for (const Cluster& cluster : clusters)
        addGauges(cluster, gaugeCount / clusters.size(), gauges);
    std::vector<Shape> shapes(tried.size());
    forEachPose(bake, bake.mesh, tried, [&](std::size_t index, const Places& pose) {
        progress.throwIfCancelled();
        shapes[index] = shapeOf(pose, gauges);
    });
    return gathered(tried, mostUnlike(shapes, mostChosen, bake.scene.model->size()));
}

std::vector<Places> playedPoses(const Bake& bake, const Mesh& mesh, std::span<const Moment> moments)
{
    std::vector<Places> poses(moments.size());
    forEachPose(bake, mesh, moments, [&](std::size_t index, const Places& pose) { poses[index] = pose; });
    return poses;
}

std::vector<Index> distinctPoses(const Cluster& cluster, std::span<const Places> poses, float modelSize)
{
    std::vector<Gauge> gauges;
    addGauges(cluster, std::min<std::size_t>(3 * cluster.vertices.size(), 4096), gauges);
    std::vector<Shape> shapes;
    for (const Places& pose : poses)
        shapes.push_back(shapeOf(pose, gauges));
    return mostUnlike(shapes, shapes.size(), modelSize);
}

} // namespace boneless
