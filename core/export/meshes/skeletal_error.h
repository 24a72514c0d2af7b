#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// Gives a bake of the skeletal mode its accuracy and its bounds, by writing its GLB file and playing that back.
void measureSkeletal(Bake& bake, Progress& progress);

} // namespace boneless
