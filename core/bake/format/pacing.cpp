#include "core/bake/format/pacing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace boneless {
namespace {

/// In seconds. Key times are floats, so those of even frames differ from even by less than this.
double roundingAt(double seconds)
{
    return 1e-5 + 2.5e-7 * seconds;
}

/// The fewest knots that put every frame at its time.
Pacing compressed(std::span<const double> times, double duration)
{
    Pacing pacing{static_cast<int>(times.size()) - 1, {{times.front(), 0}}};
    for (int frame = 1; frame < pacing.intervals; ++frame) {
        const Knot from = pacing.knots.back();
        const double step = (times[frame] - from.seconds) / (frame - from.frame);
        const double next = times[frame + 1] - times[frame];
        if (step == 0 || next == 0 || std::abs(next - step) > roundingAt(times[frame]))
            pacing.knots.push_back({times[frame], frame});
    }
    pacing.knots.push_back({times.back(), pacing.intervals});
    if (pacing.knots.size() == 2 && times.front() == 0 && times.back() == duration)
        pacing.knots.clear();
    return pacing;
}

/// Neighbouring intervals that are cut alike.
struct Run {
    int intervals = 0;
    int parts = 1;
};

/// Joins neighbours wherever that adds no more than `frames`.
void joinRuns(std::vector<Run>& runs, double frames)
{
    std::vector<Run> joined;
    for (const Run& run : runs) {
        joined.push_back(run);
        while (joined.size() > 1) {
            const auto [first, second] = std::pair(joined[joined.size() - 2], joined.back());
            const int parts = std::max(first.parts, second.parts);
            if (first.intervals * (parts - first.parts) + second.intervals * (parts - second.parts) > frames)
                break;
            joined.pop_back();
            joined.back() = {first.intervals + second.intervals, parts};
        }
    }
    runs = std::move(joined);
}

Pacing cutInRuns(std::span<const double> times, double duration, std::span<const Run> runs)
{
    std::vector<double> finer{times.front()};
    std::size_t frame = 0;
    for (const Run& run : runs) {
        for (const std::size_t end = frame + run.intervals; frame < end; ++frame) {
            const int parts = times[frame + 1] > times[frame] ? run.parts : 1;
            for (int part = 1; part <= parts; ++part)
                finer.push_back(std::lerp(times[frame], times[frame + 1], static_cast<double>(part) / parts));
        }
    }
    return compressed(finer, duration);
}

} // namespace

double frameAtTime(const Pacing& pacing, double duration, double seconds)
{
    const std::vector<Knot>& knots = pacing.knots;
    if (knots.empty())
        return seconds > 0 ? seconds / duration * pacing.intervals : 0;
    const auto to = std::ranges::upper_bound(knots.begin() + 1, knots.end() - 1, seconds, {}, &Knot::seconds);
    const Knot& from = *std::prev(to);
    const double share = (seconds - from.seconds) / std::max(to->seconds - from.seconds, 1e-9);
    return from.frame + std::clamp(share, 0.0, 1.0) * (to->frame - from.frame);
}

double timeOfFrame(const Pacing& pacing, double duration, int frame)
{
    const std::vector<Knot>& knots = pacing.knots;
    if (knots.empty())
        return frame == 0 ? 0 : duration * frame / pacing.intervals;
    const auto to = std::ranges::upper_bound(knots.begin() + 1, knots.end() - 1, frame, {}, &Knot::frame);
    const Knot& from = *std::prev(to);
    return std::lerp(from.seconds, to->seconds, static_cast<double>(frame - from.frame) / (to->frame - from.frame));
}

std::vector<double> frameTimesOf(const Pacing& pacing, double duration)
{
    std::vector<double> times(pacing.intervals + 1);
    for (int frame = 0; frame <= pacing.intervals; ++frame)
        times[frame] = timeOfFrame(pacing, duration, frame);
    if (pacing.knots.empty())
        times.back() = duration; // Whatever the rounding.
    return times;
}

Pacing pacingThrough(std::span<const double> times, std::span<const double> jumps, double duration)
{
    std::vector<double> all;
    std::ranges::copy_if(times, std::back_inserter(all), [&](double time) {
        const auto near = std::ranges::lower_bound(jumps, time - roundingAt(time));
        return near == jumps.end() || *near > time + roundingAt(time);
    });
    for (const double jump : jumps)
        all.insert(all.end(), 2, jump);
    std::ranges::sort(all);
    return compressed(all, duration);
}

Pacing subdivided(const Pacing& pacing, double duration, std::span<const int> parts, std::size_t mostKnots)
{
    constexpr double framesWorthAKnot = 4;
    const std::vector<double> times = frameTimesOf(pacing, duration);
    std::vector<Run> runs;
    for (const int count : parts)
        runs.push_back({1, count});
    Pacing evenly = cutInRuns(times, duration, std::array{Run{pacing.intervals, std::ranges::max(parts)}});

    joinRuns(runs, 0);
    Pacing unevenly;
    for (double frames = framesWorthAKnot; unevenly.intervals == 0 || unevenly.knots.size() > mostKnots; frames *= 2) {
        joinRuns(runs, frames);
        if (runs.size() == 1)
            return evenly;
        unevenly = cutInRuns(times, duration, runs);
    }
    // Even frames are cheaper to look up.
    return evenly.intervals <= 1.25 * unevenly.intervals + framesWorthAKnot ? evenly : unevenly;
}

} // namespace boneless
