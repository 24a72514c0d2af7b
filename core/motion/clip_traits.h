#pragma once

#include "core/motion/model.h"

namespace boneless {

/// How a clip's end meets its start.
struct Seam {
    /// The farthest that a vertex is from where it started, in metres.
    double gap = 0;
    bool lastFrameIsDuplicate = false;
    /// Whether the last frame leads into the first as any frame leads into the next.
    bool leadsIntoStart = false;
    /// Whether the ends are close enough for the clip to be meant as a loop.
    bool endsMeet = true;
};

/// The poses on the two sides of a jump lie this many seconds from it.
inline constexpr double jumpMargin = 5e-7;

/// What a bake must know of a clip to place its frames. Times are in order, in seconds from the clip's start.
struct ClipTraits {
    Seam seam;
    /// Of curves and caches.
    std::vector<double> keys;
    /// When the mesh leaps from one pose to another.
    std::vector<double> jumps;
    /// When something appears or vanishes. These are not among `jumps`.
    std::vector<double> blinks;
    /// Whether nothing moves except at those times.
    bool holdsBetweenJumps = true;
    /// Whether every vertex moves in a straight line from each key to the next.
    bool isStraight = true;
};

ClipTraits traitsOf(const Model& model, std::size_t clip);

} // namespace boneless
