#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// The smallest bake found whose error at every source frame is within the settings' maximum, or else the most exact
/// one. It varies the mode, and whichever of the encoding, the components and each clip's step the settings leave
/// unset.
Bake bakeWithinBudget(const Scene& scene, const QString& name, Progress& progress);

} // namespace boneless
