#pragma once

#include "core/motion/source.h"

namespace boneless {

/// Adds the objects of `garment` to `body`, bound to the body's bones and morphs of the same names. The garment's own
/// clips are left out. Throws if it is skinned and no bone matches.
void addGarment(const Source& garment, Source& body);

} // namespace boneless
