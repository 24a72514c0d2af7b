#pragma once

#include "core/base/progress.h"
#include "core/import/particles/particle_binding.h"

namespace boneless {

/// The particles as a cloud of points. A scale is a width, unless all are 1, and the turn about Z is the spin.
Source spritesOf(Particles particles, Progress& progress);

/// A source's first cloud of points as particles, or without one what particlesOf() makes of it.
Particles particlesOf(Source source, Progress& progress);

} // namespace boneless
