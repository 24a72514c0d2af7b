#pragma once

#include "viewport/camera.h"
#include "viewport/preview.h"

namespace boneless {

/// Two make a line.
struct LineVertex {
    Vec3 position;
    Vec4 color;
};

inline const std::array<Vec4, 3> axisColors{Vec4(0.95, 0.3, 0.3, 1), Vec4(0.45, 0.85, 0.25, 1), Vec4(0.3, 0.55, 1, 1)};

/// A ground grid whose cells are a power of ten of metres, to suit the camera's distance.
void addGrid(const Camera& camera, float height, std::vector<LineVertex>& lines);
void addSkeleton(const Model& model, const RigState& state, std::vector<LineVertex>& lines);
/// Each socket's axes, the capsules and the root's path, from the exported tracks; and the wind's direction.
void addTracks(const Preview& preview, const ViewState& state, std::vector<LineVertex>& lines);

} // namespace boneless
