#pragma once

#include "core/base/progress.h"
#include "core/paint/canvas.h"
#include "core/parts/rig.h"

namespace boneless {

/// A part for each joint that moves, with a soft mask from the skin's weights and the clips as curves. With one
/// influence the limbs are rigid. `budget` is how far, in metres, simplifying the curves may take a vertex.
std::vector<Part> partsFromRig(const Canvas& canvas, std::size_t mostInfluences, double budget, Progress& progress);

} // namespace boneless
