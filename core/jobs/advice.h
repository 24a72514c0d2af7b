#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// The motion as the automatic mode bakes it, whatever the scene's mode. Nothing if it cannot.
std::optional<Bake> automaticBake(Scene scene, Progress& progress);

/// Sentences on which technique fits the asset, what it costs, and when to keep the skeleton. `bake` is the automatic
/// mode's, or null.
QStringList adviceFor(const Scene& scene, const Bake* bake);

} // namespace boneless
