#pragma once

#include "core/motion/source.h"

namespace boneless {

/// Whether a node's world matrix keeps its handedness, or mirrors it, at some moment of the clips.
struct Mirroring {
    bool isEverPlain = false;
    bool isEverMirrored = false;
};

/// One for each node. All are unset if no clip changes the sign of a scale, since the rest pose then tells it all.
std::vector<Mirroring> findMirrorings(const Source& source, std::span<const Clip> clips);

} // namespace boneless
