#pragma once

#include "core/motion/source.h"

namespace boneless {

/// Reads a model with Assimp in this process, which a damaged file may crash.
Source readAssimpScene(const QString& path);

} // namespace boneless
