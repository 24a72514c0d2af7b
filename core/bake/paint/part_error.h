#pragma once

#include "core/bake/bake.h"
#include "core/parts/binding.h"

namespace boneless {

/// Measures parts that replace a rig against that rig. Other parts are measured against the project's, whose
/// `bindings` these are, and their error is added to the motion's.
void measurePartError(Bake& bake, std::span<const PartBinding> bindings, Progress& progress);

} // namespace boneless
