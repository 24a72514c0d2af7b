#include "core/bake/budget_search.h"

#include <numeric>

namespace boneless {
namespace {

class BudgetSearch {
public:
    BudgetSearch(const Scene& scene, const QString& name, Progress& progress)
        : m_scene(scene),
          m_name(name),
          m_progress(progress),
          m_budget(scene.settings.maxError.value_or(Tolerance{}).metres(scene.model->size()))
    {
    }

    Bake run()
    {
        const std::vector<ModeCost> costs = costsInRisingOrder();
        for (const Encoding encoding : encodings()) {
            for (const ModeCost& cost : costs) {
                // Skipping frames saves about as much in one mode as in another, so it seldom makes up for more.
                constexpr std::size_t hopelessRatio = 4;
                if (m_passingBytes == 0 || usedBytes(cost.layout) < hopelessRatio * m_passingBytes)
                    tryMode(cost, encoding);
            }
        }
        if (!m_best)
            return bakeScene(m_scene, m_name, m_progress); // Nothing fits the size, which this explains.

        Bake bake = std::move(*m_best);
        bake.scene.settings = m_scene.settings;
        bake.choice = explain(bake);
        return bake;
    }

private:
    static std::size_t usedBytes(const Manifest& layout)
    {
        return layout.frames.endTexel(layout.encoding) * bytesPerTexel(layout.encoding);
    }

    std::vector<Encoding> encodings() const
    {
        return m_scene.settings.encoding ? std::vector{*m_scene.settings.encoding}
                                         : std::vector{Encoding::Packed, Encoding::Rgba};
    }

    std::vector<ModeCost> costsInRisingOrder() const
    {
        std::vector<ModeCost> costs = estimateCosts(m_scene, m_progress);
        std::erase_if(costs,
                      [](const ModeCost& cost) { return !cost.refusal.isEmpty() || cost.mode == Mode::Absolute; });
        std::ranges::sort(costs, {}, [](const ModeCost& cost) { return std::pair(usedBytes(cost.layout), cost.mode); });
        return costs;
    }

    void tryMode(const ModeCost& cost, Encoding encoding)
    {
        // The exact encoding is the larger, and is of use only while nothing is within the budget.
        if (encoding != encodings().front() && m_passingBytes > 0)
            return;
        Scene variant = m_scene;
        variant.settings.mode = cost.mode;
        variant.settings.encoding = encoding;
        if (storesTransforms(cost.mode) && !variant.settings.components &&
            cost.layout.components > Components::PosRotScale) {
            Scene simpler = variant;
            simpler.settings.components = Components::PosRotScale;
            if (trySteps(simpler))
                return;
        }
        trySteps(variant);
    }

    /// Clips are independent, so each trial bake tests one step for all of them at once. False if none can pass.
    bool trySteps(const Scene& variant)
    {
        const std::optional<std::vector<double>> atFullRate = attempt(variant);
        if (atFullRate && std::ranges::max(*atFullRate) > m_budget)
            return false;
        if (variant.settings.fps)
            return m_passingBytes > 0;

        Scene chosen = variant;
        int fruitless = 0;
        for (const double step : {1.25, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 32.0, ranges::step.most}) {
            if (fruitless >= 4 && step < ranges::step.most)
                continue;
            Scene trial = variant;
            for (ClipChoice& clip : trial.clips)
                clip.range.step = clip.range.step.value_or(step);
            const std::optional<std::vector<double>> errors = attempt(trial);
            fruitless += errors ? 1 : 0;
            for (std::size_t clip = 0; errors && clip < errors->size(); ++clip) {
                if ((*errors)[clip] <= m_budget) {
                    chosen.clips[clip] = trial.clips[clip];
                    fruitless = 0;
                }
            }
        }
        attempt(chosen);
        return m_passingBytes > 0;
    }

    /// Bakes, keeps the result if it is the best so far, and returns each clip's error; nothing if it does not fit.
    std::optional<std::vector<double>> attempt(const Scene& variant)
    {
        std::optional<Bake> bake;
        try {
            bake = bakeScene(variant, m_name, m_progress);
        } catch (const Error&) {
            m_progress.throwIfCancelled();
            return std::nullopt;
        }
        std::vector<double> errors = bake->accuracy.clipErrors;
        if (!bake->missesTolerance() && m_passingBytes == 0)
            m_passingBytes = usedBytes(bake->manifest);
        if (!m_best || rankOf(*bake) < rankOf(*m_best))
            m_best = std::move(bake);
        return errors;
    }

    /// Lower is better. At one size the more exact wins, so frames are dropped only where the texture shrinks for it.
    static std::tuple<double, std::size_t, double> rankOf(const Bake& bake)
    {
        const double error = bake.accuracy.maxError;
        return {bake.missesTolerance() ? error : 0, bake.manifest.textureBytes(),
                error + bake.accuracy.betweenFramesError};
    }

    QString explain(const Bake& bake) const
    {
        const Manifest& manifest = bake.manifest;
        const std::vector<Clip>& clips = m_scene.model->clips();
        const int sourceFrames = std::accumulate(clips.begin(), clips.end(), 0,
                                                 [](int sum, const Clip& clip) { return sum + clip.intervals() + 1; });
        return fill(bake.missesTolerance()
                        ? Tr::tr("%1, %2, with %3 frames for the source's %4, comes nearest; the settings given allow "
                                 "nothing within %5.")
                        : Tr::tr("%1, %2, with %3 frames for the source's %4, is the smallest bake found within %5."),
                    nameOf(manifest.mode), nameOf(manifest.encoding), manifest.frameCount(), sourceFrames,
                    formatMillimetres(m_budget));
    }

    const Scene& m_scene;
    const QString& m_name;
    Progress& m_progress;
    /// Metres.
    double m_budget;
    std::optional<Bake> m_best;
    /// Of the first bake that was within the budget, or 0.
    std::size_t m_passingBytes = 0;
};

} // namespace

Bake bakeWithinBudget(const Scene& scene, const QString& name, Progress& progress)
{
    return BudgetSearch(scene, name, progress).run();
}

} // namespace boneless
