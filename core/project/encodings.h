#pragma once

#include <cstddef>
#include <cstdint>

namespace boneless {

enum class Encoding : std::uint8_t { Float, Half, Rgba, Packed };

/// What the GPU is told that a texel is. It alone decides which image files can hold the texture.
enum class TexelFormat : std::uint8_t { Rgba32F, Rgba16F, Rgba8 };

/// How one number is stored in the texels' bytes. `Steps` are 16 bits spread over the number's own range.
enum class Packing : std::uint8_t { Float, Half, Steps };

struct EncodingTraits {
    const char* name = nullptr;
    TexelFormat format = TexelFormat::Rgba8;
    Packing packing = Packing::Float;
};

constexpr EncodingTraits traitsOf(Encoding encoding)
{
    switch (encoding) {
    case Encoding::Float:
        return {"float", TexelFormat::Rgba32F, Packing::Float};
    case Encoding::Half:
        return {"half", TexelFormat::Rgba16F, Packing::Half};
    case Encoding::Rgba:
        return {"rgba", TexelFormat::Rgba8, Packing::Float};
    case Encoding::Packed:
        return {"packed", TexelFormat::Rgba8, Packing::Steps};
    }
    return {};
}

constexpr std::size_t bytesPerTexel(TexelFormat format)
{
    return std::size_t{16} >> static_cast<unsigned>(format);
}

} // namespace boneless
