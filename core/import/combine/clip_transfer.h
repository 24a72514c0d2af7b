#pragma once

#include "core/motion/source.h"

namespace boneless {

/// Adds the clips of `from` to `to`, matching bones and morphs by name without their namespace. A lone clip is named
/// after its file. Unmatched bones give a warning; no match at all is an error.
void transferClips(const Source& from, Source& to);

} // namespace boneless
