#include "core/bake/search/budget_search.h"

#include "core/bake/bake_warnings.h"
#include "core/bake/modes/channels.h"
#include "core/bake/scene/frame_plan.h"
#include "core/bake/search/search_verdicts.h"
#include "core/bake/search/techniques.h"
#include "core/base/parallel.h"

#include <numeric>

namespace boneless {
namespace {

/// Burdens within this ratio count as the same.
constexpr double closeSizes = 1.05;

/// A texture's bytes, weighed by the time that it takes to draw in one pass. docs/performance.md has the measurements:
/// the first reads of a vertex are free, and each further one adds about the same share.
double burdenOf(std::size_t bytes, int reads)
{
    constexpr int freeReads = 24;
    constexpr double shareARead = 0.018;
    return static_cast<double>(bytes) * (1 + shareARead * std::max(reads - freeReads, 0));
}

/// A technique with the frames of each clip.
struct Plan {
    Technique technique;
    /// With the frames of the trial bake.
    Manifest layout;
    std::vector<Pacing> pacings;
    std::size_t bytes = 0;
    int reads = 0;
    /// The error at the baked frames themselves, which no further frames can lower.
    double floor = 0;

    double burden() const { return burdenOf(bytes, reads); }

    int frames() const
    {
        return std::accumulate(pacings.begin(), pacings.end(), 0,
                               [](int sum, const Pacing& clip) { return sum + clip.intervals + 1; });
    }
};

/// Whether the bake's clip misses the budget in a way that other frames could mend.
bool lacksFrames(const Bake& bake, std::size_t clip, double budget)
{
    const Accuracy& accuracy = bake.accuracy;
    const bool isOverTime = isJudgedOverTime(bake.scene, bake.manifest, clip);
    return !bake.scene.isFixed(clip) && (isOverTime ? accuracy.clipErrorsOverTime : accuracy.clipErrors)[clip] > budget;
}

/// More frames for that clip, by what was measured of it.
Pacing mendedPacing(const Bake& bake, std::size_t clip, double floor, double budget)
{
    return refinedPacing(bake.scene, clip, bake.manifest.clips[clip], bake.accuracy.intervalErrors[clip], floor,
                         budget);
}

/// Each round bakes and measures everything again.
int mendingRoundsFor(const Scene& scene)
{
    return frameStrideOf(*scene.model, Effort::Report) > 1 ? 1 : 5;
}

/// For clips too long to try: about the fewest frames that could keep within the budget, from how far straight steps
/// stray at a few moments. It errs low, and is 0 for bones, whose turns take far longer steps.
double foreseenFrames(const Scene& scene, double budget)
{
    constexpr int moments = 12;
    constexpr int longestStep = 256;
    constexpr double margin = 3;
    const Model& model = *scene.model;
    if (model.kinds().isSkinningAlone() || frameStrideOf(model, Effort::Report) == 1)
        return 0;
    const std::vector<Clip>& clips = model.clips();
    const std::size_t index = std::ranges::max_element(clips, {}, &Clip::intervals) - clips.begin();
    const Clip& clip = clips[index];
    const auto placesAt = [&](int frame) { return model.poseAt({index, clip.frameTime(frame)}).positions; };
    double frames = 0;
    for (int moment = 0; moment < moments && !scene.isFixed(index); ++moment) {
        const int middle = static_cast<int>(clip.intervals() * (moment + 0.5) / moments);
        const std::vector<Vec3> truth = placesAt(middle);
        int step = 2;
        for (; step < longestStep; step *= 2) {
            std::vector<Vec3> straight = placesAt(middle - step / 2);
            std::ranges::transform(straight, placesAt(middle + step / 2), straight.begin(),
                                   [](const Vec3& from, const Vec3& to) { return (from + to) / 2.0F; });
            if (largestDistance(truth, straight) > budget)
                break;
        }
        frames += step < longestStep ? clip.intervals() / (margin * moments * step) : 0;
    }
    return frames;
}

class BudgetSearch {
public:
    BudgetSearch(const Scene& scene, Progress& progress)
        : m_scene(scene),
          m_progress(progress),
          m_techniques(scene, progress),
          m_tracks(scene, scene.settings.sockets),
          m_fullRate(scene.planClips(Mode::Skin))
    {
    }

