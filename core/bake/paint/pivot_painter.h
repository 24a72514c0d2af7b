#pragma once

#include "core/bake/bake.h"
#include "core/parts/binding.h"

namespace boneless {

/// Makes an element of each part or piece, and points that UV set of each vertex at the innermost one that it follows.
void addPivotPainter(Bake& bake, std::span<const PartBinding> bindings, int uvSet);

/// Parts for a model that was made for those textures: one for each level, swaying in the wind. The UV set is found.
Rig rigFromPivotPainter(const Canvas& canvas, const PivotTextures& textures);

} // namespace boneless
