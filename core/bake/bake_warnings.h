#pragma once

#include "core/bake/bake.h"
#include "core/parts/binding.h"

/// What a finished bake loses, or was asked for in vain.
namespace boneless {

/// `names` has one for each piece.
void warnOfBendingPieces(Bake& bake, const QStringList& names, const Influences& pieces);
void warnOfClips(Bake& bake);
/// For a bake that stores frames.
void warnOfFrames(Bake& bake);
/// Empty while the reads are within their maximum.
Warnings readWarnings(const Bake& bake);
void warnOfBindPose(Bake& bake, const Canvas& canvas);
/// Warns of settings that need parts or layers which the project lacks.
Warnings idlePaintWarnings(const Project& project);

} // namespace boneless
