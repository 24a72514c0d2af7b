#pragma once

#include "core/motion/source.h"

namespace boneless {

/// Reads binary or ASCII FBX 7. `folder` is where textures and caches are looked for.
Source readFbx(const QByteArray& bytes, const QString& folder);

} // namespace boneless
