#pragma once

#include "core/motion/source.h"

namespace boneless {

/// Reads .gltf or .glb bytes. `folder` is where the files that they name are looked for.
Source readGltf(const QByteArray& bytes, const QString& folder);

} // namespace boneless
