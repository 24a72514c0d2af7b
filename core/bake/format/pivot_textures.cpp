#include "core/bake/format/pivot_textures.h"

#include <bit>

namespace boneless {
namespace {

constexpr float centimetresPerMetre = 100;
constexpr float longestElement = 20.48F;
/// It keeps an index clear of the denormal halves, which a GPU may flush to zero.
constexpr std::uint16_t indexBias = 1024;

/// Takes a vector into Unreal's axes, and back.
Vec3 withZUp(const Vec3& vector)
{
    return {vector.x, vector.z, vector.y};
}

} // namespace

PivotTextures PivotTextures::of(std::span<const PivotElement> elements)
{
    // With sides that are powers of two, half-float UVs hit each texel's middle.
    const std::size_t width = std::bit_ceil(static_cast<std::size_t>(std::ceil(std::sqrt(elements.size()))));
    const auto height = static_cast<int>(std::bit_ceil((elements.size() + width - 1) / width));
    PivotTextures textures{{TexelFormat::Rgba16F, static_cast<int>(width), height},
                           {TexelFormat::Rgba8, static_cast<int>(width), height}};
    for (std::size_t index = 0; index < width * height; ++index) {
        const PivotElement element = index < elements.size() ? elements[index] : PivotElement{.parent = index};
        const Vec3 place = withZUp(element.pivot) * centimetresPerMetre;
        const std::array halves{qfloat16(place.x), qfloat16(place.y), qfloat16(place.z),
                                std::bit_cast<qfloat16>(static_cast<std::uint16_t>(element.parent + indexBias))};
        std::memcpy(&textures.positions.bytes[index * sizeof halves], halves.data(), sizeof halves);
        const Vec4 shares((withZUp(element.pointing) + 1.0F) / 2.0F,
                          std::clamp(element.length / longestElement, 1.0F / 255, 1.0F));
        for (int channel = 0; channel < 4; ++channel)
            textures.directions.bytes[4 * index + channel] = static_cast<char>(std::lround(255 * shares[channel]));
    }
    return textures;
}

std::optional<PivotElement> PivotTextures::element(std::size_t index) const
{
    std::array<qfloat16, 4> halves{};
    std::memcpy(halves.data(), &positions.bytes[index * sizeof halves], sizeof halves);
    PivotElement element{withZUp(Vec3(float{halves[0]}, float{halves[1]}, float{halves[2]})) / centimetresPerMetre};
    element.parent = static_cast<std::uint16_t>(std::bit_cast<std::uint16_t>(halves[3]) - indexBias);
    if (std::cmp_greater_equal(element.parent, positions.width * positions.height) || !isFinite(element.pivot))
        return std::nullopt;
    if (!directions.bytes.empty()) {
        Vec4 shares;
        for (int channel = 0; channel < 4; ++channel)
            shares[channel] =
                static_cast<float>(static_cast<std::uint8_t>(directions.bytes[4 * index + channel])) / 255;
        element.pointing = normalizedOr(withZUp(2.0F * Vec3(shares) - 1.0F), Vec3(0));
        element.length = shares.w * longestElement;
    }
    return element;
}

Vec2 PivotTextures::uvOf(std::size_t index) const
{
    return (Vec2(index % positions.width, index / positions.width) + 0.5F) / Vec2(positions.width, positions.height);
}

std::optional<std::size_t> PivotTextures::indexAt(const Vec2& uv) const
{
    const Vec2 place = uv * Vec2(positions.width, positions.height);
    const Vec2 texel = glm::floor(place);
    if (!(uv.x >= 0 && uv.x < 1 && uv.y >= 0 && uv.y < 1) || glm::distance(place, texel + 0.5F) > 0.25F)
        return std::nullopt;
    return static_cast<std::size_t>(texel.y) * positions.width + static_cast<std::size_t>(texel.x);
}

} // namespace boneless
