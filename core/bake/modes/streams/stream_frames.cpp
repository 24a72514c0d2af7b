#include "core/bake/modes/streams/stream_frames.h"

#include "core/bake/modes/streams/frame_gap.h"
#include "core/bake/modes/streams/simplify.h"
#include "core/base/parallel.h"

namespace boneless {
namespace {

/// A moment at which a baked frame is held against the source.
struct Check {
    Moment moment;
    bool isSourceFrame = false;
    /// In baked frames, from the one that shows.
    float lead = 0;
    FrameGap gap{};
};

struct FrameWork {
    Moment moment;
    const BakedClip* clip = nullptr;
    int number = 0;
    std::vector<Check> checks{};
    CodedFrame coded{};
    Bounds bounds{};

    double interval() const { return clip->duration / std::max(clip->intervals, 1); }
    Moment nextMoment() const { return {moment.clip, clip->timeOf(std::min(number + 1, clip->intervals))}; }
};

/// Each source frame, and the moments at which a baked frame has strayed farthest from its own time.
void addChecks(const Clip& source, StreamKind kind, std::span<FrameWork> work)
{
    const BakedClip& clip = *work.front().clip;
    const auto add = [&](double seconds, bool isSourceFrame) {
        const FramePair pair = framesAt(clip, seconds);
        const bool isLate = kind == StreamKind::Surface && pair.amount >= 0.5F;
        work[(isLate ? pair.second : pair.first) - clip.firstFrame].checks.push_back(
            {{work.front().moment.clip, seconds}, isSourceFrame, pair.amount - (isLate ? 1.0F : 0.0F)});
    };
    for (int frame = 0; frame <= source.intervals(); ++frame)
        add(source.frameTime(frame), true);
    for (int frame = 0; frame < clip.intervals && !clip.stepped; ++frame) {
        for (const double share : {0.49, 0.51})
            add(clip.duration * (frame + share) / clip.intervals, false);
    }
}

/// Fills in the gaps of the checks. Returns whether `strays` gained no mark.
bool checkSurface(const Scene& scene, const StreamFrame& own, FrameWork& work, std::vector<bool>& strays)
{
    const auto budget = static_cast<float>(scene.budget());
    const StreamFrame decoded = decodeSurface(work.coded.plan, work.coded.words, work.coded.count);
    const std::vector<bool> before = strays;
    work.bounds = Bounds::of(decoded.positions);
    for (Check& check : work.checks) {
        StreamFrame moved = decoded;
        moved.advance(check.lead);
        work.bounds.add(Bounds::of(moved.positions));
        const StreamFrame truth = scene.model->frameAt(check.moment);
        // Fewer frames than the source's miss it in ways that more triangles cannot mend.
        check.gap = surfaceGap(truth, moved, budget, truth.faces == own.faces ? &strays : nullptr);
    }
    return strays == before;
}

void codeSurface(const Scene& scene, const FrameCoder& coder, FrameWork& work, const Progress& progress)
{
    constexpr double leastSaving = 0.97;
    const StreamFrame own = scene.model->frameAt(work.moment);
    const auto budget = static_cast<float>(scene.budget());
    const auto isWithinBudget = [&](const Check& check) { return check.gap.distance <= budget; };
    std::vector<bool> strays(own.positions.size());
    // The simplifier only estimates its error. Each try keeps the faces at which the last ones strayed.
    for (const float share : {0.36F, 0.36F, 0.25F, 0.12F}) {
        progress.throwIfCancelled();
        StreamFrame simpler = own;
        if (!own.faces.empty())
            simpler.faces = simplifiedFaces(own, share * budget, strays);
        if (static_cast<double>(simpler.faces.size()) >= leastSaving * static_cast<double>(own.faces.size()))
            break;
        work.coded = coder.surface(std::move(simpler));
        const bool isSkipping = std::cmp_less(work.clip->intervals, scene.model->clips()[work.moment.clip].intervals());
        if (checkSurface(scene, own, work, strays) && (isSkipping || std::ranges::all_of(work.checks, isWithinBudget)))
            return;
    }
    work.coded = coder.surface(own);
    checkSurface(scene, own, work, strays);
}

void checkParticles(const Model& model, const CodedFrame& next, FrameWork& work)
{
    std::vector<std::optional<Index>> successors;
    const StreamFrame later = decodeParticles(next.plan, next.words, next.count, successors);
    const StreamFrame decoded = decodeParticles(work.coded.plan, work.coded.words, work.coded.count, successors);
    for (std::size_t particle = 0; particle < decoded.positions.size(); ++particle) {
        const Vec3 reach(0.71F * decoded.sizes[particle]);
        work.bounds.add(Bounds{decoded.positions[particle] - reach, decoded.positions[particle] + reach});
    }
    for (Check& check : work.checks) {
        StreamFrame moved = decoded;
        moved.approach(later, successors, check.lead);
        check.gap = particleGap(model.frameAt(check.moment), moved);
    }
}

Accuracy accuracyOf(std::span<const FrameWork> frames, std::span<const BakedClip> clips)
{
    Accuracy accuracy;
    accuracy.clipErrors.resize(clips.size());
    accuracy.clipErrorsOverTime.resize(clips.size());
    for (const BakedClip& clip : clips)
        accuracy.intervalErrors.emplace_back(clip.intervals);
    FrameGap all;
    for (const FrameWork& work : frames) {
        accuracy.bounds.add(work.bounds);
        for (const auto& [moment, isSourceFrame, lead, gap] : work.checks) {
            const auto raise = [distance = gap.distance](double& error) { error = std::max<double>(error, distance); };
            raise(accuracy.clipErrorsOverTime[moment.clip]);
            raise(accuracy.betweenFramesError);
            if (!isSourceFrame)
                continue;
            raise(accuracy.clipErrors[moment.clip]);
            raise(accuracy.maxError);
            accuracy.frameErrors.push_back({moment, gap.distance});
            accuracy.normalErrorDegrees = std::max<double>(accuracy.normalErrorDegrees, gap.normalDegrees);
            all.sumOfSquares += gap.sumOfSquares;
            all.vertices += gap.vertices;
        }
    }
    accuracy.rmsError = std::sqrt(all.sumOfSquares / static_cast<double>(std::max<std::size_t>(all.vertices, 1)));
    return accuracy;
}

/// Each thread holds several copies of a frame, so large frames are worked on fewer at a time.
void forEachFrame(const Model& model, std::span<FrameWork> frames, const std::function<void(FrameWork&)>& job)
{
    constexpr std::size_t trianglesAtOnce = 800'000;
    const std::size_t atOnce = std::clamp<std::size_t>(trianglesAtOnce / model.bound().mesh.triangleCount(), 1, 64);
    for (std::size_t first = 0; first < frames.size(); first += atOnce)
        parallelJobs(std::min(atOnce, frames.size() - first), [&](std::size_t index) { job(frames[first + index]); });
}

} // namespace

CodedStream codeStream(const Scene& scene, StreamKind kind, std::span<const BakedClip> clips, Progress& progress)
{
    const Model& model = *scene.model;
    std::vector<FrameWork> frames;
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        for (int frame = 0; frame <= clips[clip].intervals; ++frame)
            frames.push_back({{clip, clips[clip].timeOf(frame)}, &clips[clip], frame});
        addChecks(model.clips()[clip], kind, std::span(frames).subspan(clips[clip].firstFrame));
    }
    // Rounding then takes at most a third of the budget at a frame, and half of it between two.
    const FrameCoder coder{Bounds::of(model.bound().mesh.positions).centre(),
                           std::max(0.38F * static_cast<float>(scene.budget()), 2e-6F * model.size())};
    progress.begin(Tr::tr("Encoding frames"), frames.size());
    forEachFrame(model, frames, [&](FrameWork& work) {
        if (kind == StreamKind::Surface)
            codeSurface(scene, {coder.origin, coder.step, static_cast<float>(work.interval())}, work, progress);
        else
            work.coded = coder.particles(model.frameAt(work.moment), model.frameAt(work.nextMoment()));
        progress.advance();
    });
    if (kind == StreamKind::Particles) {
        progress.begin(Tr::tr("Measuring the error"), frames.size());
        forEachFrame(model, frames, [&](FrameWork& work) {
            checkParticles(model, frames[work.clip->firstFrame + std::min(work.number + 1, work.clip->intervals)].coded,
                           work);
            progress.advance();
        });
    }
    CodedStream coded{{}, accuracyOf(frames, clips)};
    for (FrameWork& work : frames)
        coded.frames.push_back(std::move(work.coded));
    return coded;
}

} // namespace boneless
