#pragma once

#include "core/motion/stream_frame.h"

/// A box has three vertices at each corner, which differ only in their normals. A frame stores one, without a normal,
/// and each triangle there takes its own.
namespace boneless {

/// Joins such vertices, and gives them a normal of zero.
void joinFlatCorners(StreamFrame& surface);
/// Gives each corner whose normal is zero a vertex of its own, with its triangle's normal.
void splitFlatCorners(StreamFrame& surface);

} // namespace boneless
