#pragma once

#include "core/motion/source.h"

namespace boneless {

/// Whether there are several clips, and no two move the same thing.
bool hasClipForEachObject(const Source& source);

/// Makes one clip of them all, on their common timeline. Where two move the same thing the later wins, with a warning.
void mergeClips(Source& source, const QString& name);

} // namespace boneless
