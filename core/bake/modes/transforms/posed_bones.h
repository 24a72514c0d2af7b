#pragma once

#include "core/bake/modes/layouts.h"

namespace boneless {

/// Each bone's matrix, blended joint by joint as shaders/lib/posing.glsl does. `stored` decodes one bone in one clip.
std::vector<Affine> posedBones(const Manifest& manifest, const FrameBlend& blend,
                               const std::function<Affine(const FramePair&, std::size_t)>& stored);

} // namespace boneless
