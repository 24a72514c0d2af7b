#include "core/bake/search/rate_probe.h"

#include "core/bake/modes/layouts.h"
#include "core/bake/scene/frame_plan.h"
#include "core/base/parallel.h"
#include "core/base/per_thread.h"

namespace boneless {

RateProbe::RateProbe(Scene scene, Progress& progress) : m_scene(std::move(scene)), m_notes(m_scene.clips.size())
{
    constexpr int width = 4096;
    Draft draft = rulesOf(m_scene.settings.mode).draft(m_scene, m_scene.settings.mode, progress);
    m_manifest = std::move(draft.manifest);
    m_mesh = std::move(draft.mesh);
    m_texels =
        Texels(traitsOf(m_manifest.encoding).format, width, static_cast<int>(m_manifest.usedTexels() / width) + 1);
    draft.encode(m_manifest, m_texels, progress);
    m_player = std::make_unique<Player>(m_manifest, m_mesh, m_texels);

    const std::vector<Moment> moments = momentsOf(m_manifest.clips);
    std::vector<float> errors(moments.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        progress.throwIfCancelled();
        errors[frame] = errorAt(moments[frame], nullptr);
    });
    for (std::size_t frame = 0; frame < moments.size(); ++frame) {
        double& floor = m_notes[moments[frame].clip].floor;
        floor = std::max<double>(floor, errors[frame]);
    }
    m_floor = std::ranges::max(errors);
}

double RateProbe::normalErrorDegrees(Progress& progress) const
{
    if (!m_normalErrorDegrees)
        m_normalErrorDegrees =
            measureAccuracy(m_scene, m_manifest, m_mesh, decoderOf(m_manifest, *m_player), progress).normalErrorDegrees;
    return *m_normalErrorDegrees;
}

/// A frame of the coarser bake is the trial's pose at that time, so what lies between two is a cross-fade.
float RateProbe::errorAt(const Moment& moment, const BakedClip* coarse) const
{
    static const PerThread<Pose> truthBuffer;
    Pose& truth = truthBuffer.get();
    static const PerThread<Pose> decodedBuffer;
    Pose& decoded = decodedBuffer.get();
    const BakedClip& fine = m_manifest.clips[moment.clip];
    if (coarse == nullptr) {
        m_player->pose(framesAt(fine, moment.seconds), Normals::None, decoded);
    } else {
        const auto [first, second, amount] = framesAt(*coarse, moment.seconds);
        const auto fineFrames = [&](int frame) {
            return framesAt(fine, coarse->poseTimeOf(frame - coarse->firstFrame));
        };
        m_player->crossFade({fineFrames(first), fineFrames(amount > 0 ? second : first), amount > 0 ? amount : 1},
                            Normals::None, decoded);
    }
    m_scene.model->pose(m_scene.model->stateAt(moment), Normals::None, truth);
    return largestDistance(truth.positions, decoded.positions);
}

bool RateProbe::keepsWithin(std::size_t clip, const BakedClip& coarse, Finding& finding, double budget,
                            const Progress& progress) const
{
    constexpr std::size_t mostSuspects = 4;
    constexpr std::size_t batch = 16;
    if (finding.isExact || finding.atLeast > budget)
        return finding.atLeast <= budget;
    ClipNotes& notes = m_notes[clip];
    for (auto suspect = notes.suspects.begin(); suspect != notes.suspects.end(); ++suspect) {
        finding.atLeast = std::max(finding.atLeast, errorAt({clip, *suspect}, &coarse));
        if (finding.atLeast > budget) {
            std::rotate(notes.suspects.begin(), suspect, suspect + 1);
            return false;
        }
    }
    // Each batch is spread over the whole clip, so that a miss shows early.
    const std::vector<double>& times = notes.probeTimes;
    const std::size_t batches = (times.size() + batch - 1) / batch;
    for (std::size_t first = 0; first < batches; ++first) {
        progress.throwIfCancelled();
        std::vector<float> errors((times.size() - first + batches - 1) / batches);
        parallelFor(errors.size(), [&](std::size_t index) {
            errors[index] = errorAt({clip, times[first + index * batches]}, &coarse);
        });
        const auto worst = std::ranges::max_element(errors);
        finding.atLeast = std::max(finding.atLeast, *worst);
        if (*worst > budget) {
            notes.suspects.insert(notes.suspects.begin(), times[first + (worst - errors.begin()) * batches]);
            notes.suspects.resize(std::min(notes.suspects.size(), mostSuspects));
            return false;
        }
    }
    finding.isExact = true;
    return true;
}

