#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// Capsules round what each bone moves most, of the objects that are shown at first. Their `joint` is a source node.
std::vector<Capsule> fitCapsules(const Bake& bake);

} // namespace boneless
