#pragma once

#include "core/bake/format/manifest.h"

namespace boneless {

ClipNumbers numbersOf(const Manifest& manifest);

/// All of `first`, and each of `second` whose name and number are both still free.
ClipNumbers combined(ClipNumbers first, const ClipNumbers& second);

/// A known clip keeps its number, and a new one takes the lowest that is free. If no clip is known, they count from 0.
/// Throws if two known clips have one number.
void applyNumbers(const ClipNumbers& known, Manifest& manifest);

/// Those of `numbers` whose clip has another number in `others`.
ClipNumbers differing(const ClipNumbers& numbers, const ClipNumbers& others);

} // namespace boneless
