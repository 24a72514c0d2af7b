#pragma once

#include "core/import/pictures/pixels.h"

#include <string_view>

namespace boneless {

inline constexpr std::size_t uastcBlockBytes = 16;

/// One block of UASTC, as the Khronos Data Format Specification defines it. Throws if it is invalid.
PixelBlock decodeUastc(std::string_view bytes);

} // namespace boneless