    std::optional<Plan> planFor(double budget)
    {
        m_budget = budget;
        m_fewestFrames = foreseenFrames(m_scene, budget);
        m_plans.clear();
        m_nextBudget = std::numeric_limits<double>::infinity();
        const Model& model = *m_scene.model;
        for (const bool corrections : {false, true})
            tryFamily(m_techniques.ofTransforms(budget, corrections));
        if (fitsBones(m_scene))
            tryFamily(m_techniques.ofFittedBones(m_scene.settings.bones.value_or(1), budget));
        if (!m_scene.settings.bones || m_plans.empty())
            tryFamily(m_techniques.ofVertices());
        // Where even the vertices themselves miss, a fit is slow and seldom the cure.
        const bool mayFit =
            m_scene.paint.hasParts || !m_plans.empty() || (!hasFixedClips(m_scene) && !m_scene.settings.maxReads);
        if (!fitsBones(m_scene) && !model.kinds().isSkinningAlone() && mayFit &&
            (!m_isLenient || m_scene.paint.hasParts))
            tryFittedBones();
        return m_plans.empty() ? std::nullopt : std::optional(best());
    }

    /// For when the plan of bones or pieces, once baked, missed the budget in a way that its frames could not mend.
    std::optional<Plan> planOfVertices()
    {
        m_plans.clear();
        if (!m_isLenient && !m_scene.settings.bones && mendingRoundsFor(m_scene) > 1)
            tryFamily(m_techniques.ofVertices());
        return m_plans.empty() ? std::nullopt : std::optional(best());
    }

    /// For when no plan meets the budget: raises the budget until one does. What a step that the user has set
    /// loses is not counted, so that it is no excuse for losing more.
    std::optional<Plan> nearestPlan()
    {
        m_isLenient = true;
        if (const std::optional<Plan> plan = hasFixedClips(m_scene) ? planFor(m_budget) : std::nullopt)
            return plan;
        std::optional<Plan> plan;
        while (!plan && m_budget < 10 * m_scene.model->size()) {
            const double least = std::max(1.1 * m_budget, 1e-7 * m_scene.model->size());
            const double foreseen = std::isfinite(m_nextBudget) ? m_nextBudget : m_techniques.leastErrorAbove(m_budget);
            plan = planFor(std::clamp(1.01 * foreseen, least, 16 * least));
        }
        return plan;
    }

    /// The probe only foresees the error, so a clip that misses once it is baked gets more frames.
    Bake bake(Plan plan, const QString& name)
    {
        Scene scene = m_techniques.sceneFor(plan.technique);
        const RateProbe& trial = trialOf(plan.technique);
        for (int round = 0;; ++round) {
            spendSpareRoom(plan);
            for (std::size_t clip = 0; clip < plan.pacings.size(); ++clip) {
                if (!m_scene.isFixed(clip))
                    scene.pacings[clip] = plan.pacings[clip];
            }
            Bake bake = bakeScene(scene, name, m_progress);
            const std::vector<Pacing> before = plan.pacings;
            parallelFor(before.size(), [&](std::size_t clip) {
                if (!lacksFrames(bake, clip, m_budget))
                    return;
                const BakedClip& tried = trial.manifest().clips[clip];
                if (before[clip].intervals >= tried.intervals)
                    plan.pacings[clip] = mendedPacing(bake, clip, trial.floorOf(clip), m_budget);
                else
                    plan.pacings[clip] = trial.pacingFor(clip, round < 2 ? before[clip].intervals + 1 : tried.intervals,
                                                         0.9 * m_budget, m_tracks, m_progress);
            });
            if (plan.pacings == before || round == mendingRoundsFor(scene) || !bytesOf(bake.manifest, plan.frames()))
                return bake;
        }
    }

private:
    Manifest withFrames(Manifest layout, double frames) const
    {
        BakedClip all;
        all.intervals = static_cast<int>(std::min(frames, 1e9)) - 1;
        layout.setClips({all});
        placeInfluences(m_scene, layout);
        layout.paint.curves.records = m_scene.paint.curveSamples;
        layout.layOutPaint();
        return layout;
    }

