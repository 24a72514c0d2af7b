#pragma once

#include <span>
#include <vector>

namespace boneless {

/// A frame of a clip, counted from the clip's first, and its time.
struct Knot {
    double seconds = 0;
    int frame = 0;
    bool operator==(const Knot&) const = default;
};

/// Where in time a clip's frames lie.
struct Pacing {
    /// One fewer than the frames.
    int intervals = 0;
    /// Empty where frames lie evenly over the whole clip. Otherwise they lie evenly from each knot to the next, and the
    /// first and last frames are knots. Two knots at one time are a jump.
    std::vector<Knot> knots{};
    /// Whether each frame holds until the next.
    bool stepped = false;

    bool operator==(const Pacing&) const = default;
};

/// The frame at a time from 0 to `duration`, with its fraction. shaders/lib/clips.glsl does the same.
double frameAtTime(const Pacing& pacing, double duration, double seconds);
double timeOfFrame(const Pacing& pacing, double duration, int frame);
std::vector<double> frameTimesOf(const Pacing& pacing, double duration);

/// Frames at `times`, and two more at each of `jumps`, which replace any that is about as early. Both are in order.
Pacing pacingThrough(std::span<const double> times, std::span<const double> jumps, double duration);

/// Cuts each interval into at least its number of `parts`. It cuts more evenly than asked where that costs few frames,
/// or to stay within `mostKnots`.
Pacing subdivided(const Pacing& pacing, double duration, std::span<const int> parts, std::size_t mostKnots);

} // namespace boneless
