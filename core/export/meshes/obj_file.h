#pragma once

#include "core/motion/skinning.h"

namespace boneless {

/// A pose as Wavefront OBJ, with normals if it has them. With `dropHidden`, triangles that have collapsed to a point
/// are left out, and so are their vertices.
QByteArray formatPoseAsObj(const Mesh& topology, const Pose& pose, bool dropHidden);

} // namespace boneless