    /// The bytes of the texture for that many frames. Nothing if they do not fit the size settings.
    std::optional<std::size_t> bytesOf(const Manifest& technique, double frames) const
    {
        const Manifest layout = withFrames(technique, frames);

        const std::optional<Extent> extent = fitTexture(layout, m_scene.settings).chosen;
        return extent ? std::optional(extent->texels() * bytesPerTexel(layout.encoding)) : std::nullopt;
    }

    const Plan& best() const
    {
        const double smallest = std::ranges::min(m_plans, {}, &Plan::burden).burden();
        return *std::ranges::min_element(m_plans, {}, [&](const Plan& plan) {
            return std::tuple(plan.burden() > closeSizes * smallest, plan.reads, plan.bytes, plan.floor);
        });
    }

    bool couldWin(const Manifest& layout, double fewestFrames) const
    {
        const std::optional<std::size_t> bytes = bytesOf(layout, fewestFrames);
        const int reads = layout.texelReads() + m_scene.paint.load.texelReads(layout.encoding);
        // Each piece of a morph or a cache must be fitted in each frame, which past this would take minutes.
        constexpr double mostFits = 8e6;
        const bool isFitted =
            m_fewestFrames > 0 && hasLayout<TransformLayout>(layout.mode) && !traitsOf(layout.mode).blendsBones;
        if (!bytes || (isFitted && fewestFrames * static_cast<double>(layout.elements) > mostFits) ||
            reads > m_scene.settings.maxReads.value_or(reads))
            return false;
        const auto ratio = [&] { return burdenOf(*bytes, layout.texelReads()) / best().burden(); };
        return m_plans.empty() || ratio() < 1 / closeSizes ||
               (ratio() < closeSizes && layout.texelReads() < best().reads);
    }

    void tryFamily(const Techniques::Family& family)
    {
        std::vector<std::pair<Technique, Manifest>> members;
        for (const Technique& technique : family)
            members.emplace_back(technique, m_techniques.layoutOf(technique));
        std::erase_if(members, [](const auto& member) { return member.second.clips.empty(); });
        std::ranges::sort(members, {}, [](const auto& member) {
            return std::tuple(member.second.usedTexels() * bytesPerTexel(member.second.encoding),
                              member.second.texelReads(), member.first);
        });
        double fewestFrames = 0;
        for (std::size_t clip = 0; clip < m_fullRate.size(); ++clip)
            fewestFrames +=
                1 + (m_scene.isFixed(clip) ? m_fullRate[clip].intervals : std::min(m_fullRate[clip].intervals, 1));
        const double fewestEver = fewestFrames;
        fewestFrames = std::max(fewestFrames, m_fewestFrames);
        for (const auto& [technique, layout] : members) {
            if (!couldWin(layout, fewestEver) || m_techniques.sketch(technique).error > m_budget)
                continue;
            if (!couldWin(layout, fewestFrames)) {
                foreseeFit(layout, fewestFrames, 0, m_techniques.sketch(technique).error);
                continue;
            }
            const std::optional<Plan> plan = planWith(technique);
            if (!plan)
                continue;
            // Interpolation errs by the square of the step, which tells how few frames an exact member could do with.
            fewestFrames = std::max(fewestFrames, plan->frames() * std::sqrt(1 - plan->floor / m_budget));
            if (plan->bytes > 0)
                m_plans.push_back(*plan);
            else
                foreseeFit(plan->layout, plan->frames(), plan->floor, plan->floor);
        }
    }

