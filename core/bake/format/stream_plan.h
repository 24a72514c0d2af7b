#pragma once

#include "core/base/math.h"

#include <array>
#include <cstdint>

namespace boneless {

/// Three whole numbers of a record, each with as many bits as its range needs. A value is bias + step × number.
struct BitField {
    glm::ivec3 bits{0};
    Vec3 bias{0};
    Vec3 step{0};

    int totalBits() const { return bits.x + bits.y + bits.z; }
};

/// How a liquid's or a cloud's frames lie in the texture, each as long as it needs. docs/formats.md has the layout.
struct StreamPlan {
    /// A vertex's Change is its way in one frame. A particle's is its size, its spin in turns, and its successor.
    enum Field : std::uint8_t { Place, Change, Normal, Color };
    static constexpr std::array<const char*, 4> fieldNames{"place", "change", "normal", "color"};
    static constexpr int mostRecordBits = 128;
    /// A float holds such a number exactly.
    static constexpr int mostNumberBits = 23;
    /// So many triangles share the vertex from which their corners count.
    static constexpr std::size_t clusterTriangles = 64;

    std::array<BitField, 4> fields{};
    std::size_t texels = 0;
    /// Triangles or particles, summed over the frames.
    std::size_t items = 0;

    /// The third number of a normal is 1 where each triangle takes its own.
    bool hasFlatCorners() const { return fields[Normal].bits.z > 0 || fields[Normal].bias.z > 0; }
    /// Where a field starts in a record. Without an argument, the record's length.
    int bitsBefore(std::size_t field = 4) const
    {
        int bits = 0;
        for (std::size_t earlier = 0; earlier < field; ++earlier)
            bits += fields[earlier].totalBits();
        return bits;
    }
};

} // namespace boneless
