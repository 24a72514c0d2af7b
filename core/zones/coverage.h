#pragma once

#include "core/base/progress.h"
#include "core/zones/posed_layers.h"

namespace boneless {

/// A bit for each layer.
using LayerSet = std::uint32_t;

/// For each face, the garments of which each alone keeps it out of sight, from every direction that does more than
/// graze it and in every sampled pose of the model's clips. The result does not depend on the number of threads.
std::vector<LayerSet> findCoverage(const Canvas& canvas, const Outfit& outfit, const LayerFaces& faces,
                                   Progress& progress);

} // namespace boneless
