#pragma once

#include "core/motion/clip.h"

#include <QByteArray>

/// Assimp reads every Collada key as a straight one, so curved and stepped keys are rewritten for it.
namespace boneless {

struct StraightenedCollada {
    /// With many straight keys along each curve, and two close ones for each step.
    QByteArray bytes;
    /// What the file's own keys imply.
    double framesPerSecond = 30;
};

/// Nothing if all keys are straight already.
std::optional<StraightenedCollada> straightenCollada(const QByteArray& bytes);

/// Makes a true jump of each of those pairs of close keys.
void restoreSteps(Clip& clip);

} // namespace boneless
