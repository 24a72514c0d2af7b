#pragma once

#include "core/mesh/grouping.h"

/// Tangents by the rules of MikkTSpace (Mikkelsen, 2008), which engines and bakers of normal maps share.
namespace boneless {

/// Gives a vertex a copy for each further tangent that its triangles need, as on a mirrored UV seam. The result is
/// the old index of each new vertex.
std::vector<Index> splitForTangents(Mesh& mesh, std::size_t uvSet);

/// The vertices that share a tangent, in a mesh that has been split so.
Grouping tangentGroups(const Mesh& mesh, std::size_t uvSet);

/// Unit tangents along U of the given UV set, perpendicular to `normals`, with the bitangent's sign in W.
std::vector<Vec4> computeTangents(const Mesh& topology, std::size_t uvSet, const Grouping& groups,
                                  std::span<const Vec3> positions, std::span<const Vec3> normals);

} // namespace boneless
