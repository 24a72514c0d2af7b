#include "core/bake/bake.h"

#include "core/bake/bake_warnings.h"
#include "core/bake/modes/channels.h"
#include "core/bake/modes/layouts.h"
#include "core/bake/scene/objects.h"
#include "core/bake/tracks/joints.h"
#include "core/bake/tracks/track_probe.h"

#include <numeric>

namespace boneless {
namespace {

bool takesLongToDraft(const Scene& scene)
{
    return frameStrideOf(*scene.model, Effort::Search) > 1;
}

Mode modeFor(StreamKind kind)
{
    return kind == StreamKind::Surface ? Mode::Fluid : Mode::Sprites;
}

Draft draftOf(const Scene& scene, Mode mode, Progress& progress)
{
    if (const std::optional<StreamKind> stream = scene.model->kinds().stream; stream && !hasLayout<StreamLayout>(mode))
        throw Error(fill(Tr::tr("Its vertices come and go, which the %1 mode cannot play."), nameOf(mode)),
                    fill(Tr::tr("Use --mode %1."), nameOf(modeFor(*stream))));
    return rulesOf(mode).draft(scene, mode, progress);
}

void closeLoops(Bake& bake)
{
    for (std::size_t clip = 0; clip < bake.manifest.clips.size(); ++clip) {
        bake.seams.push_back((*bake.scene.traits)[clip].seam);
        if (bake.seams[clip].leadsIntoStart)
            bake.manifest.clips[clip].period += bake.scene.model->clips()[clip].frameTime(1);
    }
}

/// The mode's draft, made from a few frames if all would take long. It then has no encoder, and may take fewer
/// components than all frames do.
Draft quickDraft(const Scene& scene, Mode mode, Progress& progress)
{
    const int sketchedIntervals = hasLayout<StreamLayout>(mode) ? 6 : 64;
    if (!takesLongToDraft(scene) && !hasLayout<StreamLayout>(mode))
        return draftOf(scene, mode, progress);
    Draft draft = draftOf(scene.sketched(sketchedIntervals), mode, progress);
    draft.encode = nullptr;
    draft.manifest.setClips(scene.planClips(mode));
    return draft;
}

/// Refuses a long bake that cannot fit, before its work is done.
void requireRoom(const Scene& scene, Mode mode, Progress& progress)
{
    if (!takesLongToDraft(scene) || !hasLayout<TransformLayout>(mode))
        return;
    Scene plain = scene;
    plain.settings.corrections = scene.settings.corrections.value_or(false);
    if (const Manifest layout = quickDraft(plain, mode, progress).manifest; !fitTexture(layout, scene.settings).chosen)
        throw textureRefusal(layout, scene.settings);
}

void addTracks(Bake& bake, const Progress& progress)
{
    const Model& model = *bake.scene.model;
    Manifest& manifest = bake.manifest;
    addSockets(bake, progress);
    if (model.extractsRootMotion()) {
        for (const Moment& moment : momentsOf(manifest.clips)) {
            const RigState state = model.stateAt(moment);
            manifest.rootMotion.push_back(state.rootMotion);
            if (model.extractsRootTurn())
                manifest.rootTurn.push_back(state.rootTurn);
        }
    }
    const TrackProbe rootAlone(bake.scene, {});
    for (std::size_t clip = 0; clip < manifest.clips.size(); ++clip)
        bake.rootMotionError = std::max(bake.rootMotionError, rootAlone.errorOf(clip, manifest.clips[clip], progress));
}

} // namespace

Frozen<Texels> Bake::texture() const
{
    return paintTables.bytes.empty() ? motion : textureRows(0, manifest.height);
}

Texels Bake::textureRows(int first, int end) const
{
    Texels rows(motion->format, manifest.width, end - first, static_cast<std::size_t>(first) * manifest.width);
    rows.copyFrom(*motion);
    rows.copyFrom(paintTables);
    return rows;
}

std::vector<bool> Bake::shownObjects() const
{
    std::vector<bool> shown;
    for (const BoundObject& placed : scene.model->bound().objects)
        shown.push_back(manifest.objects.names.isEmpty() ||
                        manifest.objects.shown.contains(scene.model->source().objects[placed.object].name));
    return shown;
}

std::vector<int> Bake::objectNumbers() const
{
    std::vector<int> numbers;
    for (const BoundObject& placed : scene.model->bound().objects)
        numbers.resize(
            placed.firstVertex + placed.vertexCount,
            static_cast<int>(manifest.objects.names.indexOf(scene.model->source().objects[placed.object].name)));
    return gathered(numbers, origins);
}

double Bake::worstError() const
{
    const bool hasStepped = std::ranges::any_of(scene.clips, &ClipChoice::stepped);
    double worst = std::max(accuracy.maxError, hasStepped ? 0 : accuracy.betweenFramesError);
    for (std::size_t clip = 0; clip < accuracy.clipErrorsOverTime.size(); ++clip)
        worst = std::max(worst, scene.clips[clip].stepped ? 0 : accuracy.clipErrorsOverTime[clip]);
    return worst;
}

bool Bake::missesTolerance() const
{
    return scene.settings.maxError && worstError() > scene.settings.maxError->metres(scene.model->size());
}

bool Bake::exceedsReads() const
{
    return scene.settings.maxReads && manifest.texelReads() > *scene.settings.maxReads;
}

Mode resolvedMode(const Scene& scene)
{
    if (scene.settings.mode != Mode::Auto)
        return scene.settings.mode;
    if (const std::optional<StreamKind> stream = scene.model->kinds().stream)
        return modeFor(*stream);
    if (scene.paint.hasParts)
        return scene.model->source().clips.empty() ? Mode::Parts : Mode::Skin;
    const BoundMesh& bound = scene.model->bound();
    const std::size_t influences = bound.influences.mostPerVertex();
    const bool isExact = scene.model->kinds().isSkinningAlone() &&
                         std::cmp_less_equal(influences, ranges::weights.most) &&
                         (influences == 1 || bound.bones.size() <= digitBase);
    return isExact || scene.settings.bones ? Mode::Skin : Mode::Relative;
}

void addSockets(Bake& bake, const Progress& progress)
{
    Manifest& manifest = bake.manifest;
    QSet<QString> names;
    for (const Socket& socket : bake.scene.settings.sockets) {
        BakedSocket baked = bakeSocket(bake.scene, socket, manifest.clips, progress);
        const float gap = glm::distance(baked.track.positions.front(), socket.point);
        if (socket.kind == Socket::Kind::Point && gap > 0.02F * bake.scene.model->size())
            bake.warnings << Problem(
                "socket_off_surface",
                fill(Tr::tr("The socket \"%1\" is %2 from the surface, and follows the nearest spot on "
                            "it. If the model's scale or start pose changed, place it again."),
                     socket.name, formatMillimetres(gap)),
                About::Socket, {socket.name});
        baked.track.name = claimUniqueName(socket.name, names);
        manifest.sockets.push_back(std::move(baked.track));
        bake.socketError = std::max(bake.socketError, baked.error);
    }
}

void addLods(Bake& bake, Progress& progress)
{
    if (bake.scene.settings.lods == 0 || hasLayout<StreamLayout>(bake.manifest.mode))
        return;
    bake.lods = makeLods(bake, progress);
    if (std::ranges::any_of(bake.lods, [](const Lod& lod) { return !lod.shades.empty(); })) {
        MaterialSet materials = bake.materials();
        Material proxy{"proxy"};
        proxy.twoSided = std::ranges::any_of(materials.materials, &Material::twoSided);
        proxy.roughness = materials.materials.empty() ? proxy.roughness : materials.materials.front().roughness;
        proxy.unlit = !materials.materials.empty() && std::ranges::all_of(materials.materials, &Material::unlit);
        materials.materials.push_back(proxy);
        bake.ownMaterials = std::make_shared<const MaterialSet>(std::move(materials));
    }
}

Bake bakeScene(const Scene& scene, const QString& name, Progress& progress)
{
    const Mode mode = resolvedMode(scene);
    requireRoom(scene, mode, progress);
    Draft draft = draftOf(scene, mode, progress);
    const std::optional<Extent> extent = fitTexture(draft.manifest, scene.settings).chosen;
    if (!extent && draft.manifest.corrections.elements > 0 && !scene.settings.corrections) {
        Scene plain = scene;
        plain.settings.corrections = false;
        return bakeScene(plain, name, progress);
    }
    if (!extent)
        throw textureRefusal(draft.manifest, scene.settings);

    Bake bake;
    bake.scene = scene;
    bake.manifest = std::move(draft.manifest);
    ensure(bake.manifest.mode != Mode::Auto && !bake.manifest.clips.empty(), "a bake has a mode and a clip");
    bake.manifest.name = name;
    bake.manifest.width = extent->width;
    bake.manifest.height = extent->height;
    bake.mesh = std::move(draft.mesh);
    bake.origins.resize(bake.mesh.vertexCount());
    std::iota(bake.origins.begin(), bake.origins.end(), 0);
    if (hasLayout<StreamLayout>(mode))
        std::ranges::fill(bake.origins, 0);
    bake.warnings = scene.model->source().warnings + draft.warnings;
    bake.manifest.objects = planObjects(scene, mode);
    addTracks(bake, progress);
    if (storesFrames(mode) && !hasLayout<StreamLayout>(mode))
        addJoints(bake, draft.linkNodes, progress);
    Texels texels(traitsOf(bake.manifest.encoding).format, extent->width, extent->height);
    ensure(bake.manifest.usedTexels() <= extent->texels(), "the texture has room for the motion");
    std::exchange(draft.encode, nullptr)(bake.manifest, texels, progress);
    bake.motion = std::move(texels);
    closeLoops(bake);
    addLods(bake, progress);
    warnOfClips(bake);

    if (!storesFrames(bake.manifest.mode))
        return bake;

    if (const std::size_t count = bake.manifest.corrections.elements;
        count > 0 && !scene.isSearched && !scene.settings.corrections)
        bake.warnings << Problem(
            "corrections_added",
            fill(Tr::tr(
                     "Bones cannot play the morphs %1, so %2 vertices get corrections. --corrections off drops them."),
                 quotedList(scene.model->kinds().morphs), count),
            About::Morph, scene.model->kinds().morphs,
            fill(Tr::tr("Bones cannot play the morphs %1, so %2 vertices get corrections. Corrections, in the Bake "
                        "panel, turns them off."),
                 quotedList(scene.model->kinds().morphs), count));
    const Player player = bake.player();
    bake.accuracy = draft.accuracy
                        ? std::move(*draft.accuracy)
                        : measureAccuracy(scene, bake.manifest, bake.mesh, decoderOf(bake.manifest, player), progress);
    // The margin covers what turning between frames, and cross-fades, add to the poses that were decoded.
    const Bounds& seen = bake.accuracy.bounds;
    bake.manifest.bounds = {seen.min - 0.01F * seen.diagonal(), seen.max + 0.01F * seen.diagonal()};
    if (!draft.pieceNames.isEmpty())
        warnOfBendingPieces(bake, draft.pieceNames, readChannels(bake.mesh, bake.manifest, *bake.motion));
    warnOfFrames(bake);
    return bake;
}

std::vector<ModeCost> estimateCosts(const Scene& scene, Progress& progress)
{
    std::vector<ModeCost> costs;
    for (const QString& name : allNames<Mode>()) {
        const Mode mode = enumNamed<Mode>(name).value_or(Mode::Auto);
        if (mode == Mode::Auto || !storesFrames(mode) ||
            (traitsOf(mode).stream && traitsOf(mode).stream != scene.model->kinds().stream))
            continue;
        ModeCost& cost = costs.emplace_back();
        cost.mode = mode;
        try {
            Draft draft = quickDraft(scene, mode, progress);
            cost.layout = std::move(draft.manifest);
            cost.fit = fitTexture(cost.layout, scene.settings);
            cost.textureBytes =
                cost.fit.chosen.value_or(cost.fit.smallestPowerOfTwo).texels() * bytesPerTexel(cost.layout.encoding);
            cost.warnings = draft.warnings;
            if (hasLayout<TransformLayout>(mode) && !traitsOf(mode).blendsBones &&
                !scene.model->kinds().isSkinningAlone())
                cost.warnings << Problem("pieces_may_bend", Tr::tr("It is exact only for pieces that do not bend."));
        } catch (const Error& error) {
            progress.throwIfCancelled();
            cost.refusal = error.cause();
        }
    }
    return costs;
}

} // namespace boneless
