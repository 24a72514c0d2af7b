#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// A skeletal bake as GLB: the source's nodes, skins, morphs and chosen clips, with the bake's triangles and UV sets.
/// Each object's node has its layer's number as the extra "boneless_layer".
QByteArray formatSkeletalGlb(const Bake& bake, std::span<const Submesh> triangles);

} // namespace boneless
