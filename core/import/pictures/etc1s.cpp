#include "core/import/pictures/etc1s.h"

#include "core/base/byte_reader.h"
#include "core/import/pictures/bit_reader.h"

namespace boneless {
namespace {

/// A block takes its four colours from one list, and from another the two bits with which each pixel picks among them.
using BlockColors = std::array<glm::u8vec4, 4>;
using Pattern = std::uint32_t;

/// A canonical Huffman code.
class PrefixCode {
public:
    explicit PrefixCode(const std::vector<unsigned>& lengths)
    {
        for (unsigned symbol = 0; symbol < lengths.size(); ++symbol)
            m_symbolsByLength[lengths[symbol]].push_back(symbol);
    }

    /// Its lengths are themselves in a code, which also has two kinds of runs of zeros and two of repeats.
    static PrefixCode readFrom(BitReader& bits)
    {
        constexpr std::array<unsigned, 21> order{17, 18, 19, 20, 0,  8, 7,  9, 6,  10, 5,
                                                 11, 4,  12, 3,  13, 2, 14, 1, 15, 16};
        constexpr std::array<std::pair<unsigned, unsigned>, 4> runs{{{3, 3}, {11, 7}, {3, 2}, {7, 7}}};
        const std::size_t count = bits.read(14);
        const std::size_t listed = count == 0 ? 0 : bits.read(5);
        requireSoundPicture(listed <= order.size());
        std::vector<unsigned> lengths(order.size());
        for (std::size_t index = 0; index < listed; ++index)
            lengths[order[index]] = bits.read(3);
        const PrefixCode ofLengths(std::exchange(lengths, {}));
        while (lengths.size() < count) {
            const unsigned symbol = ofLengths.next(bits);
            if (symbol <= longest) {
                lengths.push_back(symbol);
            } else {
                const auto [least, extraBits] = runs[symbol - longest - 1];
                const unsigned repeated = symbol < 19 || lengths.empty() ? 0 : lengths.back();
                lengths.resize(lengths.size() + least + bits.read(extraBits), repeated);
            }
        }
        requireSoundPicture(lengths.size() == count);
        return PrefixCode(lengths);
    }

    unsigned next(BitReader& bits) const
    {
        std::size_t rank = 0;
        for (unsigned length = 1;; rank -= m_symbolsByLength[length++].size()) {
            requireSoundPicture(length <= longest);
            rank = 2 * rank + bits.read(1);
            if (rank < m_symbolsByLength[length].size())
                return m_symbolsByLength[length][rank];
        }
    }

private:
    static constexpr unsigned longest = 16;
    std::array<std::vector<unsigned>, longest + 1> m_symbolsByLength;
};

/// Each chunk is followed by a bit that says whether there is another.
std::size_t readChunks(BitReader& bits, unsigned chunkBits)
{
    std::size_t value = 0;
    for (unsigned shift = 0; shift == 0 || bits.read(1) != 0; shift += chunkBits) {
        requireSoundPicture(shift < 32);
        value |= std::size_t{bits.read(chunkBits)} << shift;
    }
    return value;
}

std::vector<BlockColors> readPalettes(BitReader bits, std::size_t count)
{
    constexpr std::array<std::pair<int, int>, 8> spreads{
        {{2, 8}, {5, 17}, {9, 29}, {13, 42}, {18, 60}, {24, 80}, {33, 106}, {47, 183}}};
    // A channel's step has one code for dark values, one for middling ones and one for bright ones.
    const std::array steps{PrefixCode::readFrom(bits), PrefixCode::readFrom(bits), PrefixCode::readFrom(bits)};
    const PrefixCode spreadSteps = PrefixCode::readFrom(bits);
    const bool isGrey = bits.read(1) != 0;
    glm::uvec3 color(16);
    unsigned spread = 0;
    std::vector<BlockColors> palettes(count);
    for (BlockColors& palette : palettes) {
        spread = (spread + spreadSteps.next(bits)) % 8;
        for (int channel = 0; channel < 3; ++channel)
            color[channel] =
                isGrey && channel > 0 ? color[0] : (color[channel] + steps[(color[channel] + 2) / 12].next(bits)) % 32;
        const auto [small, large] = spreads[spread];
        std::ranges::transform(std::array{-large, -small, small, large}, palette.begin(), [&](int offset) {
            return glm::u8vec4(glm::clamp(glm::ivec3(8U * color + color / 4U) + offset, 0, 255), 255);
        });
    }
    return palettes;
}

std::vector<Pattern> readPatterns(BitReader bits, std::size_t count)
{
    requireSoundPicture(bits.read(2) == 0 && count > 0);
    const bool isRaw = bits.read(1) != 0;
    const PrefixCode changes = isRaw ? PrefixCode({}) : PrefixCode::readFrom(bits);
    std::vector<Pattern> patterns{bits.read(32)};
    while (patterns.size() < count) {
        Pattern pattern = isRaw ? bits.read(32) : patterns.back();
        for (unsigned row = 0; row < 4 && !isRaw; ++row)
            pattern ^= changes.next(bits) << (8 * row);
        patterns.push_back(pattern);
    }
    return patterns;
}

/// In the file's order.
struct SliceCodes {
    BitReader bits;
    PrefixCode predictions = PrefixCode::readFrom(bits);
    PrefixCode paletteSteps = PrefixCode::readFrom(bits);
    PrefixCode patterns = PrefixCode::readFrom(bits);
    PrefixCode runs = PrefixCode::readFrom(bits);
    std::size_t historySize = bits.read(13);
};

/// The colours or the alpha of one image: each block's palette and then its pattern, row after row.
class Slice {
public:
    Slice(const SliceCodes& codes, std::string_view bytes, std::size_t columns, std::size_t palettes,
          std::size_t patterns)
        : m_codes(codes),
          m_bits(bytes),
          m_columns(columns),
          m_paletteCount(palettes),
          m_patternCount(patterns),
          m_predictions((columns + 1) / 2),
          m_history(codes.historySize),
          m_nextInHistory(codes.historySize / 2)
    {
        requireSoundPicture(palettes > 0 && !m_history.empty());
    }

