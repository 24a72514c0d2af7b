#pragma once

#include "core/zones/coverage.h"

namespace boneless {

/// The outfit with zones that group faces by the garments that cover them, and with what each garment hides. A locked
/// layer keeps its zones, and only garments that hide none of them yet choose among them. Throws without a garment.
Outfit findZones(const Canvas& canvas, Outfit outfit, Progress& progress);

/// The same from known coverage. Past 31 groups in a layer, the smallest join a group that fewer garments hide.
Outfit zonesFromCoverage(Outfit outfit, std::span<const std::uint8_t> layerOfFace, std::span<const LayerSet> coverage);

} // namespace boneless
