#pragma once

#include "core/motion/point_cache.h"

#include <QByteArray>

namespace boneless {

/// Unit cubes that touch in a row along X, each with its own eight points, as OBJ.
QByteArray brickRowObj(int bricks);
/// The bricks tumbling apart, each in its own way, from where they rest.
PointCache tumblingBricks(int bricks, int frames);

QByteArray pc2Of(const PointCache& cache);
QByteArray mddOf(const PointCache& cache);

} // namespace boneless
