#pragma once

#include "core/parts/binding.h"

namespace boneless {

/// For each vertex, the value that a route asks for; 0 where the vertex does not follow the part. Ids are whole
/// numbers, and pivots are in metres. An axis is that of the part's first motion.
std::vector<float> routeValues(const Rig& rig, std::span<const PartBinding> bindings, const ChannelRoute& route,
                               std::size_t vertexCount);

/// Writes the rig's routes into the mesh, whose first `ownUvSets` are the artist's. A colour holds an id in 255ths, a
/// pivot as a share of `bounds`, and an axis as (axis + 1) / 2.
void writeChannelMap(const Rig& rig, std::span<const PartBinding> bindings, const Bounds& bounds, std::size_t ownUvSets,
                     Mesh& mesh);

/// 1 for each colour channel that still holds the artist's colour, and 0 for those that hold data.
Vec4 ownColorChannels(const Rig& rig);

} // namespace boneless
