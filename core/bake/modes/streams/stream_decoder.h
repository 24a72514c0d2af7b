#pragma once

#include "core/bake/modes/layouts.h"

namespace boneless {

std::unique_ptr<MotionDecoder> streamDecoder(const Manifest& manifest, const Mesh& mesh, const Texels& texels);

} // namespace boneless