    /// Notes the budget at which a layout should fit, from the frames that this budget takes above a floor of
    /// `usedFloor`.
    void foreseeFit(const Manifest& layout, double frames, double usedFloor, double floor)
    {
        if (!m_plans.empty())
            return;
        double fitting = frames;
        while (fitting > 1 && !bytesOf(layout, fitting))
            fitting *= 0.97;
        // A power below the square errs toward too small a budget, from which the next step is short.
        m_nextBudget = std::min(m_nextBudget, floor + (m_budget - usedFloor) * std::pow(frames / fitting, 1.7));
    }

    /// A fit takes far longer than a bake, so it is tried only where it could halve the size. Where something else
    /// already meets the budget, it may take a few seconds at most.
    void tryFittedBones()
    {
        constexpr std::size_t mostBones = 128;
        constexpr std::size_t boneFrameBytes = 16;
        const std::size_t mostVertexFrames = m_plans.empty() ? 4'000'000 : 400'000;
        const std::size_t vertexFrames = momentsOf(m_fullRate).size() * m_scene.model->bound().mesh.vertexCount();
        const std::size_t attempts = std::min<std::size_t>(3, mostVertexFrames / vertexFrames);
        if (attempts == 0)
            return;
        const auto most = static_cast<int>(
            m_plans.empty() ? mostBones : std::min(mostBones, best().bytes / (2 * boneFrameBytes * best().frames())));
        const std::size_t known = m_plans.size();
        const int fewest = m_techniques.promisingBones(most, m_budget).value_or(most + 1);
        for (int bones = fewest; bones <= most && bones < fewest << attempts && m_plans.size() == known; bones *= 2)
            tryFamily(m_techniques.ofFittedBones(bones, m_budget));
    }

    /// The technique's trial bake. It skips frames if all would take too long, or more memory than a large texture.
    const RateProbe& trialOf(const Technique& technique)
    {
        constexpr std::size_t mostBytes = std::size_t{1} << 29U;
        constexpr std::size_t mostTransforms = 500'000;
        const auto bytesOfTrial = [](const auto& entry) {
            return entry.second->manifest().usedTexels() * bytesPerTexel(entry.first.encoding);
        };
        if (const auto known = m_trials.find(technique); known != m_trials.end())
            return *known->second;
        std::erase_if(m_trials, [&](const auto& entry) { return bytesOfTrial(entry) > mostBytes / 16; });
        Scene scene = m_techniques.sceneFor(technique);
        const Manifest layout = m_techniques.layoutOf(technique);
        const std::size_t frames = momentsOf(m_fullRate).size();
        const std::size_t bytes = layout.usedTexels() * bytesPerTexel(layout.encoding) / layout.frameCount() * frames;
        const std::size_t transforms = hasLayout<TransformLayout>(layout.mode) ? layout.elements * frames : 0;
        const int leastStride = 1 + static_cast<int>(std::max(bytes / mostBytes, transforms / mostTransforms));
        for (std::size_t clip = 0; clip < scene.clips.size(); ++clip) {
            const int stride = leavesBlinksToShader(scene, technique.mode, clip)
                                   ? 1
                                   : std::max(frameStrideOf(scene, clip, Effort::Search), leastStride);
            if (!scene.isFixed(clip))
                scene.pacings[clip] = keyedPacing(scene, technique.mode, clip,
                                                  (scene.model->clips()[clip].intervals() + stride - 1) / stride);
        }
        return *(m_trials[technique] = std::make_unique<RateProbe>(scene, m_progress));
    }

