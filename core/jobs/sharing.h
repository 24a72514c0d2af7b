#pragma once

#include "core/jobs/jobs.h"

namespace boneless {

struct Character {
    Project project;
    ImportedSource imported;
};

/// A bake for each character, all with the same texels. The first one's clips and settings hold for all, but each has
/// its own objects, LODs, sockets, capsules and zones. Failures name the character at fault.
std::vector<Bake> bakeShared(std::span<const Character> characters, bool findsZones, Progress& progress);

} // namespace boneless
