#pragma once

#include "core/export/manifest/engine_materials.h"

namespace boneless {

/// A skeletal bake as GLB: the source's nodes, skins, morphs and chosen clips, with the bake's triangles and UV sets.
/// Each object's node has its layer's number as the extra "boneless_layer".
/// With `engineMaterials`, those are written instead of the bake's, named by their ids.
QByteArray formatSkeletalGlb(const Bake& bake, std::span<const Submesh> triangles,
                             std::span<const EngineMaterial> engineMaterials);

} // namespace boneless
