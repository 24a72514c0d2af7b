#pragma once

#include "core/bake/bake.h"
#include "core/parts/binding.h"

namespace boneless {

/// Names the parts that move nothing of their own, and the settings that do nothing. `painted` still has its masks.
Warnings partWarnings(const Bake& bake, const Rig& painted, std::span<const PartBinding> bindings);

} // namespace boneless
