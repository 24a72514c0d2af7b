#pragma once

#include "core/motion/stream_frame.h"

namespace boneless {

/// The surface with fewer faces among the same vertices, about `error` metres off. The faces at `kept` vertices stay as
/// they are, and so do open edges and drops that are too small to lose any.
std::vector<Triangle> simplifiedFaces(const StreamFrame& surface, float error, const std::vector<bool>& kept);

} // namespace boneless
