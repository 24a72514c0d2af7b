#pragma once

#include "core/paint/canvas.h"
#include "core/parts/rig.h"

namespace boneless {

/// Parts from Pivot Painter 2's textures. `files` are the EXR of positions and, if there is one, the PNG of X vectors.
Rig readPivotPainter(const Canvas& canvas, const QStringList& files);

} // namespace boneless