void RateProbe::study(std::size_t clip, const Progress& progress) const
{
    ClipNotes& notes = m_notes[clip];
    if (!notes.probeTimes.empty())
        return;
    const BakedClip& own = m_manifest.clips[clip];
    const int skipped =
        m_scene.isFixed(clip) ? 1 : m_scene.model->clips()[clip].intervals() / std::max(own.intervals, 1);
    std::vector<Stop> stops =
        stopsOf(m_scene, m_manifest.mode, clip, own, std::max(frameStrideOf(m_scene, clip, Effort::Search), skipped));
    if (!isJudgedOverTime(m_scene, m_manifest, clip)) {
        std::erase_if(stops, [](const Stop& stop) { return !stop.isSourceFrame; });
        std::ranges::for_each(stops, [](Stop& stop) { stop.gap = 0; });
    }
    const std::vector<double> times = probeTimesOf(stops);
    std::vector<float> errors(times.size());
    parallelFor(times.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        errors[index] = errorAt({clip, times[index]}, nullptr);
    });

    // Skipping frames errs most at the frames that were skipped, and in the gaps that were bad already.
    std::vector<float> sorted = errors;
    std::ranges::sort(sorted);
    const float bad = sorted[sorted.size() * 9 / 10];
    for (std::size_t index = 0; index < times.size(); ++index) {
        raiseIntervalErrors(own, times[index], times[index], errors[index], notes.intervalErrors);
        if (errors[index] >= bad || std::ranges::binary_search(stops, times[index], {}, &Stop::seconds))
            notes.probeTimes.push_back(times[index]);
    }
}

std::optional<Pacing> RateProbe::coarserPacing(std::size_t clip, int least, double budget, const TrackProbe& tracks,
                                               const Progress& progress) const
{
    // The error does not fall steadily, since a count that lands on the clip's keys does far better than its
    // neighbours.
    constexpr int finestShare = 30;
    const int sourceIntervals = m_scene.model->clips()[clip].intervals();
    BakedClip coarse = m_manifest.clips[clip];
    for (int intervals = 1, next = 0; intervals < m_manifest.clips[clip].intervals; ++intervals) {
        if (intervals < next && sourceIntervals % intervals != 0)
            continue;
        next = intervals + 1 + intervals / finestShare;
        Pacing& pacing = coarse;
        pacing = evenPacing(m_scene, m_manifest.mode, clip, intervals);
        if (pacing.intervals >= least && pacing.intervals < m_manifest.clips[clip].intervals &&
            keepsWithin(clip, coarse, m_notes[clip].findings[intervals], budget, progress) &&
            tracks.errorOf(clip, coarse, progress, budget) <= budget)
            return pacing;
    }
    return std::nullopt;
}

bool RateProbe::suffices(std::size_t clip, double budget, const Progress& progress) const
{
    study(clip, progress);
    return std::ranges::all_of(m_notes[clip].intervalErrors, [&](float error) { return error <= budget; });
}

Pacing RateProbe::pacingFor(std::size_t clip, int least, double budget, const TrackProbe& tracks,
                            const Progress& progress) const
{
    const BakedClip& own = m_manifest.clips[clip];
    if (suffices(clip, budget, progress)) {
        const bool maySkip = !leavesBlinksToShader(m_scene, m_manifest.mode, clip);
        return (maySkip ? coarserPacing(clip, least, budget, tracks, progress) : std::nullopt).value_or(own);
    }
    Pacing finer = refinedPacing(m_scene, clip, own, m_notes[clip].intervalErrors, m_notes[clip].floor, budget);
    // A trial that skipped source frames cannot tell whether those would do.
    const int sourceIntervals = m_scene.model->clips()[clip].intervals();
    if (own.intervals < sourceIntervals && (2 * finer.intervals > sourceIntervals || own.stepped))
        return keyedPacing(m_scene, m_manifest.mode, clip, sourceIntervals);
    return finer;
}

} // namespace boneless
