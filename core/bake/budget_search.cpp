#include "core/bake/budget_search.h"

#include "core/bake/bake_warnings.h"
#include "core/bake/techniques.h"
#include "core/base/parallel.h"

#include <numeric>

namespace boneless {
namespace {

/// Sizes within this ratio count as the same.
constexpr double closeSizes = 1.05;

bool hasFixedClips(const Scene& scene)
{
    return std::ranges::any_of(scene.clips,
                               [&](const ClipChoice& clip) { return scene.settings.fps || clip.range.step; });
}

/// A technique with a time step for each clip.
struct Plan {
    Technique technique;
    /// At the trial's rate.
    Manifest layout;
    std::vector<int> intervals;
    std::size_t bytes = 0;
    int reads = 0;
    /// At its baked frames.
    double floor = 0;

    int frames() const
    {
        return std::accumulate(intervals.begin(), intervals.end(), static_cast<int>(intervals.size()));
    }
};

class BudgetSearch {
public:
    BudgetSearch(const Scene& scene, Progress& progress)
        : m_scene(scene),
          m_progress(progress),
          m_techniques(scene, progress),
          m_tracks(*scene.model, scene.settings.sockets),
          m_fullRate(scene.planClips())
    {
    }

    std::optional<Plan> planFor(double budget)
    {
        m_budget = budget;
        m_plans.clear();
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

    /// The plan of the least budget from `missed` on that has one. What a step that the user has set loses is not
    /// counted, so that it is no excuse for losing more.
    std::optional<Plan> nearestPlan(double missed)
    {
        m_isLenient = true;
        if (const std::optional<Plan> plan = hasFixedClips(m_scene) ? planFor(missed) : std::nullopt)
            return plan;
        double met = std::max(missed, 1e-7 * m_scene.model->size());
        std::optional<Plan> plan;
        while (!plan && met < 10 * m_scene.model->size())
            plan = planFor(met *= 4);
        for (double ratio = 2; plan && ratio > 1.02; ratio = std::sqrt(ratio)) {
            if (const std::optional<Plan> nearer = planFor(met / ratio)) {
                plan = nearer;
                met /= ratio;
            }
        }
        m_budget = met;
        return plan;
    }

    /// The probe only foresees the error, so a clip that misses once it is baked gets more frames.
    Bake bake(Plan plan, const QString& name)
    {
        constexpr int cautiousRounds = 3;
        Scene scene = m_techniques.sceneFor(plan.technique);
        for (int round = 0;; ++round) {
            spendSpareRoom(plan);
            for (std::size_t clip = 0; clip < plan.intervals.size(); ++clip) {
                if (!isFixed(clip))
                    scene.setIntervals(clip, plan.intervals[clip]);
            }
            Bake bake = bakeScene(scene, name, m_progress);
            const std::vector<int> before = plan.intervals;
            for (std::size_t clip = 0; clip < before.size(); ++clip) {
                if (bake.accuracy.clipErrors[clip] <= m_budget || before[clip] == m_fullRate[clip].intervals)
                    continue;
                plan.intervals[clip] =
                    round < cautiousRounds
                        ? trialOf(plan.technique)
                              .probe->fewestIntervals(clip, before[clip] + 1, 0.9 * m_budget, m_tracks, m_progress)
                              .value_or(m_fullRate[clip].intervals)
                        : m_fullRate[clip].intervals;
            }
            if (plan.intervals == before || !bytesOf(bake.manifest, plan.frames()))
                return bake;
        }
    }

private:
    struct Trial {
        std::unique_ptr<RateProbe> probe;
        double floor = 0;
        /// In degrees. Measured when first needed, since it takes a pass over every frame.
        mutable std::optional<double> normalError = std::nullopt;
    };

    bool isFixed(std::size_t clip) const { return m_scene.settings.fps || m_scene.clips[clip].range.step; }

    /// Of the texture that the size settings give. Nothing if they allow none.
    std::optional<std::size_t> bytesOf(Manifest layout, double frames) const
    {
        layout.corrections.sets = static_cast<std::size_t>(
            std::ceil(static_cast<double>(layout.corrections.sets) * frames / layout.frameCount()));
        layout.clips.assign(1, {});
        layout.clips[0].intervals = static_cast<int>(frames) - 1;
        layout.layOutSections();
        layout.paint.curves.records = m_scene.paint.curveSamples;
        layout.layOutPaint();
        const std::optional<Extent> extent = fitTexture(layout, m_scene.settings).chosen;
        return extent ? std::optional(extent->texels() * bytesPerTexel(layout.encoding)) : std::nullopt;
    }

    const Plan& best() const
    {
        const auto smallest = static_cast<double>(std::ranges::min(m_plans, {}, &Plan::bytes).bytes);
        return *std::ranges::min_element(m_plans, {}, [&](const Plan& plan) {
            return std::tuple(static_cast<double>(plan.bytes) > closeSizes * smallest, plan.reads, plan.bytes,
                              plan.floor);
        });
    }

    bool couldWin(const Manifest& layout, double fewestFrames) const
    {
        const std::optional<std::size_t> bytes = bytesOf(layout, fewestFrames);
        const int reads = layout.texelReads() + m_scene.paint.load.texelReads(layout.encoding);
        if (!bytes || reads > m_scene.settings.maxReads.value_or(reads))
            return false;
        const auto ratio = [&] { return static_cast<double>(*bytes) / static_cast<double>(best().bytes); };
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
            fewestFrames += 1 + (isFixed(clip) ? m_fullRate[clip].intervals : std::min(m_fullRate[clip].intervals, 1));
        for (const auto& [technique, layout] : members) {
            if (!couldWin(layout, fewestFrames) || m_techniques.sketch(technique).error > m_budget)
                continue;
            // Interpolation errs by the square of the step, which tells how few frames an exact member could do with.
            if (const std::optional<Plan> plan = planWith(technique)) {
                m_plans.push_back(*plan);
                fewestFrames = std::max(fewestFrames, plan->frames() * std::sqrt(1 - plan->floor / m_budget));
            }
        }
    }

    /// A fit takes far longer than a bake, so it is tried only where it could halve the size.
    void tryFittedBones()
    {
        constexpr std::size_t mostBones = 128;
        constexpr std::size_t mostVertexFrames = 4'000'000;
        constexpr std::size_t boneFrameBytes = 16;
        const std::size_t frames = momentsOf(m_fullRate).size();
        if (frames * m_scene.model->bound().mesh.vertexCount() > mostVertexFrames)
            return;
        const auto most = static_cast<int>(
            m_plans.empty() ? mostBones : std::min(mostBones, best().bytes / (2 * boneFrameBytes * best().frames())));
        const std::size_t known = m_plans.size();
        std::optional<int> bones = m_techniques.promisingBones(most, m_budget);
        for (int attempt = 0; bones && *bones <= most && attempt < 3 && m_plans.size() == known; ++attempt, *bones *= 2)
            tryFamily(m_techniques.ofFittedBones(*bones, m_budget));
    }

    /// One that would take more memory than any texture holds is made at a coarser step.
    const Trial& trialOf(const Technique& technique)
    {
        constexpr std::size_t mostBytes = std::size_t{1} << 30U;
        const auto bytesOfTrial = [](const auto& entry) {
            return entry.second.probe->manifest().usedTexels() * bytesPerTexel(entry.first.encoding);
        };
        if (const auto known = m_trials.find(technique); known != m_trials.end())
            return known->second;
        std::erase_if(m_trials, [&](const auto& entry) { return bytesOfTrial(entry) > mostBytes / 32; });
        Scene scene = m_techniques.sceneFor(technique);
        const Manifest layout = m_techniques.layoutOf(technique);
        const std::size_t step = 1 + layout.usedTexels() * bytesPerTexel(layout.encoding) / layout.frameCount() *
                                         momentsOf(m_fullRate).size() / mostBytes;
        for (std::size_t clip = 0; clip < scene.clips.size() && step > 1; ++clip) {
            if (!isFixed(clip))
                scene.clips[clip].range.step = step;
        }
        auto probe = std::make_unique<RateProbe>(scene, m_progress);
        const double floor = probe->errorAtOwnFrames(m_progress);
        return m_trials[technique] = {std::move(probe), floor};
    }

    /// A fit that nobody asked for must keep the normals too, the more so the tighter the budget.
    bool spoilsShading(const Technique& technique, const Trial& trial) const
    {
        constexpr double degreesAtDefault = 15;
        const double allowed =
            degreesAtDefault * std::max(1.0, m_budget / defaultTolerance.metres(m_scene.model->size()));
        if (technique.bones <= 0 || m_scene.settings.bones || m_scene.paint.hasParts ||
            m_scene.settings.normals == Normals::None)
            return false;
        if (!trial.normalError)
            trial.normalError = trial.probe->accuracy(m_progress).normalErrorDegrees;
        return *trial.normalError > allowed;
    }

    std::optional<Plan> planWith(const Technique& technique)
    {
        if (const auto known = m_tooLargeAt.find(technique); known != m_tooLargeAt.end() && m_budget <= known->second)
            return std::nullopt;
        const Trial& trial = trialOf(technique);
        if (trial.floor > m_budget || spoilsShading(technique, trial))
            return std::nullopt;
        const Manifest& layout = trial.probe->manifest();
        Plan plan{technique, layout, std::vector<int>(m_fullRate.size()), 0, layout.texelReads(), trial.floor};
        std::atomic<bool> isMissed = false;
        std::atomic<int> framesSoFar = static_cast<int>(plan.intervals.size());
        m_progress.begin(fill(Tr::tr("Trying %1, %2"), nameOf(technique.mode), nameOf(technique.encoding)),
                         plan.intervals.size());
        parallelFor(plan.intervals.size(), [&](std::size_t clip) {
            // Pieces are born and die at frames, so none may be skipped.
            const int least = isFixed(clip) || layout.hidesPieces ? layout.clips[clip].intervals : 1;
            plan.intervals[clip] = least;
            if (m_isLenient && isFixed(clip))
                return;
            const std::optional<int> found =
                isMissed ? std::nullopt : trial.probe->fewestIntervals(clip, least, m_budget, m_tracks, m_progress);
            plan.intervals[clip] = found.value_or(0);
            framesSoFar += plan.intervals[clip];
            if (!found || !bytesOf(layout, framesSoFar))
                isMissed = true;
            m_progress.advance();
        });
        plan.bytes = bytesOf(layout, plan.frames()).value_or(0);
        if (plan.bytes == 0)
            m_tooLargeAt[technique] = m_budget;
        return isMissed || plan.bytes == 0 ? std::nullopt : std::optional(plan);
    }

    /// A power of two leaves room, in which clips get all their frames back: the cheapest first.
    void spendSpareRoom(Plan& plan) const
    {
        const Manifest& layout = plan.layout;
        if (m_scene.settings.size.kind == TextureSize::Kind::Tight || m_scene.paint.hasParts)
            return;
        const std::optional<std::size_t> bytes = bytesOf(layout, plan.frames());
        // How many sets of corrections the further frames bring is only estimated.
        const double margin = plan.technique.corrections ? 1.1 : 1;
        const auto missing = [&](std::size_t clip) { return m_fullRate[clip].intervals - plan.intervals[clip]; };
        std::vector<std::size_t> order(plan.intervals.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](std::size_t clip) { return std::pair(missing(clip), clip); });
        for (const std::size_t clip : order) {
            if (bytes && bytesOf(layout, margin * (plan.frames() + missing(clip))) == bytes)
                plan.intervals[clip] = m_fullRate[clip].intervals;
        }
    }

