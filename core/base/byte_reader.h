#pragma once

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <string_view>

namespace boneless {

static_assert(std::endian::native == std::endian::little, "Binary formats are read and written in place");

/// Reads binary data front to back, and throws rather than pass the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_bytes(bytes) {}

    std::size_t position() const { return m_position; }
    std::size_t remaining() const { return m_bytes.size() - m_position; }

    std::string_view take(std::uint64_t count, std::size_t itemBytes = 1)
    {
        if (count > remaining() / itemBytes)
            throw Error::damaged(Tr::tr("it ends too early"));
        const std::string_view taken = m_bytes.substr(m_position, count * itemBytes);
        m_position += taken.size();
        return taken;
    }

    template <typename T>
    T read(std::endian order = std::endian::little)
    {
        std::array<char, sizeof(T)> raw{};
        std::ranges::copy(take(sizeof(T)), raw.begin());
        if (order == std::endian::big)
            std::ranges::reverse(raw);
        return std::bit_cast<T>(raw);
    }

private:
    std::string_view m_bytes;
    std::size_t m_position = 0;
};

} // namespace boneless
