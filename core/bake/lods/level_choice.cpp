#include "core/bake/lods/level_choice.h"

namespace boneless {

LevelChoice::LevelChoice(std::span<const std::vector<Rung>> ladders, const std::vector<bool>& isShown)
{
    std::vector<std::pair<float, std::size_t>> descents;
    for (std::size_t cluster = 0; cluster < ladders.size(); ++cluster) {
        for (const Rung& rung : std::span(ladders[cluster]).subspan(1))
            descents.emplace_back(rung.cost, cluster);
    }
    std::ranges::sort(descents);

    RungNumbers rungs(ladders.size());
    float cost = 0;
    for (const auto& [nextCost, nextCluster] : descents) {
        Step step{rungs, cost};
        for (std::size_t cluster = 0; cluster < ladders.size(); ++cluster) {
            const Rung& rung = ladders[cluster][rungs[cluster]];
            step.faces += rung.faces.size();
            step.shownLoad += isShown[cluster] ? rung.load : 0;
            step.shownPoints += isShown[cluster] ? rung.points : 0;
        }
        if (step.shownPoints == 0 && !m_steps.empty() && m_steps.front().shownPoints > 0)
            break;
        m_steps.push_back(std::move(step));
        ++rungs[nextCluster];
        cost = nextCost;
    }
}

std::vector<RungNumbers> LevelChoice::halvings(std::size_t triangles, int count) const
{
    std::vector<RungNumbers> levels;
    for (int level = 0; level < count; ++level) {
        const auto step =
            std::ranges::find_if(m_steps, [&](const Step& tried) { return tried.faces <= triangles >> (level + 1U); });
        levels.push_back((step == m_steps.end() ? m_steps.back() : *step).rungs);
    }
    return levels;
}

std::vector<RungNumbers> LevelChoice::downToProxy(float seamLimit, float mostCost) const
{
    constexpr std::size_t proxyPoints = 50;
    constexpr std::size_t mostLevels = 7; // Unity takes eight, with the full mesh.
    constexpr float mostKept = 0.75F;
    const auto saves = [](const Step& coarse, const Step& fine) {
        return coarse.shownLoad < mostKept * fine.shownLoad;
    };
    const auto lastWithin = [&](float cost) {
        return std::prev(std::ranges::upper_bound(m_steps, cost, {}, &Step::cost));
    };
    const auto proxy =
        std::min(lastWithin(mostCost),
                 std::ranges::find_if(m_steps, [](const Step& step) { return step.shownPoints <= proxyPoints; }));

    // Where there would be too many, the fine levels spread out, since few instances show them.
    for (float spread = 1;; spread *= 1.05F) {
        float ratio = 2;
        std::vector<RungNumbers> levels;
        auto step = proxy;
        while (saves(*step, m_steps.front())) {
            levels.insert(levels.begin(), step->rungs);
            const auto coarser = step;
            // Seams are dear, so a level that would lie just short of their limit goes just past it.
            const float pastSeams = 1.01F * seamLimit;
            step = lastWithin(step->cost > 1.3F * pastSeams ? std::max(step->cost / ratio, pastSeams)
                                                            : step->cost / ratio);
            ratio *= spread;
            // What is lost at no cost needs no finer level.
            if (step >= coarser)
                break;
            while (step != m_steps.begin() && !saves(*coarser, *step))
                --step;
        }
        if (levels.size() <= mostLevels)
            return levels;
    }
}

} // namespace boneless
