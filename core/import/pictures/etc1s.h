#pragma once

#include "core/import/pictures/pixels.h"

#include <string_view>

namespace boneless {

/// The blocks of a KTX2 file's first image, from ETC1S under BasisLZ. `shared` is the file's supercompression data,
/// which describes `images` images, and `level` is its largest level. Throws if they are damaged.
std::vector<PixelBlock> decodeEtc1s(std::string_view shared, std::size_t images, std::string_view level,
                                    std::size_t columns, std::size_t rows);

} // namespace boneless
