#pragma once

#include "core/bake/bake.h"
#include "core/bake/lods/cluster.h"

namespace boneless {

/// A bake's mesh, made ready to simplify and to measure against.
struct LodSubject {
    /// One for each object, where instances can choose among them. Otherwise one for all.
    std::vector<Cluster> clusters;
    /// For each cluster, whether it is shown at first.
    std::vector<bool> isShown;
    /// The mesh's vertices that only seams part.
    Grouping welds;
    /// Those that differ only in their normals.
    Grouping wedges;

    std::vector<Moment> moments;
    /// The mesh at each of them.
    std::vector<Places> poses;
    /// For each cluster, the poses that it is measured in.
    std::vector<std::vector<Index>> posesOfClusters;

    static LodSubject of(const Bake& bake, Progress& progress);
};

/// One level of detail: the faces of each cluster.
using ClusterFaces = std::vector<std::vector<Face>>;

} // namespace boneless
