#include "core/bake/rate_probe.h"

#include "core/bake/draft.h"
#include "core/base/parallel.h"

namespace boneless {

RateProbe::RateProbe(const Scene& scene, Progress& progress) : m_model(scene.model)
{
    constexpr int width = 4096;
    Draft draft = draftFor(scene, scene.settings.mode, progress);
    m_manifest = std::move(draft.manifest);
    m_mesh = std::move(draft.mesh);
    m_texels = Texels(m_manifest.encoding, width, static_cast<int>(m_manifest.usedTexels() / width) + 1);
    draft.encode(m_manifest, m_texels, progress);
    m_player = std::make_unique<Player>(m_manifest, m_mesh, m_texels);
}

BakedClip RateProbe::coarseClip(std::size_t clip, int intervals) const
{
    BakedClip coarse;
    coarse.intervals = intervals;
    coarse.period = coarse.duration = m_manifest.clips[clip].duration;
    coarse.stepped = m_manifest.clips[clip].stepped;
    return coarse;
}

/// A frame of the coarser bake is the trial's pose at that time, so what lies between two is a cross-fade.
float RateProbe::errorAt(const Moment& moment, int intervals) const
{
    thread_local Pose truth;
    thread_local Pose decoded;
    const BakedClip& fine = m_manifest.clips[moment.clip];
    const FramePair pair = framesAt(coarseClip(moment.clip, intervals), moment.seconds);
    const auto fineFrames = [&](int frame) {
        return framesAt(fine, frame == 0 ? 0 : fine.duration * frame / intervals);
    };
    if (intervals == fine.intervals || pair.amount == 0)
        m_player->pose(intervals == fine.intervals ? framesAt(fine, moment.seconds) : fineFrames(pair.first),
                       Normals::None, decoded);
    else
        m_player->crossFade(fineFrames(pair.first), fineFrames(pair.second), pair.amount, Normals::None, decoded);
    m_model->pose(m_model->stateAt(moment), Normals::None, truth);
    return largestDistance(truth.positions, decoded.positions);
}

double RateProbe::errorAtOwnFrames(const Progress& progress) const
{
    const std::vector<Moment> moments = momentsOf(m_manifest.clips);
    std::vector<float> errors(moments.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        progress.throwIfCancelled();
        errors[frame] = errorAt(moments[frame], m_manifest.clips[moments[frame].clip].intervals);
    });
    return std::ranges::max(errors);
}

bool RateProbe::keepsWithin(std::size_t clip, int intervals, double budget, std::vector<int>& suspects) const
{
    constexpr std::size_t mostSuspects = 4;
    const Clip& source = m_model->clips()[clip];
    const auto fails = [&](int frame) { return errorAt({clip, source.frameTime(frame)}, intervals) > budget; };
    if (const auto failing = std::ranges::find_if(suspects, fails); failing != suspects.end()) {
        std::rotate(suspects.begin(), failing, failing + 1);
        return false;
    }
    // Which frame is found may vary, but never whether one is.
    std::atomic<int> failed = -1;
    parallelFor(source.intervals() + 1, [&](std::size_t frame) {
        if (failed < 0 && fails(static_cast<int>(frame)))
            failed = static_cast<int>(frame);
    });
    if (failed >= 0)
        suspects.insert(suspects.begin(), failed);
    suspects.resize(std::min(suspects.size(), mostSuspects));
    return failed < 0;
}

std::optional<int> RateProbe::fewestIntervals(std::size_t clip, int least, double budget, const TrackProbe& tracks,
                                              const Progress& progress) const
{
    // The error does not fall steadily, since a count that lands on the clip's keys does far better than its
    // neighbours.
    constexpr int finestShare = 30;
    const int most = m_manifest.clips[clip].intervals;
    std::vector<int> suspects;
    for (int intervals = std::min(least, most), next = 0; intervals <= most; ++intervals) {
        if (intervals < next && most % intervals != 0)
            continue;
        progress.throwIfCancelled();
        if (keepsWithin(clip, intervals, budget, suspects) &&
            (intervals == most || tracks.errorOf(clip, coarseClip(clip, intervals), budget) <= budget))
            return intervals;
        next = intervals + 1 + intervals / finestShare;
    }
    return std::nullopt;
}

} // namespace boneless
