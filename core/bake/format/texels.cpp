#include "core/bake/format/texels.h"

namespace boneless {

void ValueGroup::setPackedRange(int component, float least, float most)
{
    constexpr float steps = 65535;
    const bool spansZero = least < 0 && most > 0;
    // One step is given up, so that the grid can be shifted onto zero and still reach both ends.
    const float step = (most - least) / (spansZero ? steps - 1 : steps);
    scale[component] = step > 1e-30F ? step : 0;
    bias[component] = spansZero && scale[component] > 0 ? std::floor(least / step) * step : least;
}

Vec4 Texels::valueAt(std::size_t texel) const
{
    if (format != TexelFormat::Rgba8)
        return GroupAccess({{{4}}}, 0, format == TexelFormat::Rgba32F ? Encoding::Float : Encoding::Half)
            .read(*this, texel);
    const auto byte = [&](std::size_t channel) { return static_cast<std::uint8_t>(*at(4 * texel + channel)); };
    return {byte(0), byte(1), byte(2), byte(3)};
}

void Texels::copyFrom(const Texels& other)
{
    const std::size_t first = std::max(firstByte, other.firstByte);
    const std::size_t end = std::min(firstByte + bytes.size(), other.firstByte + other.bytes.size());
    if (first < end)
        std::copy_n(other.at(first), end - first, at(first));
}

std::vector<GroupAccess> GroupAccess::allOf(const Section& section, Encoding encoding)
{
    std::vector<GroupAccess> all;
    all.reserve(section.groups.size());
    for (std::size_t group = 0; group < section.groups.size(); ++group)
        all.emplace_back(section, group, encoding);
    return all;
}

} // namespace boneless
