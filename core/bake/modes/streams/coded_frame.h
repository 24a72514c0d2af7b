#pragma once

#include "core/bake/format/stream_plan.h"
#include "core/motion/stream_frame.h"

namespace boneless {

using Words = std::vector<std::uint32_t>;

/// One frame as the texture holds it, but with fields that span only its own values.
struct CodedFrame {
    StreamKind kind = StreamKind::Surface;
    /// Triangles or particles.
    std::size_t count = 0;
    std::size_t records = 0;
    StreamPlan plan{};
    /// For each field, its values in steps.
    std::array<glm::ivec3, 4> least{};
    std::array<glm::ivec3, 4> most{};
    Words words{};

    /// In words, with records of that length.
    std::size_t lengthWith(int recordBits) const;
    /// The same values in the fields that spanOf() gave.
    Words recoded(const CodedFrame& span) const;
};

/// Places are rounded to `step` metres from `origin`. `interval` is the seconds from one frame to the next.
struct FrameCoder {
    Vec3 origin{0};
    float step = 0;
    float interval = 0;

    CodedFrame surface(StreamFrame frame) const;
    CodedFrame particles(const StreamFrame& frame, const StreamFrame& next) const;
};

/// A frame without words, whose fields span those of all the frames.
CodedFrame spanOf(std::span<const CodedFrame> frames);

/// Read a frame from its first word on, as shaders/lib/streams.glsl does. Velocities count in frames. Both throw
/// rather than read past the words.
StreamFrame decodeSurface(const StreamPlan& plan, std::span<const std::uint32_t> words, std::size_t triangles);
StreamFrame decodeParticles(const StreamPlan& plan, std::span<const std::uint32_t> words, std::size_t count,
                            std::vector<std::optional<Index>>& successors);

} // namespace boneless
