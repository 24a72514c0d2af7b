#pragma once

#include "core/base/error.h"

#include <string_view>

namespace boneless {

/// Reads each byte from its lowest bit up, and throws rather than pass the end.
class BitReader {
public:
    explicit BitReader(std::string_view bytes) : m_bytes(bytes) {}

    std::uint32_t read(unsigned count)
    {
        if (m_position + count > 8 * m_bytes.size())
            throw Error::damaged(Tr::tr("it ends too early"));
        std::uint32_t value = 0;
        for (unsigned bit = 0; bit < count; ++bit, ++m_position)
            value |= ((static_cast<unsigned char>(m_bytes[m_position / 8]) >> (m_position % 8)) & 1U) << bit;
        return value;
    }

private:
    std::string_view m_bytes;
    std::size_t m_position = 0;
};

inline void requireSoundPicture(bool isSound)
{
    if (!isSound)
        throw Error::damaged(Tr::tr("its compressed data makes no sense"));
}

} // namespace boneless
