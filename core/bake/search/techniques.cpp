#include "core/bake/search/techniques.h"

#include "core/bake/modes/channels.h"
#include "core/bake/modes/transforms/corrections.h"
#include "core/fit/skin_decomposition.h"

namespace boneless {
namespace {

/// More than these cost more to draw than they save.
constexpr int mostFittedWeights = 4;

} // namespace

bool needsBones(const Scene& scene)
{
    return scene.paint.hasParts || (scene.settings.bones && !scene.settings.maxError);
}

std::vector<Encoding> Techniques::encodings() const
{
    return m_scene.settings.encoding ? std::vector{*m_scene.settings.encoding}
                                     : std::vector{Encoding::Packed, Encoding::Half, Encoding::Rgba, Encoding::Float};
}

Techniques::Family Techniques::ofVertices() const
{
    Family family;
    if (needsBones(m_scene))
        return family;
    for (const Encoding encoding : encodings())
        family.push_back({Mode::Relative, encoding});
    return family;
}

Techniques::Family Techniques::ofTransforms(double budget, bool corrections)
{
    const Model& model = *m_scene.model;
    const auto most =
        static_cast<int>(std::min<std::size_t>(model.bound().influences.mostPerVertex(), m_scene.settings.weights));
    const bool isRigid = model.kinds().caches || (model.bound().influences.mostPerVertex() == 1 && !corrections);
    const Technique exact{
        isRigid ? Mode::Rigid : Mode::Skin, Encoding::Float, Components::Matrix, most, 0, corrections};
    const bool isWanted =
        corrections ? usesCorrections(m_scene) : !(usesCorrections(m_scene) && m_scene.settings.corrections);
    return isWanted && !fitsBones(m_scene) ? variantsOf(exact, budget) : Family();
}

Techniques::Family Techniques::ofFittedBones(int bones, double budget)
{
    const int weights =
        m_scene.settings.bones ? m_scene.settings.weights : std::min(m_scene.settings.weights, mostFittedWeights);
    Family family = variantsOf({Mode::Skin, Encoding::Float, Components::PosRot, weights, bones}, budget);
    for (int fewer = weights / 2; fewer >= (m_scene.settings.maxReads ? 1 : mostFittedWeights); fewer /= 2) {
        const Family simpler = variantsOf({Mode::Skin, Encoding::Float, Components::PosRot, fewer, bones}, budget);
        family.insert(family.end(), simpler.begin(), simpler.end());
    }
    return family;
}

/// Takes weights and components away one at a time, for as long as a few frames stay within the budget.
Techniques::Family Techniques::variantsOf(const Technique& exact, double budget)
{
    Technique richest = exact;
    richest.components = m_scene.settings.components.value_or(exact.components);
    if (sketch(richest).error > budget)
        return {};
    std::vector<int> weights{richest.weights};
    if (exact.bones == 0) {
        for (Technique fewer = richest; --fewer.weights > 0 && sketch(fewer).error <= budget;)
            weights.push_back(fewer.weights);
    }
    if (weights.size() > 3 && !m_scene.settings.maxReads)
        weights.erase(weights.begin() + 1, weights.end() - 2);

    Family family;
    for (Technique simpler = richest; sketch(simpler).error <= budget;) {
        for (const Encoding encoding : encodings()) {
            for (const int count : weights)
                family.push_back({exact.mode, encoding, simpler.components, count, exact.bones, exact.corrections});
        }
        if (simpler.components == Components::Rot || m_scene.settings.components)
            break;
        simpler.components = static_cast<Components>(static_cast<int>(simpler.components) - 1);
    }
    return family;
}

std::optional<int> Techniques::promisingBones(int most, double budget)
{
    std::optional<int> fewest;
    for (auto bones = static_cast<int>(std::bit_floor(static_cast<unsigned>(most))); bones >= 1; bones /= 2) {
        if (!m_quickFitErrors.contains(bones))
            m_quickFitErrors[bones] = quickSkinError(*m_scene.model, momentsOf(sourceFramesOf(m_scene)), bones,
                                                     std::min(m_scene.settings.weights, mostFittedWeights), m_progress);
        if (m_quickFitErrors[bones] > budget)
            break;
        fewest = bones;
    }
    return fewest;
}

double Techniques::leastErrorAbove(double budget) const
{
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [technique, known] : m_sketches)
        least = known.error > budget ? std::min(least, known.error) : least;
    return least;
}

Scene Techniques::sceneFor(const Technique& technique)
{
    Scene scene = m_scene;
    scene.isSearched = true;
    BakeSettings& settings = scene.settings;
    settings.mode = technique.mode;
    settings.encoding = technique.encoding;
    settings.components = technique.components;
    settings.weights = technique.weights;
    settings.corrections = technique.corrections;
    settings.bones = technique.bones > 0 ? std::optional(technique.bones) : std::nullopt;
    const Model& model = *scene.model;
    if (settings.bones && fitsBones(scene)) {
        std::shared_ptr<const TransformTracks>& fit = m_fits[{technique.bones, technique.weights}];
        if (!fit)
            fit = std::make_shared<const TransformTracks>(decomposeSkin(
                model, momentsOf(sourceFramesOf(m_scene)), technique.bones, technique.weights, m_progress));
        scene.fittedBones = fit;
    }
    return scene;
}

const Techniques::Sketch& Techniques::sketch(const Technique& technique)
{
    constexpr int sketchedIntervals = 12;
    if (const auto known = m_sketches.find(technique); known != m_sketches.end())
        return known->second;
    Sketch result;
    try {
        const RateProbe probe(sceneFor(technique).sketched(sketchedIntervals), m_progress);
        result = {probe.manifest(), probe.floor()};
    } catch (const Error&) {
        m_progress.throwIfCancelled();
    }
    return m_sketches[technique] = result;
}

Manifest Techniques::layoutOf(const Technique& technique)
{
    const auto sibling = std::ranges::find_if(m_sketches, [&](const auto& entry) {
        const Technique& other = entry.first;
        return std::tie(other.mode, other.weights, other.bones, other.corrections) ==
                   std::tie(technique.mode, technique.weights, technique.bones, technique.corrections) &&
               std::isfinite(entry.second.error);
    });
    Manifest layout = sibling != m_sketches.end() ? sibling->second.layout : sketch(technique).layout;
    layout.encoding = technique.encoding;
    layout.components = technique.components;
    placeInfluences(m_scene, layout);
    return layout;
}

} // namespace boneless
