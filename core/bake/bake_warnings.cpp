#include "core/bake/bake_warnings.h"

#include "core/bake/scene/frame_plan.h"

#include <numeric>

namespace boneless {
namespace {

void warnOfIdleSettings(Bake& bake)
{
    const BakeSettings& settings = bake.scene.settings;
    const Mode mode = bake.manifest.mode;
    const bool hasBones = hasLayout<TransformLayout>(mode);
    const bool isStream = hasLayout<StreamLayout>(mode);
    QStringList keys;
    QStringList labels;
    for (const auto& [isIdle, key, label] :
         {std::tuple(!hasBones && settings.bones, "bones", Tr::tr("Fit bones")),
          {isStream && settings.encoding.value_or(Encoding::Packed) != Encoding::Packed, "encoding",
           Tr::tr("Encoding")},
          {isStream && settings.normals != Normals::Normal, "normals", Tr::tr("Normals")},
          {isStream && settings.lods != 0, "lods", Tr::tr("LODs")},
          {!hasBones && settings.components, "components", Tr::tr("Components")},
          {!hasBones && settings.weights != BakeSettings().weights, "weights", Tr::tr("Weights")},
          {!traitsOf(mode).blendsBones && settings.corrections.value_or(false), "corrections",
           Tr::tr("Corrections")}}) {
        if (isIdle) {
            keys << key;
            labels << label;
        }
    }
    const QString sentence = Tr::tr("The %1 mode has no use for %2.");
    if (!keys.isEmpty() && !bake.scene.isSearched)
        bake.warnings << Problem("setting_has_no_effect", fill(sentence, nameOf(mode), "--" + keys.join(", --")),
                                 About::Setting, keys, fill(sentence, nameOf(mode), quotedList(labels)));
}

void warnOfCrowdSettings(Bake& bake)
{
    const Manifest& manifest = bake.manifest;
    for (const BakedClip& clip : manifest.clips) {
        if (!clip.next.isEmpty() && std::ranges::count(manifest.clips, clip.next, &BakedClip::name) == 0)
            bake.warnings << Problem(
                "next_clip_left_out",
                fill(Tr::tr("Nothing follows \"%1\", since \"%2\" is not baked."), clip.name, clip.next), About::Clip,
                {clip.name});
    }
    if (bake.scene.settings.capsules && manifest.capsules.empty())
        bake.warnings << Problem("no_capsules",
                                 Tr::tr("There are no hit capsules, since no baked bone or object moves the model."),
                                 About::Setting, {"capsules"});
    if (bake.scene.settings.rootTurn && manifest.rootTurn.empty())
        bake.warnings << Problem("no_root_turn",
                                 Tr::tr("The turn stays in the clips, since no one bone carries the whole model."),
                                 About::Setting, {"root_turn"});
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
    QStringList objects;
    for (const qsizetype piece : std::span(bending).first(std::min<std::size_t>(bending.size(), mostNamed))) {
        objects << names[piece];
        worst << fill(Tr::tr("piece %1 of \"%2\" by %3"), piece, names[piece], formatMillimetres(errors[piece]));
    }
    objects.removeDuplicates();
    if (!worst.isEmpty()) {
        bake.warnings << Problem(
            "pieces_bend",
            fill(Tr::tr("%1 of %2 pieces do not move rigidly in the baked frames: %3. The relative mode "
                        "plays any deformation."),
                 bending.size(), names.size(), worst.join(", ")),
            About::Object, objects);
    }
}

void warnOfClips(Bake& bake)
{
    for (const BakedClip& clip : bake.manifest.clips) {
        for (const ClipEvent& event : clip.events) {
            if (event.seconds > clip.duration + 1e-4)
                bake.warnings << Problem(
                    "event_never_fires",
                    fill(Tr::tr("The event \"%1\" comes after the end of \"%2\", and never fires."), event.name,
                         clip.name),
                    About::Clip, {clip.name});
        }
    }
    for (const ClipChoice& clip : bake.scene.clips) {
        const std::vector<Clip>& source = bake.scene.model->source().clips;
        const int last = source.empty() ? 0 : source[clip.sourceClip].intervals();
        if (clip.edit &&
            clip.range.start.value_or(0) + bake.scene.settings.clipEdits[*clip.edit].range.frames.value_or(0) >
                last + 1)
            bake.warnings << Problem(
                "range_cut_short",
                fill(Tr::tr("The range of \"%1\" is cut short, since its source ends at frame %2."), clip.name, last),
                About::Clip, {clip.name});
    }
    warnOfCrowdSettings(bake);
    const auto isStepped = [](const ClipChoice& clip) { return clip.stepped || clip.range.step; };
    const bool hasTracks = !bake.manifest.rootMotion.empty() || !bake.manifest.sockets.empty();
    if (traitsOf(bake.manifest.mode).playsPartClips && !hasTracks && std::ranges::any_of(bake.scene.clips, isStepped))
        bake.warnings << Problem(
            "step_has_no_effect",
            Tr::tr("Parts play curves rather than frames, so a step or stepped frames have no effect."));
}

void warnOfFrames(Bake& bake)
{
    if (bake.scene.model->source().clips.empty() && !bake.scene.paint.needsUvSet)
        bake.warnings << Problem("not_animated",
                                 Tr::tr("The model is not animated, so the bake holds one still frame. Add motion with "
                                        "--clips-from, --cache or --particles."),
                                 About::Nothing, {},
                                 Tr::tr("The model is not animated, so the bake holds one still frame. Add motion in "
                                        "the Source panel, or make parts."));
    warnOfIdleSettings(bake);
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
        bake.warnings << Problem(
            "jumps_smeared",
            fill(Tr::tr("There are too many jumps to keep, so each one in %1 takes a frame. Bake fewer "
                        "clips together, or make those clips stepped."),
                 quotedList(smeared)),
            About::Clip, smeared);
    if (stride > 1 && skipsKeys && !hasLayout<StreamLayout>(bake.manifest.mode))
        bake.warnings << Problem(
            "error_sampled", fill(Tr::tr("The clips are so long that the error was measured at one source frame in %1. "
                                         "Bake fewer frames or meshes to measure them all."),
                                  stride));
    bake.warnings << readWarnings(bake);
    if (bake.missesTolerance() && hasLayout<StreamLayout>(bake.manifest.mode)) {
        bake.warnings << Problem(
            "error_too_large",
            fill(Tr::tr("The error of %1 exceeds the maximum of %2. Bake every frame of the source."),
                 formatMillimetres(bake.worstError()), bake.scene.settings.maxError.value_or(Tolerance{}).toText()));
    } else if (bake.missesTolerance() && !bake.scene.isSearched) {
        bake.warnings << Problem("error_too_large", fill(Tr::tr("The error of %1 exceeds the maximum of %2. Use more "
                                                                "frames, the float encoding or the relative mode."),
                                                         formatMillimetres(bake.worstError()),
                                                         bake.scene.settings.maxError.value_or(Tolerance{}).toText()));
    }
}

Warnings readWarnings(const Bake& bake)
{
    if (!bake.exceedsReads())
        return {};
    const Manifest& manifest = bake.manifest;
    // Each as the command line and as the editor put it.
    QStringList flags;
    QStringList controls;
    const auto suggest = [&](bool helps, const QString& flag, const QString& control) {
        if (helps) {
            flags << flag;
            controls << control;
        }
    };
    Manifest wide = manifest;
    wide.encoding = Encoding::Float;
    suggest(manifest.channels.influences > 1, Tr::tr("fewer weights"), Tr::tr("fewer weights"));
    suggest(manifest.corrections.elements > 0, "--corrections off", Tr::tr("no corrections"));
    suggest(manifest.paint.curves.records > 0, Tr::tr("fewer curves"), Tr::tr("fewer curves"));
    suggest(wide.texelReads() < manifest.texelReads(), "--encoding float", Tr::tr("the float encoding"));
    suggest(true, fill("--max-reads %1", manifest.texelReads()),
            fill(Tr::tr("a maximum of %1 texel reads"), manifest.texelReads()));
    const auto sentence = [&](const QStringList& remedies) {
        return fill(Tr::tr("A vertex takes %1 texel reads, which exceeds the maximum of %2."), manifest.texelReads(),
                    bake.scene.settings.maxReads.value_or(0)) +
               u' ' + fill(Tr::tr("Use one of: %1."), remedies.join("; "));
    };
    return {{"too_many_reads", sentence(flags), About::Setting, {"max_reads"}, sentence(controls)}};
}

void warnOfBindPose(Bake& bake, const Canvas& canvas)
{
    const auto isDisplaced = [&](Index vertex) {
        return glm::distance(bake.mesh.positions[vertex], canvas.points()[canvas.welds().groupOf[vertex]]) >
               1e-3F * canvas.bounds().diagonal();
    };
    if (!bake.manifest.paint.rig.parts.empty() && std::ranges::any_of(canvas.welds().firstMembers, isDisplaced))
        bake.warnings << Problem(
            "bind_pose_differs",
            Tr::tr("The fitted bones rest in another pose than the one that the pivots were placed in. Make "
                   "the model's first frame its bind pose."));
}

Warnings idlePaintWarnings(const Project& project)
{
    Warnings warnings;
    if (project.rig.parts.empty() && project.rig.variation != Variation())
        warnings << Problem("variation_without_parts",
                            Tr::tr("Instances vary in size and hue only if the model has a part. Add one."));
    if (project.outfit.layers.empty() && project.outfit.bandsUvSet)
        warnings << Problem("bands_without_zones",
                            Tr::tr("There are no zones to write as bands of U. Paint or find some."));
    return warnings;
}

} // namespace boneless