    /// A fit that nobody asked for must keep the normals too, the more so the tighter the budget.
    bool spoilsShading(const Technique& technique, const RateProbe& trial) const
    {
        constexpr double degreesAtDefault = 15;
        const double allowed =
            degreesAtDefault * std::max(1.0, m_budget / defaultTolerance.metres(m_scene.model->size()));
        return technique.bones > 0 && !m_scene.settings.bones && !m_scene.paint.hasParts &&
               m_scene.settings.normals != Normals::None && trial.normalErrorDegrees(m_progress) > allowed;
    }

    /// A plan that does not fit the texture has no bytes.
    std::optional<Plan> planWith(const Technique& technique)
    {
        const RateProbe& trial = trialOf(technique);
        if (trial.floor() > m_budget)
            m_nextBudget = std::min(m_nextBudget, trial.floor());
        if (trial.floor() > m_budget || spoilsShading(technique, trial))
            return std::nullopt;
        const Manifest& layout = trial.manifest();
        Plan plan{technique, layout, {layout.clips.begin(), layout.clips.end()}, 0, layout.texelReads(), trial.floor()};
        std::atomic<bool> isMissed = false;
        m_progress.begin(fill(Tr::tr("Trying %1, %2"), nameOf(technique.mode), nameOf(technique.encoding)),
                         plan.pacings.size());
        parallelFor(plan.pacings.size(), [&](std::size_t clip) {
            if (isMissed)
                return;
            if (!m_scene.isFixed(clip))
                plan.pacings[clip] = trial.pacingFor(clip, 1, m_budget, m_tracks, m_progress);
            else if (!m_isLenient && !trial.suffices(clip, m_budget, m_progress))
                isMissed = true;
            m_progress.advance();
        });
        plan.bytes = bytesOf(layout, plan.frames()).value_or(0);
        return isMissed ? std::nullopt : std::optional(plan);
    }

    /// Rounding the texture up to a power of two leaves room. Clips get their skipped frames back, the cheapest first.
    void spendSpareRoom(Plan& plan) const
    {
        const Manifest& layout = plan.layout;
        if (m_scene.settings.size.kind == TextureSize::Kind::Tight || m_scene.paint.hasParts)
            return;
        const std::optional<std::size_t> bytes = bytesOf(layout, plan.frames());
        const int uvSets = withFrames(layout, plan.frames()).channels.uvSets;
        // How many sets of corrections the further frames bring is only estimated.
        const double margin = plan.technique.corrections ? 1.1 : 1;
        const auto missing = [&](std::size_t clip) {
            return layout.clips[clip].intervals - plan.pacings[clip].intervals;
        };
        std::vector<std::size_t> order(plan.pacings.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](std::size_t clip) { return std::pair(missing(clip), clip); });
        for (const std::size_t clip : order) {
            const double frames = margin * (plan.frames() + missing(clip));
            if (missing(clip) > 0 && bytes && bytesOf(layout, frames) == bytes &&
                withFrames(layout, frames).channels.uvSets == uvSets)

                plan.pacings[clip] = layout.clips[clip];
        }
    }

