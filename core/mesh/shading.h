#pragma once

#include "core/mesh/grouping.h"

namespace boneless {

/// Angle-weighted normals. The vertices of a smoothing group share one; a group without area keeps its old normals.
void computeNormals(const Mesh& topology, const Grouping& smoothing, std::span<const Vec3> positions,
                    std::span<Vec3> normals);

/// The smoothing groups that a mesh's normals show: vertices of one point with the same normal. `points` is each
/// vertex's point, in any numbering.
Grouping smoothingGroups(const Mesh& mesh, std::span<const Index> points);

/// Gives a mesh normals, hard where faces meet at more than `creaseDegrees`. Vertices are split at the hard edges;
/// the result is the old index of each new vertex.
std::vector<Index> addNormals(Mesh& mesh, std::span<const Index> points, float creaseDegrees);

} // namespace boneless
