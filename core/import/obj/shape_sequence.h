#pragma once

#include "core/base/progress.h"
#include "core/motion/source.h"

namespace boneless {

/// The numbered PLY files round `path`, or its numbered OBJ files if they are points or differ in their faces. Nothing
/// for any other file. The source goes on reading from them.
std::optional<Source> readShapeSequence(const QString& path, double framesPerSecond, Progress& progress);

} // namespace boneless