    /// It is that of the block to the left, above, or above and to the left; or a step from the last.
    std::size_t nextPalette()
    {
        const std::size_t column = m_palettes.size() % m_columns;
        const std::size_t row = m_palettes.size() / m_columns;
        if (column % 2 == 0 && row % 2 == 0)
            m_predictions[column / 2] = nextPredictions();
        const unsigned prediction = (m_predictions[column / 2] >> (2 * (column % 2) + 4 * (row % 2))) & 3U;
        const std::size_t back = std::array<std::size_t, 4>{1, m_columns, m_columns + 1, 1}[prediction];
        requireSoundPicture(back <= m_palettes.size() || prediction == 3);
        const std::size_t earlier = m_palettes.empty() ? 0 : m_palettes[m_palettes.size() - back];
        return m_palettes.emplace_back(prediction == 3 ? (earlier + m_codes.paletteSteps.next(m_bits)) % m_paletteCount
                                                       : earlier);
    }

    /// Symbols name the patterns, then the places in a history of them, and last a run of the history's first.
    std::size_t nextPattern()
    {
        const std::size_t symbol = m_patternRun > 0 ? m_patternCount : m_codes.patterns.next(m_bits);
        if (symbol < m_patternCount) {
            m_history[m_nextInHistory] = symbol;
            m_nextInHistory = m_nextInHistory + 1 < m_history.size() ? m_nextInHistory + 1 : m_history.size() / 2;
            return symbol;
        }
        const std::size_t place = symbol - m_patternCount;
        if (place >= m_history.size()) {
            const unsigned length = m_codes.runs.next(m_bits);
            m_patternRun = 2 + (length == 63 ? readChunks(m_bits, 7) : length);
            return m_history.front();
        }
        m_patternRun -= m_patternRun > 0 ? 1 : 0;
        std::swap(m_history[place], m_history[place / 2]);
        return m_history[place / 2];
    }

private:
    /// Two bits for each block of a square of four.
    unsigned nextPredictions()
    {
        if (m_predictionRun > 0) {
            --m_predictionRun;
        } else if (const unsigned symbol = m_codes.predictions.next(m_bits); symbol == 256) {
            m_predictionRun = 2 + readChunks(m_bits, 4);
        } else {
            m_lastPredictions = symbol;
        }
        return m_lastPredictions;
    }

    const SliceCodes& m_codes;
    BitReader m_bits;
    std::size_t m_columns;
    std::size_t m_paletteCount;
    std::size_t m_patternCount;
    std::vector<std::uint16_t> m_palettes;
    /// For each square of the present two rows.
    std::vector<unsigned> m_predictions;
    unsigned m_lastPredictions = 0;
    std::size_t m_predictionRun = 0;
    std::vector<std::size_t> m_history;
    std::size_t m_nextInHistory;
    std::size_t m_patternRun = 0;
};

} // namespace

std::vector<PixelBlock> decodeEtc1s(std::string_view shared, std::size_t images, std::string_view level,
                                    std::size_t columns, std::size_t rows)
{
    ByteReader reader(shared);
    const auto [paletteCount, patternCount] = reader.read<std::array<std::uint16_t, 2>>();
    const auto [paletteBytes, patternBytes, codeBytes, extraBytes] = reader.read<std::array<std::uint32_t, 4>>();
    using Slices = std::array<std::uint32_t, 5>;
    const auto [flags, colorStart, colorBytes, alphaStart, alphaBytes] =
        ByteReader(reader.take(images, sizeof(Slices))).read<Slices>();
    const std::vector<BlockColors> palettes = readPalettes(BitReader(reader.take(paletteBytes)), paletteCount);
    const std::vector<Pattern> patterns = readPatterns(BitReader(reader.take(patternBytes)), patternCount);
    const SliceCodes codes{BitReader(reader.take(codeBytes))};

    std::vector<PixelBlock> blocks;
    const auto visitSlice = [&](std::size_t start, std::size_t bytes, const auto& visit) {
        requireSoundPicture(start <= level.size());
        Slice slice(codes, level.substr(start, bytes), columns, palettes.size(), patterns.size());
        for (std::size_t block = 0; block < columns * rows; ++block) {
            const BlockColors& palette = palettes[slice.nextPalette()];
            const Pattern pattern = patterns[slice.nextPattern()];
            blocks.resize(std::max(blocks.size(), block + 1));
            for (unsigned pixel = 0; pixel < 16; ++pixel)
                visit(blocks[block][pixel], palette[(pattern >> (2 * pixel)) & 3U]);
        }
    };
    visitSlice(colorStart, colorBytes, [](glm::u8vec4& pixel, const glm::u8vec4& color) { pixel = color; });
    if (alphaBytes > 0)
        visitSlice(alphaStart, alphaBytes, [](glm::u8vec4& pixel, const glm::u8vec4& color) { pixel.a = color.g; });
    return blocks;
}

} // namespace boneless
