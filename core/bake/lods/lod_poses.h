#pragma once

#include "core/bake/bake.h"
#include "core/bake/lods/cluster.h"

namespace boneless {

/// Moments of all clips at which the clusters have most unlike shapes. How a cluster moves as a whole does not count.
std::vector<Moment> tellingMoments(const Bake& bake, std::span<const Cluster> clusters, Progress& progress);

/// Plays the bake's mesh, or one with other influences, and gives all its vertices at each moment.
std::vector<Places> playedPoses(const Bake& bake, const Mesh& mesh, std::span<const Moment> moments);

/// The numbers of the poses in which the cluster's shapes differ. Each is the most unlike those before it.
std::vector<Index> distinctPoses(const Cluster& cluster, std::span<const Places> poses, float modelSize);

} // namespace boneless
