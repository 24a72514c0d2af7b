#include "core/import/pictures/ktx2.h"

#include "core/base/byte_reader.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/import/pictures/bit_reader.h"
#include "core/import/pictures/etc1s.h"
#include "core/import/pictures/uastc.h"

#include <zstd.h>

namespace boneless {
namespace {

/// As it lies in the file, up to the place of the largest level.
struct Header {
    std::array<char, 20> signatureAndFormat;
    std::uint32_t width, height, depth, layers, faces, levels, supercompression;
    std::uint32_t descriptorStart, descriptorBytes, keysStart, keysBytes;
    std::uint64_t sharedStart, sharedBytes, levelStart, levelBytes;
};

std::vector<PixelBlock> uastcBlocks(std::string_view level, bool isDeflated, std::size_t count)
{
    std::string inflated(isDeflated ? count * uastcBlockBytes : 0, 0);
    if (isDeflated) {
        requireSoundPicture(ZSTD_decompress(inflated.data(), inflated.size(), level.data(), level.size()) ==
                            inflated.size());
        level = inflated;
    }
    requireSoundPicture(level.size() == count * uastcBlockBytes);
    std::vector<PixelBlock> blocks(count);
    parallelFor(count, [&](std::size_t block) {
        blocks[block] = decodeUastc(level.substr(block * uastcBlockBytes, uastcBlockBytes));
    });
    return blocks;
}

} // namespace

Pixels decodeKtx2(std::string_view bytes)
{
    constexpr std::uint8_t etc1sModel = 163;
    constexpr std::uint8_t uastcModel = 166;
    ByteReader reader(bytes);
    const auto header = reader.read<Header>();
    const auto rangeOf = [&](std::uint64_t start, std::uint64_t count) {
        ByteReader whole(bytes);
        whole.take(start);
        return whole.take(count);
    };
    const auto model = static_cast<std::uint8_t>(rangeOf(header.descriptorStart, 13).back());
    requireSoundPicture(std::min(header.width, header.height) > 0 &&
                        std::max(header.width, header.height) <= limits::textureSide);
    requireSoundPicture(header.depth == 0 && header.layers <= 1 && header.faces == 1 &&
                        (model == etc1sModel || model == uastcModel));
    const std::size_t columns = (header.width + 3) / 4;
    const std::size_t rows = (header.height + 3) / 4;
    const std::string_view level = rangeOf(header.levelStart, header.levelBytes);
    const std::vector<PixelBlock> blocks = model == etc1sModel
                                               ? decodeEtc1s(rangeOf(header.sharedStart, header.sharedBytes),
                                                             std::max(header.levels, 1U), level, columns, rows)
                                               : uastcBlocks(level, header.supercompression != 0, columns * rows);

    Pixels pixels{static_cast<int>(header.width), static_cast<int>(header.height), {}};
    for (std::size_t y = 0; y < header.height; ++y) {
        for (std::size_t x = 0; x < header.width; ++x)
            pixels.rgba.push_back(blocks[y / 4 * columns + x / 4][y % 4 * 4 + x % 4]);
    }
    return pixels;
}

} // namespace boneless
