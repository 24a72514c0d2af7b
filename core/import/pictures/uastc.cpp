#include "core/import/pictures/uastc.h"

#include "core/import/pictures/bit_reader.h"

#include <algorithm>
#include <span>

namespace boneless {
namespace {

// The seeds of the ASTC partitions that a block can choose among.
constexpr std::array<unsigned, 30> halves{28, 20,  16,  29, 91,  9,   107, 72,  149, 204, 50,  114, 496, 17,  78,
                                          39, 252, 828, 43, 156, 116, 210, 476, 273, 684, 359, 246, 195, 694, 524};
constexpr std::array<unsigned, 19> otherHalves{36,  48,  61,  137, 161, 183, 226, 281, 302, 307,
                                               479, 495, 593, 594, 605, 799, 812, 988, 993};
constexpr std::array<unsigned, 11> thirds{260, 74, 32, 156, 183, 15, 745, 0, 335, 902, 254};

/// An endpoint is some low bits, and a high digit in base 1, 3 or 5. The two others spread it over 0 to 255.
struct EndpointRange {
    unsigned bits = 8;
    unsigned base = 1;
    unsigned digitStep = 0;
    /// What each low bit but the first adds.
    std::array<unsigned, 5> bitSteps{};
};

constexpr EndpointRange of12{2, 3, 93, {0x116}};
constexpr EndpointRange of40{3, 5, 26, {0x82, 0x105}};
constexpr EndpointRange of48{4, 3, 22, {0x41, 0x82, 0x104}};
constexpr EndpointRange of160{5, 5, 6, {0x20, 0x40, 0x80, 0x101}};
constexpr EndpointRange of192{6, 3, 5, {0x10, 0x20, 0x40, 0x80, 0x101}};

struct BlockMode {
    unsigned code = 0;
    unsigned codeBits = 0;
    /// These only speed up the conversion to other formats.
    unsigned hintBits = 0;
    /// 0 for a block of one colour.
    unsigned weightBits = 0;
    /// 2 stands for grey and alpha.
    unsigned channels = 4;
    EndpointRange range{};
    unsigned planes = 1;
    unsigned subsets = 1;
    std::span<const unsigned> partitions{};
};

constexpr std::array<BlockMode, 19> blockModes{{{0x01, 4, 15, 4, 3, of192},
                                                {0x35, 6, 15, 2, 3},
                                                {0x1D, 5, 15, 3, 3, {4}, 1, 2, halves},
                                                {0x03, 5, 15, 2, 3, of12, 1, 3, thirds},
                                                {0x13, 5, 15, 2, 3, of40, 1, 2, halves},
                                                {0x0B, 5, 15, 3, 3},
                                                {0x1B, 5, 15, 2, 3, of160, 2},
                                                {0x07, 5, 15, 2, 3, of40, 1, 2, otherHalves},
                                                {0x17, 5},
                                                {0x0F, 5, 23, 2, 4, {4}, 1, 2, halves},
                                                {0x02, 3, 17, 4, 4, of48},
                                                {0x00, 2, 17, 2, 4, of48, 2},
                                                {0x06, 3, 17, 3, 4, of192},
                                                {0x1F, 5, 23, 1, 4, {}, 2},
                                                {0x0D, 5, 23, 2, 4},
                                                {0x05, 7, 23, 4, 2},
                                                {0x15, 6, 23, 2, 2, {}, 1, 2, halves},
                                                {0x25, 6, 23, 2, 2, {}, 2},
                                                {0x09, 4, 15, 5, 3, {5}}}};

/// Repeats a value's bits until there are enough.
unsigned widened(unsigned value, unsigned bits, unsigned wanted)
{
    for (; bits < wanted; bits *= 2)
        value |= value << bits;
    return value >> (bits - wanted);
}

std::uint32_t partitionHash(std::uint32_t bits)
{
    bits = (bits ^ (bits >> 15U)) * 0xEEDE0891U;
    bits ^= bits >> 5U;
    bits += bits << 16U;
    bits ^= bits >> 7U;
    bits ^= bits >> 3U;
    bits ^= bits << 6U;
    return bits ^ (bits >> 17U);
}

/// Each subset is a saw-tooth slope over the block, and a pixel belongs to the highest.
std::array<unsigned, 16> readSubsets(BitReader& bits, const BlockMode& mode)
{
    std::array<unsigned, 16> subsets{};
    if (mode.subsets == 1)
        return subsets;
    const unsigned choice = bits.read(std::bit_width(mode.partitions.size()));
    requireSoundPicture(choice < mode.partitions.size());
    const unsigned seed = mode.partitions[choice];
    const std::uint32_t hash = partitionHash(seed + 1024 * (mode.subsets - 1));
    const std::array<unsigned, 2> shifts{mode.subsets == 3 ? 6U : 5U, (seed & 2U) != 0 ? 4U : 5U};
    const auto slope = [&](unsigned index) {
        const unsigned nibble = (hash >> (4 * index)) & 15U;
        return 2 * ((nibble * nibble) >> shifts[(index ^ seed) & 1U]);
    };
    for (unsigned pixel = 0; pixel < subsets.size(); ++pixel) {
        std::array<unsigned, 3> heights{};
        for (unsigned subset = 0; subset < mode.subsets; ++subset)
            heights[subset] =
                (slope(2 * subset) * (pixel % 4) + slope(2 * subset + 1) * (pixel / 4) + (hash >> (14 - 4 * subset))) %
                64;
        subsets[pixel] = std::ranges::max_element(heights) - heights.begin();
    }
    return subsets;
}

unsigned endpointOf(const EndpointRange& range, unsigned digit, unsigned low)
{
    if (range.base == 1)
        return widened(low, range.bits, 8);
    unsigned sum = digit * range.digitStep;
    for (unsigned bit = 1; bit < range.bits; ++bit)
        sum += ((low >> bit) & 1U) * range.bitSteps[bit - 1];
    return (low & 1U) != 0 ? 255 - sum / 4 : sum / 4;
}

/// For each subset and channel, its two ends. The high digits come first, in bundles of up to 8 bits.
std::vector<unsigned> readEndpoints(BitReader& bits, const BlockMode& mode)
{
    const EndpointRange& range = mode.range;
    std::vector<unsigned> ends(std::size_t{2} * mode.channels * mode.subsets);
    for (std::size_t first = 0; range.base > 1 && first < ends.size();) {
        std::size_t end = first;
        unsigned values = 1;
        for (; end < ends.size() && values * range.base <= 256; ++end)
            values *= range.base;
        for (unsigned bundle = bits.read(std::bit_width(values - 1)); first < end; bundle /= range.base)
            ends[first++] = bundle % range.base;
    }
    for (unsigned& end : ends)
        end = endpointOf(range, end, bits.read(range.bits));
    return ends;
}

glm::u8vec4 colorBetween(std::span<const unsigned> ends, const std::array<unsigned, 2>& weights, int secondPlane)
{
    glm::u8vec4 color(255);
    for (int channel = 0; channel < (ends.size() == 6 ? 3 : 4); ++channel) {
        const std::size_t stored = ends.size() == 4 ? channel / 3 : channel;
        const unsigned weight = weights[channel == secondPlane ? 1 : 0];
        color[channel] = (257 * (ends[2 * stored] * (64 - weight) + ends[2 * stored + 1] * weight) + 32) >> 14U;
    }
    return color;
}

} // namespace

PixelBlock decodeUastc(std::string_view bytes)
{
    BitReader bits(bytes);
    const auto* mode = std::ranges::find_if(
        blockModes, [&](const BlockMode& each) { return BitReader(bytes).read(each.codeBits) == each.code; });
    requireSoundPicture(mode != blockModes.end());
    bits.read(mode->codeBits);
    bits.read(mode->hintBits);
    PixelBlock block;
    if (mode->weightBits == 0) {
        block.fill(std::bit_cast<glm::u8vec4>(bits.read(32)));
        return block;
    }
    const std::array<unsigned, 16> subsets = readSubsets(bits, *mode);
    int secondPlane = -1;
    if (mode->planes > 1)
        secondPlane = static_cast<int>(mode->channels == 2 ? 3 : bits.read(2));
    const std::vector<unsigned> ends = readEndpoints(bits, *mode);
    for (std::size_t pixel = 0; pixel < block.size(); ++pixel) {
        // The first weight of each subset leaves out its highest bit, which is 0.
        const bool isFirst = std::ranges::find(subsets, subsets[pixel]) == &subsets[pixel];
        std::array<unsigned, 2> weights{};
        for (unsigned plane = 0; plane < mode->planes; ++plane) {
            weights[plane] = widened(bits.read(mode->weightBits - (isFirst ? 1 : 0)), mode->weightBits, 6);
            weights[plane] += weights[plane] > 32 ? 1 : 0;
        }
        block[pixel] = colorBetween(
            std::span(ends).subspan(std::size_t{2} * mode->channels * subsets[pixel], std::size_t{2} * mode->channels),
            weights, secondPlane);
    }
    return block;
}

} // namespace boneless
