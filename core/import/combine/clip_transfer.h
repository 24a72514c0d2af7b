#pragma once

#include "core/motion/source.h"

namespace boneless {

/// Adds the clips of `from` to `to`, matching bones and morphs by name without their namespace. A lone clip is named
/// after its file. Unmatched bones give a warning; no match at all is an error. On a skeleton of other
/// proportions or axes, the clips are fitted as RigFit describes.
void transferClips(const Source& from, Source& to);

} // namespace boneless
