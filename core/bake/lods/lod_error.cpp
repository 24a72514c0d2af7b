#include "core/bake/lods/lod_error.h"

#include "core/bake/lods/surface_distance.h"
#include "core/base/parallel.h"

namespace boneless {
namespace {

/// One cluster of one level, against the full one.
struct Comparison {
    std::vector<Triangle> faces;
    GapFinder fromFull;
    GapFinder fromLevel;
};

void widenErrors(const LodSubject& subject, std::size_t number, std::span<const PlayedLevel> levels,
                 std::span<float> errors, const Progress& progress)
{
    const Cluster& cluster = subject.clusters[number];
    const std::vector<Triangle> fullFaces = pointsOf(cluster.faces);
    const GapFinder fromFull(cluster.poses, fullFaces);
    std::vector<Comparison> comparisons;
    for (const PlayedLevel& level : levels) {
        const std::vector<Triangle> faces = pointsOf((*level.faces)[number]);
        comparisons.push_back({faces, fromFull, GapFinder(cluster.poses, faces)});
    }
    for (const Index pose : subject.posesOfClusters[number]) {
        const Places fullPlaces = gathered(subject.poses[pose], cluster.vertices);
        const PosedFaces full(fullPlaces, fullFaces);
        parallelFor(levels.size(), [&](std::size_t level) {
            progress.throwIfCancelled();
            Comparison& comparison = comparisons[level];
            if (comparison.faces.empty()) {
                errors[level] = std::max(errors[level], Bounds::of(fullPlaces).diagonal());
                return;
            }
            const Places places = gathered(levels[level].poses[pose], cluster.vertices);
            const PosedFaces coarse(places, comparison.faces);
            errors[level] = comparison.fromFull.widen(errors[level], full, coarse);
            errors[level] = comparison.fromLevel.widen(errors[level], coarse, full);
        });
    }
}

} // namespace

std::vector<double> measureLevels(const LodSubject& subject, std::span<const PlayedLevel> levels, Progress& progress)
{
    std::vector<float> errors(levels.size());
    for (std::size_t cluster = 0; cluster < subject.clusters.size(); ++cluster) {
        widenErrors(subject, cluster, levels, errors, progress);
        progress.advance(subject.clusters[cluster].faces.size());
    }
    return {errors.begin(), errors.end()};
}

} // namespace boneless
