#pragma once

#include "core/base/math.h"
#include "core/base/zeroed_bytes.h"
#include "core/project/options.h"

#include <QFloat16>

#include <cstring>
#include <vector>

namespace boneless {

constexpr std::size_t bytesPerTexel(Encoding encoding)
{
    return bytesPerTexel(traitsOf(encoding).format);
}

/// Up to four numbers that are read together. Each is bias + scale × what the texels hold.
struct ValueGroup {
    int count = 0;
    Vec4 bias{0};
    Vec4 scale{1};

    constexpr int texels(Encoding encoding) const
    {
        const std::size_t bytes = count * (traitsOf(encoding).packing == Packing::Float ? 4 : 2);
        return static_cast<int>((bytes + bytesPerTexel(encoding) - 1) / bytesPerTexel(encoding));
    }

    /// Spreads the 16-bit steps of `packed` over [least, most] in one component. Zero, if within, stays exact.
    void setPackedRange(int component, float least, float most);
};

/// A run of equal records in the texture, whose texels are counted row after row from the top left.
struct Section {
    std::vector<ValueGroup> groups;
    std::size_t firstTexel = 0;
    std::size_t records = 0;

    /// The texels that the first `groupCount` groups take.
    std::size_t offsetOf(std::size_t groupCount, Encoding encoding) const
    {
        std::size_t texels = 0;
        for (std::size_t group = 0; group < groupCount; ++group)
            texels += groups[group].texels(encoding);
        return texels;
    }

    std::size_t recordTexels(Encoding encoding) const { return offsetOf(groups.size(), encoding); }
    std::size_t endTexel(Encoding encoding) const { return firstTexel + records * recordTexels(encoding); }
};

/// Whether a section of vertices has the records that packRun() and unpackRun() take.
inline bool isPackedRun(const Section& section, Encoding encoding)
{
    return traitsOf(encoding).packing == Packing::Steps && section.groups.size() == 1;
}

/// A texture as the GPU takes it, or a run of its texels.
struct Texels {
    TexelFormat format = TexelFormat::Rgba8;
    int width = 0;
    int height = 0;
    ZeroedBytes bytes;
    /// Where `bytes` starts in the whole texture, from which all offsets and indices count.
    std::size_t firstByte = 0;

    Texels() = default;
    Texels(TexelFormat texelFormat, int texelsWide, int texelsHigh, std::size_t firstTexel = 0)
        : format(texelFormat),
          width(texelsWide),
          height(texelsHigh),
          bytes(rowBytes() * texelsHigh),
          firstByte(firstTexel * bytesPerTexel(format))
    {
    }

    std::size_t rowBytes() const { return bytesPerTexel(format) * width; }
    char* at(std::size_t offset) { return &bytes[offset - firstByte]; }
    const char* at(std::size_t offset) const { return &bytes[offset - firstByte]; }
    bool holds(std::size_t texel) const { return texel * bytesPerTexel(format) - firstByte < bytes.size(); }
    /// As a shader's fetch gives it, but with bytes from 0 to 255.
    Vec4 valueAt(std::size_t texel) const;
    /// Takes over the texels that both hold.
    void copyFrom(const Texels& other);
};

/// Reads and writes one group of each record in a section.
class GroupAccess {
public:
    GroupAccess(const Section& section, std::size_t group, Encoding encoding)
        : m_group(section.groups[group]),
          m_packing(traitsOf(encoding).packing),
          m_first((section.firstTexel + section.offsetOf(group, encoding)) * bytesPerTexel(encoding)),
          m_stride(section.recordTexels(encoding) * bytesPerTexel(encoding))
    {
        for (int i = 0; i < 4; ++i)
            m_inverseScale[i] = m_group.scale[i] == 0 ? 0 : 1 / m_group.scale[i];
    }

    /// One for each of the section's groups.
    static std::vector<GroupAccess> allOf(const Section& section, Encoding encoding);

    /// In bytes.
    std::size_t offsetOf(std::size_t record) const { return m_first + record * m_stride; }
    const Vec4& inverseScale() const { return m_inverseScale; }

    void write(Texels& texels, std::size_t record, const Vec4& value) const
    {
        char* const at = texels.at(offsetOf(record));
        const Vec4 raw = (value - m_group.bias) * m_inverseScale;
        for (int i = 0; i < m_group.count; ++i) {
            if (m_packing == Packing::Steps)
                store(at, i, static_cast<std::uint16_t>(std::clamp(raw[i] + 0.5F, 0.0F, 65535.0F)));
            else if (m_packing == Packing::Half)
                store(at, i, qfloat16(std::clamp(raw[i], -65504.0F, 65504.0F)));
            else
                store(at, i, raw[i]);
        }
    }

    Vec4 read(const Texels& texels, std::size_t record) const
    {
        const char* const at = texels.at(offsetOf(record));
        // Spelt out rather than looped, so that the four numbers stay in registers.
        const auto four = [&]<typename T>() {
            const auto value = [&](int i) { return i < m_group.count ? static_cast<float>(load<T>(at, i)) : 0.0F; };
            return m_group.bias + m_group.scale * Vec4(value(0), value(1), value(2), value(3));
        };
        if (m_packing == Packing::Steps)
            return four.operator()<std::uint16_t>();
        return m_packing == Packing::Half ? four.operator()<qfloat16>() : four.operator()<float>();
    }

private:
    template <typename T>
    static void store(char* at, std::size_t index, T value)
    {
        std::memcpy(at + index * sizeof(T), &value, sizeof(T));
    }

    template <typename T>
    static T load(const char* at, std::size_t index)
    {
        std::array<char, sizeof(T)> raw{};
        std::memcpy(raw.data(), at + index * sizeof(T), sizeof(T));
        return std::bit_cast<T>(raw);
    }

    ValueGroup m_group;
    Vec4 m_inverseScale{1};
    Packing m_packing;
    std::size_t m_first;
    std::size_t m_stride;
};

} // namespace boneless
