#pragma once

#include "core/bake/lods/lod_subject.h"

namespace boneless {

/// A level of detail as it is played.
struct PlayedLevel {
    const ClusterFaces* faces = nullptr;
    /// The mesh with the level's influences, at each of the subject's moments.
    std::span<const Places> poses;
};

/// For each level, the farthest that a spot on any of its clusters gets from the same cluster of the full mesh, or the
/// other way round, in any of the subject's poses. A cluster that is gone counts by its size. In metres.
/// It advances `progress` by each cluster's faces.
std::vector<double> measureLevels(const LodSubject& subject, std::span<const PlayedLevel> levels, Progress& progress);

} // namespace boneless