    const Scene& m_scene;
    Progress& m_progress;
    Techniques m_techniques;
    TrackProbe m_tracks;
    std::vector<BakedClip> m_fullRate;
    std::map<Technique, std::unique_ptr<RateProbe>> m_trials;
    /// If this budget has no plan, the least budget that is foreseen to have one.
    double m_nextBudget = 0;
    /// Whether the error of steps that the user has set is overlooked. See nearestPlan().
    bool m_isLenient = false;
    /// In metres.
    double m_budget = 0;
    /// See foreseenFrames().
    double m_fewestFrames = 0;
    /// The plans found within the budget.
    std::vector<Plan> m_plans;
};

/// Bakes the mode that was asked for, and adds frames to the clips that miss a stated maximum error between theirs.
Bake bakeWithEnoughFrames(Scene scene, const QString& name, Progress& progress)
{
    const double budget = scene.budget();
    Bake bake = bakeScene(scene, name, progress);
    for (int round = 0; round < mendingRoundsFor(scene) && bake.missesTolerance() && storesFrames(bake.manifest.mode) &&
                        !hasLayout<StreamLayout>(bake.manifest.mode);
         ++round) {
        const std::vector<std::optional<Pacing>> before = scene.pacings;
        for (std::size_t clip = 0; clip < scene.clips.size(); ++clip) {
            const double floor = bake.accuracy.clipErrors[clip];
            if (!lacksFrames(bake, clip, budget) || floor > budget)
                continue;
            const Pacing& own = bake.manifest.clips[clip];
            const Pacing keyed = keyedPacing(scene, bake.manifest.mode, clip, scene.model->clips()[clip].intervals());
            scene.pacings[clip] = round == 0 && keyed != own ? keyed : mendedPacing(bake, clip, floor, budget);
        }
        Manifest layout = bake.manifest;
        layout.setClips(scene.planClips(layout.mode));
        if (scene.pacings == before || !fitTexture(layout, scene.settings).chosen)
            break;
        bake = bakeScene(scene, name, progress);
    }
    return bake;
}

} // namespace

bool needsSearch(const Scene& scene)
{
    const BakeSettings& settings = scene.settings;
    return settings.mode == Mode::Auto && storesFrames(resolvedMode(scene)) && !scene.model->kinds().stream &&
           (!settings.bones || settings.maxError || settings.maxReads);
}

Bake bakeWithinBudget(const Scene& scene, const QString& name, Progress& progress)
{
    const double budget = scene.budget();
    BudgetSearch search(scene, progress);
    std::optional<Plan> plan = search.planFor(budget);
    if (!plan) {
        refuseIfEndless(scene);
        plan = search.nearestPlan();
    }
    if (!plan && scene.settings.maxReads) {
        Scene freer = scene;
        freer.settings.maxReads = *scene.settings.maxReads < ranges::maxReads.most
                                      ? std::optional(2 * *scene.settings.maxReads)
                                      : std::nullopt;
        Bake bake = bakeWithinBudget(freer, name, progress);
        bake.scene.settings = scene.settings;
        bake.warnings << readWarnings(bake);
        return bake;
    }
    if (!plan)
        return bakeScene(scene, name, progress); // Nothing can be baked, and this says why.

    Bake bake = search.bake(*plan, name);
    const bool bonesMiss = bake.worstError() > budget && hasLayout<TransformLayout>(bake.manifest.mode);
    if (const std::optional<Plan> other = bonesMiss ? search.planOfVertices() : std::nullopt) {
        if (Bake second = search.bake(*other, name); second.worstError() <= budget)
            bake = std::move(second);
    }
    bake.scene.settings = scene.settings;
    refuseIfSqueezed(bake, scene);
    bake.choice = explainChoice(bake, scene, budget);
    if (bake.worstError() > budget)
        bake.warnings << Problem("error_too_large", bake.choice);
    return bake;
}

Bake bakeAsSet(const Scene& scene, const QString& name, Progress& progress)
{
    // Either may bake several times, and only the last needs LODs.
    Scene plain = scene;
    plain.settings.lods = 0;
    Bake bake =
        needsSearch(plain) ? bakeWithinBudget(plain, name, progress) : bakeWithEnoughFrames(plain, name, progress);
    bake.scene.settings.lods = scene.settings.lods;
    addLods(bake, progress);
    return bake;
}

std::vector<Tradeoff> findTradeoffs(const Scene& scene, std::span<const Tolerance> budgets, Progress& progress)
{
    if (scene.model->kinds().stream)
        return {};
    BudgetSearch search(scene, progress);
    std::vector<Tradeoff> tradeoffs;
    for (const Tolerance& budget : budgets) {
        if (const std::optional<Plan> plan = search.planFor(budget.metres(scene.model->size())))
            tradeoffs.push_back({budget, plan->technique.mode, plan->technique.encoding, plan->bytes});
    }
    return tradeoffs;
}

} // namespace boneless
