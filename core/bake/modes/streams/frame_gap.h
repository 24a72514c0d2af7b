#pragma once

#include "core/motion/stream_frame.h"

namespace boneless {

/// How far apart two surfaces are, judged both ways. Lengths are in metres.
struct FrameGap {
    float distance = 0;
    /// Over the true surface's vertices.
    double sumOfSquares = 0;
    std::size_t vertices = 0;
    float normalDegrees = 0;
};

/// `strays`, if given, gains a mark for each true vertex near which the distance exceeds `budget` or the colour is off.
FrameGap surfaceGap(const StreamFrame& truth, const StreamFrame& decoded, float budget = 0,
                    std::vector<bool>* strays = nullptr);

/// Of their quads, particle by particle where both have the same ones.
FrameGap particleGap(const StreamFrame& truth, const StreamFrame& decoded);

} // namespace boneless
