#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// Lists the skeleton's joints, and hangs the bake's links, sockets and capsules on them. `linkNodes` is the draft's.
void addJoints(Bake& bake, std::span<const int> linkNodes, const Progress& progress);

} // namespace boneless
