#include "core/bake/scene/frame_plan.h"

namespace boneless {
namespace {

/// Knots are constants in the shader, and Direct3D allows a shader 4,096 vectors of those. A jump takes up to four.
constexpr std::size_t mostJumps = 384;
constexpr std::size_t mostOtherKnots = 1024;

/// Whether each time is that of a frame, or so little before it that the shader already shows that frame.
bool lieOnFrames(std::span<const double> times, double duration, int intervals)
{
    return std::ranges::all_of(times, [&](double time) {
        const double frame = time / duration * intervals;
        return std::ceil(frame) - frame < 5e-4;
    });
}

std::size_t jumpCountOf(const Scene& scene, Mode mode, std::size_t clip)
{
    const ClipTraits& traits = (*scene.traits)[clip];
    return traits.jumps.size() + (leavesBlinksToShader(scene, mode, clip) ? 0 : traits.blinks.size());
}

/// Clips with fewer jumps come first.
bool hasRoomForJumps(const Scene& scene, Mode mode, std::size_t clip)
{
    const std::size_t own = jumpCountOf(scene, mode, clip);
    std::size_t total = 0;
    if (own == 0)
        return true;
    for (std::size_t other = 0; other < scene.clips.size(); ++other) {
        const std::size_t count = jumpCountOf(scene, mode, other);
        total += std::pair(count, other) <= std::pair(own, clip) ? count : 0;
    }
    return total <= mostJumps;
}

std::vector<double> jumpsOf(const Scene& scene, Mode mode, std::size_t clip)
{
    const ClipTraits& traits = (*scene.traits)[clip];
    std::vector<double> jumps = traits.jumps;
    if (!leavesBlinksToShader(scene, mode, clip))
        jumps.insert(jumps.end(), traits.blinks.begin(), traits.blinks.end());
    std::ranges::sort(jumps);
    jumps.erase(std::ranges::unique(jumps, [](double a, double b) { return b - a < jumpMargin; }).begin(), jumps.end());
    return jumps;
}

std::size_t knotsAllowedFor(const Scene& scene, std::size_t clip)
{
    const ClipTraits& traits = (*scene.traits)[clip];
    const std::size_t jumps = traits.jumps.size() + traits.blinks.size();
    return (jumps <= mostJumps ? 4 * jumps : 0) + std::min<std::size_t>(mostOtherKnots / scene.clips.size(), 256);
}

} // namespace

bool leavesBlinksToShader(const Scene& scene, Mode mode, std::size_t clip)
{
    const Clip& source = scene.model->clips()[clip];
    const std::vector<double>& blinks = (*scene.traits)[clip].blinks;
    return hasLayout<TransformLayout>(mode) && std::cmp_greater(blinks.size(), std::max(4, source.intervals() / 8)) &&
           lieOnFrames(blinks, source.duration, source.intervals());
}

bool smearsJumps(const Scene& scene, Mode mode, std::size_t clip, const Pacing& pacing)
{
    return !pacing.stepped && !hasRoomForJumps(scene, mode, clip);
}

bool isJudgedOverTime(const Scene& scene, const Manifest& manifest, std::size_t clip)
{
    return !scene.clips[clip].stepped && !smearsJumps(scene, manifest.mode, clip, manifest.clips[clip]);
}

Pacing evenPacing(const Scene& scene, Mode mode, std::size_t clip, int intervals)
{
    const double duration = scene.model->clips()[clip].duration;
    Pacing even{intervals, {}, scene.clips[clip].stepped};
    const std::vector<double> jumps = jumpsOf(scene, mode, clip);
    if (jumps.empty() || even.stepped || hasLayout<StreamLayout>(mode) ||
        (!storesFrames(mode) && scene.settings.sockets.empty()))
        return even;
    if ((*scene.traits)[clip].holdsBetweenJumps && lieOnFrames(jumps, duration, intervals))
        return {intervals, {}, true};
    return hasRoomForJumps(scene, mode, clip) ? pacingThrough(frameTimesOf(even, duration), jumps, duration) : even;
}

Pacing keyedPacing(const Scene& scene, Mode mode, std::size_t clip, int intervals)
{
    const double duration = scene.model->clips()[clip].duration;
    Pacing even = evenPacing(scene, mode, clip, intervals);
    const auto isOnFrame = [&](double key) {
        const double frame = key / duration * intervals;
        return std::abs(frame - std::round(frame)) < 2e-3;
    };
    std::vector<double> stops = (*scene.traits)[clip].keys;
    if (intervals == 0 || even.stepped || std::ranges::all_of(stops, isOnFrame) ||
        leavesBlinksToShader(scene, mode, clip) || smearsJumps(scene, mode, clip, even))
        return even;

    std::erase_if(stops, [&](double key) { return key < 1e-5 || key > duration - 1e-5; });
    stops.push_back(duration);
    std::vector<double> times{0};
    for (const double stop : stops) {
        const double from = times.back();
        const int parts = std::max(1, static_cast<int>(std::ceil((stop - from) / duration * intervals - 0.1)));
        for (int part = 1; part <= parts; ++part)
            times.push_back(std::lerp(from, stop, static_cast<double>(part) / parts));
    }
    const Pacing keyed = pacingThrough(times, jumpsOf(scene, mode, clip), duration);
    return keyed.knots.size() <= knotsAllowedFor(scene, clip) && keyed.intervals <= 4 * intervals + 16 ? keyed : even;
}

Pacing refinedPacing(const Scene& scene, std::size_t clip, const Pacing& pacing, std::span<const float> intervalErrors,
                     double floor, double budget)
{
    constexpr double mostParts = 64;
    // What blending adds to the floor falls with the square of the step. The margin is for motion that is less regular.
    const double room = 0.8 * std::max(budget - floor, 0.2 * budget);
    std::vector<int> parts;
    for (const float error : intervalErrors) {
        const double needed = std::ceil(std::sqrt(std::max(error - floor, 0.0) / room));
        parts.push_back(error <= budget ? 1 : static_cast<int>(std::clamp(needed, 2.0, mostParts)));
    }
    if (parts.empty() || pacing.stepped)
        return pacing;
    return subdivided(pacing, scene.model->clips()[clip].duration, parts, knotsAllowedFor(scene, clip));
}

} // namespace boneless
