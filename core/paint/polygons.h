#pragma once

#include "core/paint/canvas.h"

namespace boneless {

/// Groups the canvas's faces into the polygons that the artist modelled. Where a file holds only triangles, two that
/// follow each other and share their longest edge count as a quad.
Grouping findPolygons(const Canvas& canvas);

/// The faces of the polygon that a face belongs to.
std::vector<Index> facesOfPolygon(const Canvas& canvas, Index face);
/// The faces, and all others of their polygons.
std::vector<Index> wholePolygons(const Canvas& canvas, std::span<const Index> faces);
/// The edges round that polygon, by their points.
std::vector<Edge> outlineOfPolygon(const Canvas& canvas, Index face);

} // namespace boneless
