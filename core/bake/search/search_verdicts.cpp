#include "core/bake/search/search_verdicts.h"
#include "core/bake/search/techniques.h"

#include <ranges>

namespace boneless {
namespace {

Manifest exactLayout(const Scene& scene)
{
    Manifest exact = Manifest();
    exact.elements = scene.model->bound().mesh.vertexCount();
    exact.encoding = scene.settings.encoding.value_or(Encoding::Float);
    exact.clips = scene.planClips(Mode::Relative);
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
    for (const auto& [holds, text] : {std::pair(isCramped, Tr::tr("the texture's size")),
                                      {isLeftWithBones && settings.maxReads, Tr::tr("the texel reads")},
                                      {isLeftWithBones && fitsBones(scene), Tr::tr("the number of bones")},
                                      {isLeftWithBones && dropsWeights, Tr::tr("the number of weights")},
                                      {isLeftWithBones && settings.components, Tr::tr("the components")},
                                      {hasFixedClips(scene), Tr::tr("the time step")},
                                      {traitsOf(exact.encoding).packing != Packing::Float, Tr::tr("the encoding")},
                                      {scene.paint.hasParts, Tr::tr("the parts, which need bones to ride on")}}) {
        if (holds)
            limits << text;
    }
    return limits.isEmpty() ? Tr::tr("the precision of floats") : limits.join(", ");
}

} // namespace

bool hasFixedClips(const Scene& scene)
{
    return std::ranges::any_of(std::views::iota(std::size_t{0}, scene.clips.size()),
                               [&](std::size_t clip) { return scene.isFixed(clip); });
}

QString explainChoice(const Bake& bake, const Scene& scene, double budget)
{
    const Manifest& manifest = bake.manifest;
    QString what = fill("%1, %2", nameOf(manifest.mode), nameOf(manifest.encoding));
    if (bake.scene.fittedBones)
        what = fill(Tr::tr("%1, with %2 fitted bones"), what, manifest.elements);
    if (manifest.corrections.elements > 0)
        what = fill(Tr::tr("%1, with corrections for %2 vertices"), what, manifest.corrections.elements);
    int sourceFrames = 0;
    for (const Clip& clip : scene.model->clips())
        sourceFrames += clip.intervals() + 1;
    if (bake.worstError() > budget)
        return fill(Tr::tr("Nothing stays within %1, given %2; the nearest is %3, in %4 frames for the source's %5."),
                    formatMillimetres(budget), limitsOf(scene), what, manifest.frameCount(), sourceFrames);
    if (manifest.frameCount() == 1)
        return fill(Tr::tr("The smallest bake within %1 is %2, in a single frame."), formatMillimetres(budget), what);
    return fill(Tr::tr("The smallest bake within %1, and the cheapest to draw at that size, is %2, in %3 frames for "
                       "the source's %4."),
                formatMillimetres(budget), what, manifest.frameCount(), sourceFrames);
}

void refuseIfSqueezed(const Bake& bake, const Scene& scene)
{
    constexpr double mostShare = 0.05;
    if (scene.settings.maxError || bake.worstError() <= mostShare * scene.model->size() || hasFixedClips(scene) ||
        fitsBones(scene) || fitTexture(exactLayout(scene), scene.settings).chosen)
        return;
    throw Error(fill(Tr::tr("Given %1, even the best bake strays by %2."), limitsOf(scene),
                     formatMillimetres(bake.worstError())),
                Tr::tr("Allow more, bake fewer clips, or accept the loss with --max-error."));
}

void refuseIfEndless(const Scene& scene)
{
    if (scene.settings.maxError || hasFixedClips(scene) || fitsBones(scene) ||
        frameStrideOf(*scene.model, Effort::Report) == 1)
        return;
    throw Error(fill(Tr::tr("Its %1 frames of %2 vertices cannot be kept within %3, given %4."),
                     momentsOf(sourceFramesOf(scene)).size(), scene.model->bound().mesh.vertexCount(),
                     formatMillimetres(scene.budget()), limitsOf(scene)),
                Tr::tr("Bake a part of it with --frames or --clip, or accept a loss with --max-error."));
}

} // namespace boneless
