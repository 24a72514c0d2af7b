#pragma once

#include "core/motion/stream_frame.h"

namespace boneless {

struct NearbyFrame {
    const StreamFrame* surface = nullptr;
    /// After the frame in question, or negative for one before it.
    float seconds = 0;
};

/// How fast each vertex must move to arrive on the frames around it. What has no match within `reach` holds still.
std::vector<Vec3> estimateVelocities(const StreamFrame& surface, std::span<const NearbyFrame> nearby, float reach);

/// The connected pieces, by vertex. Vertices in one place count as joined.
std::vector<Index> islandNumbers(const StreamFrame& surface);
/// For each of those numbers.
std::vector<Bounds> islandBoxes(const StreamFrame& surface, std::span<const Index> islands);

} // namespace boneless
