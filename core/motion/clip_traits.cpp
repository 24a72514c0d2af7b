#include "core/motion/clip_traits.h"

#include "core/base/vector_runs.h"

#include <set>

namespace boneless {
namespace {

Seam seamOf(const Model& model, std::size_t clip)
{
    constexpr double unnoticedShare = 5e-3; // Of the model's size.
    const Clip& timing = model.clips()[clip];
    const auto poseAtFrame = [&](int frame) { return model.poseAt({clip, timing.frameTime(frame)}).positions; };
    const std::vector<Vec3> first = poseAtFrame(0);
    const std::vector<Vec3> last = poseAtFrame(timing.intervals());
    const double stride =
        std::max(largestDistance(first, poseAtFrame(1)), largestDistance(last, poseAtFrame(timing.intervals() - 1)));

    Seam seam{largestDistance(first, last)};
    if (model.kinds().stream) { // No vertex lasts from frame to frame, so there is no stride to go by.
        seam.endsMeet = seam.lastFrameIsDuplicate = seam.gap <= 1e-4 * model.size();
        return seam;
    }
    seam.lastFrameIsDuplicate = timing.intervals() > 0 && seam.gap <= std::max(0.2 * stride, 1e-4 * model.size());
    seam.leadsIntoStart = timing.intervals() > 2 && !seam.lastFrameIsDuplicate && seam.gap <= 2 * stride;
    seam.endsMeet = seam.lastFrameIsDuplicate || seam.leadsIntoStart || seam.gap <= unnoticedShare * model.size();
    return seam;
}

/// Leaves one of each group of times that lie within `closest` seconds, and none outside the clip.
void tidy(std::vector<double>& times, double duration, double closest)
{
    std::erase_if(times, [&](double time) { return time < 0 || time > duration; });
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times, [&](double a, double b) { return b - a < closest; }).begin(), times.end());
}

void addCurves(const Clip& clip, ClipTraits& traits)
{
    std::set<int> blinkingNodes;
    clip.forEachChannel([&](const Channel& channel) {
        if (channel.property == Property::Visibility)
            blinkingNodes.insert(channel.target);
    });
    clip.forEachChannel([&](const Channel& channel) {
        const bool isVisibility = channel.property == Property::Visibility;
        std::vector<double> jumps = channel.curve.jumpTimes();
        // A particle leaps to its birthplace as it appears.
        const bool blinks = channel.property != Property::MorphWeight && blinkingNodes.contains(channel.target);
        for (const double time : jumps)
            (blinks ? traits.blinks : traits.jumps).push_back(time - clip.start);
        traits.holdsBetweenJumps = traits.holdsBetweenJumps && (isVisibility || channel.curve.holdsBetweenKeys());
        traits.isStraight = traits.isStraight && channel.curve.isConstant();
    });
}

/// An object that passes through its mirror image changes places with its twin there. See Bone::side.
void addMirrorings(const Model& model, std::size_t clip, ClipTraits& traits)
{
    const std::vector<Bone>& bones = model.bound().bones;
    if (std::ranges::none_of(bones, [](const Bone& bone) { return bone.side == Bone::Side::Mirrored; }))
        return;
    const auto shownAt = [&](double seconds) {
        const std::vector<DMat4> world = model.source().worldMatricesAt(model.clips()[clip], seconds);
        std::vector<bool> shown(bones.size());
        for (std::size_t bone = 0; bone < bones.size(); ++bone)
            shown[bone] = bones[bone].isShown(world);
        return shown;
    };
    std::vector<double> stops = traits.keys;
    stops.push_back(model.clips()[clip].duration);
    double from = 0;
    for (const double stop : stops) {
        while (shownAt(from) != shownAt(stop)) {
            double to = stop;
            for (const std::vector<bool> before = shownAt(from); to - from > jumpMargin / 8;)
                (shownAt((from + to) / 2) == before ? from : to) = (from + to) / 2;
            traits.jumps.push_back(from = to);
        }
        from = stop;
    }
}

/// A stepped key may move nothing that is drawn, such as a camera or a control of the rig.
void dropUnseenJumps(const Model& model, std::size_t clip, std::vector<double>& jumps)
{
    constexpr std::size_t mostPosedVertices = 20'000'000;
    if (jumps.size() * model.bound().mesh.vertexCount() > mostPosedVertices)
        return;
    std::erase_if(jumps, [&](double time) {
        const RigState before = model.stateAt({clip, time - jumpMargin});
        const RigState after = model.stateAt({clip, time + jumpMargin});
        std::array<Pose, 2> poses;
        model.pose(before, Normals::None, poses[0]);
        model.pose(after, Normals::None, poses[1]);
        const float leap = std::max(largestDistance(poses[0].positions, poses[1].positions),
                                    glm::distance(before.rootMotion, after.rootMotion));
        return leap <= negligibleShare * model.size();
    });
}

} // namespace

ClipTraits traitsOf(const Model& model, std::size_t clip)
{
    const Clip& timing = model.clips()[clip];
    ClipTraits traits;
    traits.seam = seamOf(model, clip);
    traits.keys = timing.keyTimes();
    std::set<const PointCache*> caches;
    for (const Object& object : model.source().objects) {
        if (object.cache && caches.insert(object.cache.get()).second)
            std::ranges::transform(object.cache->times, std::back_inserter(traits.keys),
                                   [&](double time) { return time - timing.start; });
    }
    tidy(traits.keys, timing.duration, 1e-5);
    traits.holdsBetweenJumps = caches.empty();
    addCurves(timing, traits);
    addMirrorings(model, clip, traits);
    tidy(traits.jumps, timing.duration, jumpMargin);
    tidy(traits.blinks, timing.duration, jumpMargin);
    dropUnseenJumps(model, clip, traits.jumps);
    return traits;
}

} // namespace boneless
