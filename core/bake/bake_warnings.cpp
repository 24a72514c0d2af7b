#include "core/bake/bake_warnings.h"

#include "core/bake/scene/frame_plan.h"

#include <numeric>

namespace boneless {
namespace {

/// The flags of the settings that the bake's mode has no use for.
QStringList idleFlags(const Bake& bake)
{
    const BakeSettings& settings = bake.scene.settings;
    const Mode mode = bake.manifest.mode;
    const bool hasBones = hasLayout<TransformLayout>(mode);
    QStringList flags;
    for (const auto& [isIdle, flag] :
         {std::pair(!hasBones && settings.bones, "--bones"),
          {!hasBones && settings.components, "--components"},
          {!hasBones && settings.weights != BakeSettings().weights, "--weights"},
          {!traitsOf(mode).blendsBones && settings.corrections.value_or(false), "--corrections"}}) {
        if (isIdle)
            flags << flag;
    }
    return flags;
}

void warnOfParameters(Bake& bake)
{
    const Rig& rig = bake.manifest.paint.rig;
    const auto isIdle = [](const Motion& motion) {
        return motion.driver.kind == DriverKind::Parameter && motion.driver.parameter.isEmpty();
    };
    for (const Part& part : rig.parts) {
        if (std::ranges::any_of(part.motions, isIdle))
            bake.warnings << fill(Tr::tr("A motion of \"%1\" names no parameter, and so stands still."), part.name);
    }
    for (const auto& [name, least, most, initial] : rig.parameters) {
        if (initial < least || initial > most)
            bake.warnings << fill(Tr::tr("The default of the parameter \"%1\" lies outside its range."), name);
    }
}

} // namespace

void warnOfBendingPieces(Bake& bake, const QStringList& names, const Influences& pieces)
{
    constexpr qsizetype mostNamed = 8;
    std::vector<float> errors(names.size());
    for (std::size_t vertex = 0; vertex < pieces.vertexCount(); ++vertex) {
        float& error = errors[pieces.of(vertex).front().bone];
        error = std::max(error, bake.accuracy.vertexErrors[vertex]);
    }
    std::vector<qsizetype> bending(errors.size());
    std::iota(bending.begin(), bending.end(), 0);
    std::erase_if(bending, [&](qsizetype piece) { return errors[piece] <= 1e-3F * bake.scene.model->size(); });
    std::ranges::sort(bending, {}, [&](qsizetype piece) { return std::pair(-errors[piece], piece); });

    QStringList worst;
    for (const qsizetype piece : std::span(bending).first(std::min<std::size_t>(bending.size(), mostNamed)))
        worst << fill(Tr::tr("piece %1 of \"%2\" by %3"), piece, names[piece], formatMillimetres(errors[piece]));
    if (!worst.isEmpty()) {
        bake.warnings << fill(Tr::tr("%1 of %2 pieces do not move rigidly in the baked frames: %3. The relative mode "
                                     "plays any deformation."),
                              bending.size(), names.size(), worst.join(", "));
    }
}

void warnOfClips(Bake& bake)
{
    for (const BakedClip& clip : bake.manifest.clips) {
        for (const ClipEvent& event : clip.events) {
            if (event.seconds > clip.duration + 1e-4)
                bake.warnings << fill(Tr::tr("The event \"%1\" comes after the end of \"%2\", and never fires."),
                                      event.name, clip.name);
        }
    }
    for (const ClipChoice& clip : bake.scene.clips) {
        const std::vector<Clip>& source = bake.scene.model->source().clips;
        const int last = source.empty() ? 0 : source[clip.sourceClip].intervals();
        if (clip.edit &&
            clip.range.start.value_or(0) + bake.scene.settings.clipEdits[*clip.edit].range.frames.value_or(0) >
                last + 1)
            bake.warnings << fill(Tr::tr("The range of \"%1\" is cut short, since its source ends at frame %2."),
                                  clip.name, last);
    }
    const auto isStepped = [](const ClipChoice& clip) { return clip.stepped || clip.range.step; };
    const bool hasTracks = !bake.manifest.rootMotion.empty() || !bake.manifest.sockets.empty();
    if (traitsOf(bake.manifest.mode).playsPartClips && !hasTracks && std::ranges::any_of(bake.scene.clips, isStepped))
        bake.warnings << Tr::tr("Parts play curves rather than frames, so a step or stepped frames have no effect.");
}

void warnOfFrames(Bake& bake)
{
    if (bake.scene.model->source().clips.empty() && !bake.scene.paint.needsUvSet)
        bake.warnings << Tr::tr("The model is not animated, so the bake holds one still frame. Add motion with "
                                "--clips-from, --cache or --particles.");
    if (const QStringList flags = idleFlags(bake); !flags.isEmpty() && !bake.scene.isSearched)
        bake.warnings << fill(Tr::tr("The %1 mode has no use for %2."), nameOf(bake.manifest.mode), flags.join(", "));
    QStringList smeared;
    bool skipsKeys = false;
    const int stride = frameStrideOf(*bake.scene.model, Effort::Report);
    for (std::size_t clip = 0; clip < bake.scene.clips.size(); ++clip) {
        if (smearsJumps(bake.scene, bake.manifest.mode, clip, bake.manifest.clips[clip]))
            smeared << bake.manifest.clips[clip].name;
        skipsKeys = skipsKeys || std::cmp_greater((*bake.scene.traits)[clip].keys.size(),
                                                  bake.scene.model->clips()[clip].intervals() / stride);
    }
    if (!smeared.isEmpty())
        bake.warnings << fill(Tr::tr("There are too many jumps to keep, so each one in %1 takes a frame. Bake fewer "
                                     "clips together, or make those clips stepped."),
                              quotedList(smeared));
    if (stride > 1 && skipsKeys)
        bake.warnings << fill(Tr::tr("The clips are so long that the error was measured at one source frame in %1. "
                                     "Bake fewer frames or meshes to measure them all."),
                              stride);
    bake.warnings << readWarnings(bake);
    if (bake.missesTolerance() && !bake.scene.isSearched) {
        bake.warnings << fill(
            Tr::tr(
                "The error of %1 exceeds the maximum of %2. Use more frames, the float encoding or the relative mode."),
            formatMillimetres(bake.worstError()), bake.scene.settings.maxError.value_or(Tolerance{}).toText());
    }
}

Warnings readWarnings(const Bake& bake)
{
    if (!bake.exceedsReads())
        return {};
    const Manifest& manifest = bake.manifest;
    QStringList remedies;
    if (manifest.channels.influences > 1)
        remedies << Tr::tr("fewer weights");
    if (manifest.corrections.elements > 0)
        remedies << "--corrections off";
    if (manifest.paint.curves.records > 0)
        remedies << Tr::tr("fewer curves");
    Manifest wide = manifest;
    wide.encoding = Encoding::Float;
    if (wide.texelReads() < manifest.texelReads())
        remedies << "--encoding float";
    remedies << fill("--max-reads %1", manifest.texelReads());
    return {fill(Tr::tr("A vertex takes %1 texel reads, which exceeds the maximum of %2."), manifest.texelReads(),
                 bake.scene.settings.maxReads.value_or(0)) +
            u' ' + fill(Tr::tr("Use one of: %1."), remedies.join("; "))};
}

void warnOfPaint(Bake& bake, const Canvas& canvas, std::span<const PartBinding> bindings)
{
    const PaintPlan& plan = bake.manifest.paint;
    QStringList empty;
    for (std::size_t part = 0; part < bindings.size(); ++part) {
        if (std::ranges::all_of(bindings[part].followers,
                                [](const Follower& follower) { return follower.weight == 0; }))
            empty << plan.rig.parts[part].name;
    }
    if (!empty.isEmpty())
        bake.warnings << fill(Tr::tr("Nothing moves with %1 yet. Pick faces, or paint weights."), quotedList(empty));
    warnOfParameters(bake);
    const auto isDisplaced = [&](Index vertex) {
        return glm::distance(bake.mesh.positions[vertex], canvas.points()[canvas.welds().groupOf[vertex]]) >
               1e-3F * canvas.bounds().diagonal();
    };
    if (!bindings.empty() && std::ranges::any_of(canvas.welds().firstMembers, isDisplaced))
        bake.warnings << Tr::tr(
            "The fitted bones rest in another pose than the one that the pivots were placed in. Make "
            "the model's first frame its bind pose.");
}

Warnings idlePaintWarnings(const Project& project)
{
    Warnings warnings;
    if (project.rig.parts.empty() && project.rig.variation != Variation())
        warnings << Tr::tr("Instances vary in size and hue only if the model has a part. Add one.");
    if (project.outfit.layers.empty() && project.outfit.bandsUvSet)
        warnings << Tr::tr("There are no zones to write as bands of U. Paint or find some.");
    return warnings;
}

} // namespace boneless
