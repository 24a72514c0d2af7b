#pragma once

#include "core/import/pictures/pixels.h"

#include <string_view>

namespace boneless {

/// The largest level of a KTX2 file in either of the Basis Universal codings that glTF allows. Throws for any other.
Pixels decodeKtx2(std::string_view bytes);

} // namespace boneless
