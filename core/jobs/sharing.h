#pragma once

#include "core/jobs/characters.h"

namespace boneless {

/// A bake for each character, all with the same texels. The first one's clips and settings hold for all, but each has
/// its own objects, LODs, sockets, capsules and zones. With `findsZones`, those of all but the first are found anew.
/// Failures name the character at fault.
std::vector<Bake> bakeShared(std::span<const Character> characters, bool findsZones, Progress& progress);

/// The same, but without the first one's paint, which must already fit its model.
std::vector<Bake> bakeSharedMotion(std::span<const Character> characters, bool findsZones, Progress& progress);
/// Adds that, as bakePaint() does.
Bake bakeSharedPaint(Bake motion, const FittedProject& fitted, const Canvas& canvas, Progress& progress);

} // namespace boneless
