#pragma once

#include "core/bake/scene/scene.h"

/// The moments at which a bake is held against its source.
namespace boneless {

/// A moment at which the source or the bake may change course. Both run smoothly from one stop to the next.
struct Stop {
    double seconds = 0;
    bool isSourceFrame = false;
    /// Seconds to the next stop, or 0 if the worst error on the way must lie at one of the two.
    double gap = 0;
};

/// How many vertices one pass over the source frames may pose, so that a huge input takes seconds and not minutes.
enum class Effort : std::uint32_t { Search = 60'000'000, Report = 400'000'000 };

/// 1 if the effort covers every source frame. Otherwise one frame in so many is looked at.
int frameStrideOf(const Model& model, Effort effort);

/// The same for one clip, in which a few keys far apart need no look at every frame either.
int frameStrideOf(const Scene& scene, std::size_t clip, Effort effort);

/// The source's frames and keys, the baked frames and both sides of each jump, in order.
std::vector<Stop> stopsOf(const Scene& scene, Mode mode, std::size_t clip, const BakedClip& baked, int frameStride);

/// The times of the stops, and of two moments in each gap: where a blended path and a blended turn stray most.
std::vector<double> probeTimesOf(std::span<const Stop> stops);

} // namespace boneless
