#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// Whether the user has set the time step of any clip.
bool hasFixedClips(const Scene& scene);

/// A sentence on what a search of the scene chose and why, or on what kept it from the budget.
QString explainChoice(const Bake& bake, const Scene& scene, double budget);

/// Without a stated budget nobody has asked for the nearest bake, so one that has lost its motion is not written.
void refuseIfSqueezed(const Bake& bake, const Scene& scene);
/// Without a stated budget, the nearest bake is not searched for where every try takes seconds.
void refuseIfEndless(const Scene& scene);

} // namespace boneless
