#pragma once

#include "core/paint/canvas.h"

namespace boneless {

/// Hinge takes the middle and the direction of a polygon's edge. Inside goes half-way through the model, as for an
/// elbow.
enum class Snap : std::uint8_t { Surface, Vertex, Hinge, Inside };

struct Hinge {
    Vec3 pivot{0};
    Vec3 axis{0, 0, 1};
};

/// The hinge moved to a spot on the canvas.
Hinge snapped(const Canvas& canvas, const Spot& spot, Snap snap, Hinge hinge);

} // namespace boneless