    const Scene& m_scene;
    Progress& m_progress;
    Techniques m_techniques;
    TrackProbe m_tracks;
    std::vector<BakedClip> m_fullRate;
    std::map<Technique, Trial> m_trials;
    /// The largest budget at which each was found to need more frames than fit.
    std::map<Technique, double> m_tooLargeAt;
    /// Whether the error of steps that the user has set is overlooked. See nearestPlan().
    bool m_isLenient = false;
    /// In metres.
    double m_budget = 0;
    /// Those found within it.
    std::vector<Plan> m_plans;
};

Manifest exactLayout(const Scene& scene)
{
    Manifest exact = Manifest();
    exact.elements = scene.model->bound().mesh.vertexCount();
    exact.encoding = scene.settings.encoding.value_or(Encoding::Float);
    exact.clips = scene.planClips();
    exact.layOutSections();
    return exact;
}

/// The settings that keep a search from the exact bake.
QString limitsOf(const Scene& scene)
{
    const BakeSettings& settings = scene.settings;
    const Manifest exact = exactLayout(scene);
    const bool isCramped = !fitTexture(exact, settings).chosen;
    const bool hasFewReads = exact.texelReads() > settings.maxReads.value_or(exact.texelReads());
    const bool isLeftWithBones = needsBones(scene) || isCramped || hasFewReads;
    const bool dropsWeights = std::cmp_less(settings.weights, scene.model->bound().influences.mostPerVertex());
    QStringList limits;
    for (const auto& [holds, text] :
         {std::pair(isCramped, Tr::tr("the texture's size")),
          {isLeftWithBones && settings.maxReads, Tr::tr("the texel reads")},
          {isLeftWithBones && fitsBones(scene), Tr::tr("the number of bones")},
          {isLeftWithBones && dropsWeights, Tr::tr("the number of weights")},
          {isLeftWithBones && settings.components, Tr::tr("the components")},
          {hasFixedClips(scene), Tr::tr("the time step")},
          {exact.encoding == Encoding::Half || exact.encoding == Encoding::Packed, Tr::tr("the encoding")},
          {scene.paint.hasParts, Tr::tr("the parts, which need bones to ride on")}}) {
        if (holds)
            limits << text;
    }
    return limits.isEmpty() ? Tr::tr("the precision of floats") : limits.join(", ");
}

QString explain(const Bake& bake, const Scene& scene, double budget)
{
    const Manifest& manifest = bake.manifest;
    QString what = fill("%1, %2", nameOf(manifest.mode), nameOf(manifest.encoding));
    if (bake.scene.fittedBones)
        what = fill(Tr::tr("%1, with %2 fitted bones"), what, manifest.elements);
    if (manifest.corrections.elements > 0)
        what = fill(Tr::tr("%1, with corrections for %2 vertices"), what, manifest.corrections.elements);
    const std::size_t sourceFrames = momentsOf(sourceFramesOf(*scene.model)).size();
    if (bake.accuracy.maxError > budget)
        return fill(Tr::tr("Nothing stays within %1, given %2; the nearest is %3, in %4 frames for the source's %5."),
                    formatMillimetres(budget), limitsOf(scene), what, manifest.frameCount(), sourceFrames);
    if (manifest.frameCount() == 1)
        return fill(Tr::tr("The smallest bake within %1 is %2, in a single frame."), formatMillimetres(budget), what);
    return fill(Tr::tr("The smallest bake within %1, and the cheapest to draw at that size, is %2, in %3 frames for "
                       "the source's %4."),
                formatMillimetres(budget), what, manifest.frameCount(), sourceFrames);
}

/// Without a stated budget nobody has asked for the nearest bake, so one that has lost its motion is not written.
void refuseIfSqueezed(const Bake& bake, const Scene& scene)
{
    constexpr double mostShare = 0.05;
    if (scene.settings.maxError || bake.accuracy.maxError <= mostShare * scene.model->size() || hasFixedClips(scene) ||
        fitsBones(scene) || fitTexture(exactLayout(scene), scene.settings).chosen)
        return;
    throw Error(fill(Tr::tr("Given %1, even the best bake strays by %2."), limitsOf(scene),
                     formatMillimetres(bake.accuracy.maxError)),
                Tr::tr("Allow more, bake fewer clips, or accept the loss with --max-error."));
}

} // namespace

bool needsSearch(const Scene& scene)
{
    const BakeSettings& settings = scene.settings;
    return settings.mode == Mode::Auto && storesFrames(resolvedMode(scene)) &&
           (!settings.bones || settings.maxError || settings.maxReads);
}

Bake bakeWithinBudget(const Scene& scene, const QString& name, Progress& progress)
{
    const double budget = scene.budget();
    BudgetSearch search(scene, progress);
    std::optional<Plan> plan = search.planFor(budget);
    if (!plan)
        plan = search.nearestPlan(budget);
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
    bake.scene.settings = scene.settings;
    refuseIfSqueezed(bake, scene);
    bake.choice = explain(bake, scene, budget);
    if (bake.accuracy.maxError > budget)
        bake.warnings << bake.choice;
    return bake;
}

Bake bakeAsSet(const Scene& scene, const QString& name, Progress& progress)
{
    return needsSearch(scene) ? bakeWithinBudget(scene, name, progress) : bakeScene(scene, name, progress);
}

std::vector<Tradeoff> findTradeoffs(const Scene& scene, std::span<const Tolerance> budgets, Progress& progress)
{
    BudgetSearch search(scene, progress);
    std::vector<Tradeoff> tradeoffs;
    for (const Tolerance& budget : budgets) {
        if (const std::optional<Plan> plan = search.planFor(budget.metres(scene.model->size())))
            tradeoffs.push_back({budget, plan->technique.mode, plan->technique.encoding, plan->bytes});
    }
    return tradeoffs;
}

} // namespace boneless
