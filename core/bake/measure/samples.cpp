#include "core/bake/measure/samples.h"

namespace boneless {
namespace {

/// Adds `timeOf` for about `most` of the numbers below `count`, and always for the last.
void addThinned(std::size_t count, std::size_t most, const auto& timeOf, bool areSourceFrames, std::vector<Stop>& stops)
{
    const std::size_t stride = (count + most - 1) / most;
    for (std::size_t index = 0; index + 1 < count; index += stride)
        stops.push_back({timeOf(index), areSourceFrames});
    if (count > 0)
        stops.push_back({timeOf(count - 1), areSourceFrames});
}

} // namespace

int frameStrideOf(const Model& model, Effort effort)
{
    constexpr double verticesANode = 100; // Posing a node takes about as long as skinning so many.
    double work = static_cast<double>(model.bound().mesh.vertexCount()) +
                  verticesANode * static_cast<double>(model.source().nodes.size());
    for (const Object& object : model.source().objects) {
        for (const Morph& morph : object.geometry->morphs)
            work += morph.shapes.empty() ? 0 : static_cast<double>(morph.shapes.front().vertices.size());
    }
    double frames = 0;
    for (const Clip& clip : model.clips())
        frames += clip.intervals();
    // A pass that skips frames is an estimate anyway, so it may as well be a quick one.
    const double excess = frames * work / static_cast<double>(effort);
    return excess <= 1 ? 1 : static_cast<int>(std::ceil(6 * excess));
}

int frameStrideOf(const Scene& scene, std::size_t clip, Effort effort)
{
    const std::size_t enough =
        std::max<std::size_t>(effort == Effort::Search ? 300 : 1000, 16 * (*scene.traits)[clip].keys.size());
    return std::max(frameStrideOf(*scene.model, effort),
                    1 + static_cast<int>(scene.model->clips()[clip].intervals() / (enough + 1)));
}

std::vector<Stop> stopsOf(const Scene& scene, Mode mode, std::size_t clip, const BakedClip& baked, int frameStride)
{
    const Clip& source = scene.model->clips()[clip];
    const ClipTraits& traits = (*scene.traits)[clip];
    const std::size_t frames = 1 + source.intervals() / frameStride;
    const std::size_t most = frameStride > 1 ? 2 * frames : 64 * frames;

    std::vector<Stop> stops;
    addThinned(
        source.intervals() + 1, frames, [&](std::size_t frame) { return source.frameTime(static_cast<double>(frame)); },
        true, stops);
    addThinned(traits.keys.size(), most, [&](std::size_t key) { return traits.keys[key]; }, false, stops);
    addThinned(
        baked.intervals + 1, most, [&](std::size_t frame) { return baked.poseTimeOf(static_cast<int>(frame)); }, false,
        stops);
    // The shader shows a frame from a thousandth of an interval before its time.
    const double lead = 1.1e-3 * source.duration / std::max(std::min(source.intervals(), baked.intervals), 1);
    for (const std::vector<double>* jumps : {&traits.jumps, &traits.blinks}) {
        addThinned(
            jumps->size(), most, [&](std::size_t jump) { return std::max((*jumps)[jump] - lead, 0.0); }, false, stops);
        addThinned(jumps->size(), most, [&](std::size_t jump) { return (*jumps)[jump] + jumpMargin; }, false, stops);
    }

    std::ranges::sort(stops, {}, &Stop::seconds);
    const bool isStraight = traits.isStraight && hasLayout<VertexLayout>(mode) && !baked.stepped;
    std::vector<Stop> distinct;
    for (const Stop& stop : stops) {
        const double gap = distinct.empty() ? 1 : stop.seconds - distinct.back().seconds;
        if (gap > 2 * lead && !distinct.empty() && !isStraight)
            distinct.back().gap = gap;
        if (gap >= 0.9 * jumpMargin || (stop.isSourceFrame && distinct.back().isSourceFrame))
            distinct.push_back(stop);
        else if (stop.isSourceFrame)
            distinct.back() = stop;
    }
    return distinct;
}

std::vector<double> probeTimesOf(std::span<const Stop> stops)
{
    std::vector<double> times;
    for (const Stop& stop : stops) {
        times.push_back(stop.seconds);
        if (stop.gap > 0)
            times.insert(times.end(), {stop.seconds + 0.21 * stop.gap, stop.seconds + 0.5 * stop.gap});
    }
    return times;
}

} // namespace boneless
