#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// Adds a project's parts and zones to a bake of its motion, whose texels it leaves shared. The project must be fitted
/// to the canvas, and the bake's scene prepared for its PaintNeeds.
Bake applyPaint(Bake bake, const Project& project, const Canvas& canvas, Progress& progress);

} // namespace boneless
