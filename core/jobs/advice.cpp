#include "core/jobs/advice.h"

#include "core/bake/search/budget_search.h"

namespace boneless {
namespace {

QString techniqueOf(const Bake& bake)
{
    const Manifest& manifest = bake.manifest;
    if (const std::optional<StreamKind> stream = traitsOf(manifest.mode).stream)
        return stream == StreamKind::Surface ? Tr::tr("Each frame has triangles of its own, so the fluid mode fits.")
                                             : Tr::tr("It is a cloud of points, so the sprites mode fits.");
    if (!hasLayout<TransformLayout>(manifest.mode))
        return Tr::tr(
            "Its vertices move too freely for bones, so the relative mode fits, which stores each in every frame.");
    if (bake.scene.fittedBones)
        return fill(Tr::tr("%1 fitted bones play this deformation, so the skin mode fits."), manifest.elements);
    if (manifest.corrections.elements > 0)
        return fill(Tr::tr("Bones move most of it and morphs move %1 vertices, so a skin with corrections fits."),
                    manifest.corrections.elements);
    if (!traitsOf(manifest.mode).blendsBones)
        return fill(Tr::tr("It moves as %1 solid pieces, so the rigid mode fits."), manifest.elements);
    return fill(Tr::tr("%1 bones hold its motion, so the skin mode fits."), manifest.elements);
}

} // namespace

std::optional<Bake> automaticBake(Scene scene, Progress& progress)
{
    scene.settings.mode = Mode::Auto;
    try {
        return bakeAsSet(scene, {}, progress);
    } catch (const Error&) {
        progress.throwIfCancelled();
        return std::nullopt;
    }
}

QStringList adviceFor(const Scene& scene, const Bake* bake)
{
    constexpr std::size_t mostPropBones = 12;
    const Model& model = *scene.model;
    if (model.source().clips.empty() && !model.kinds().stream)
        return {Tr::tr("It has no motion to bake, so the parts mode fits: paint masks and place pivots. Waves and "
                       "parameters take no memory and no texel reads; a curve takes about 1 kB and 2 reads.")};
    QStringList advice;
    if (bake != nullptr && storesFrames(bake->manifest.mode))
        advice << techniqueOf(*bake) + u' ' +
                      fill(Tr::tr("That takes %1 and up to %2 texel reads a vertex, for any number of instances."),
                           formatBytes(bake->manifest.textureBytes()), bake->manifest.texelReads());
    if (model.kinds().caches || model.bound().bones.size() < 2)
        return advice;
    if (model.bound().bones.size() <= mostPropBones && model.kinds().isSkinningAlone())
        advice << Tr::tr(
            "With so few joints it can also become parts, whose curves you can edit and drive from the game.");
    advice << Tr::tr("Keep the skeleton for a character that needs a ragdoll or IK, which a vertex shader cannot play. "
                     "Sockets and hit capsules work without one.");
    return advice;
}

} // namespace boneless
