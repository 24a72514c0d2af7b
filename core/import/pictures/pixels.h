#pragma once

#include "core/base/math.h"

#include <vector>

namespace boneless {

/// Row after row from the top left. Empty for a picture that could not be decoded.
struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<glm::u8vec4> rgba;
};

/// Four by four pixels, row after row.
using PixelBlock = std::array<glm::u8vec4, 16>;

} // namespace boneless
