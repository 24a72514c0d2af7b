#pragma once

#include "core/motion/source.h"
#include "core/project/options.h"

namespace boneless {

struct RigRecipe {
    unsigned seed = 1;
    int triangles = 40;
    int bones = 6;
    int influences = 4;
    /// Of each of two clips, "a" and "b", at 30 a second.
    int frames = 9;
    /// The smallest set that holds the motion.
    Components motion = Components::PosRot;
    /// The first so many have a morph, which rises from 0 to 1 through the clip "a".
    int morphedVertices = 0;
};

/// Loose triangles in a cube of 2 m, skinned at random to bones that move smoothly.
std::shared_ptr<const Source> randomRig(const RigRecipe& recipe);

} // namespace boneless
