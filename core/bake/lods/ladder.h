#pragma once

#include "core/bake/lods/cluster.h"
#include "core/base/progress.h"

namespace boneless {

/// A cluster at one level of detail.
struct Rung {
    std::vector<Face> faces;
    std::size_t points = 0;
    /// About how many vertices and triangles it takes to draw.
    float load = 0;
    /// An estimate in metres, which counts smeared seams too. It never falls from one rung to the next.
    float cost = 0;
    /// Whether it was made past LadderRules::seamLimit.
    bool isLoose = false;
};

struct LadderRules {
    /// In metres. Until the cost reaches this, seams count in full and islands keep apart.
    float seamLimit = 0;
    /// Whether loose rungs will have colours in their vertices, so that seams no longer matter at all.
    bool ignoresLooseSeams = false;
    /// With more faces than this, the cluster is simplified by estimates, which is faster.
    std::size_t mostMeasuredFaces = 0;
    /// No rung with fewer faces is needed.
    std::size_t fewestFaces = 0;
};

/// Ever coarser versions of the cluster, from the whole of it to nothing. It advances `progress` by each face it drops.
std::vector<Rung> ladderOf(const Cluster& cluster, const LadderRules& rules, Progress& progress);

} // namespace boneless
