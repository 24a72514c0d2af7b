#include "core/bake/paint_bake.h"

#include "core/bake/channel_map.h"
#include "core/bake/label_split.h"
#include "core/bake/sockets.h"
#include "core/mesh/point_tree.h"

namespace boneless {
namespace {

constexpr double partFramesPerSecond = 60;

/// Without masks, which the manifest has no use for.
void takeDescriptions(const Project& project, const Canvas& canvas, PaintPlan& plan)
{
    plan.rig = project.rig.parts.empty() ? Rig() : project.rig;
    plan.rig.faceParts = {};
    for (Part& part : plan.rig.parts)
        part.weights = part.phases = {};
    plan.outfit = project.outfit;
    plan.outfit.faceZones = {};
    for (const QString& object : plan.outfit.layers.empty() ? QStringList() : canvas.surface()->objectNames) {
        if (QStringList& listed = plan.outfit.layers[plan.outfit.layerOf(object)].objects; !listed.contains(object))
            listed << object;
    }
}

void takeSplit(LabelSplit& split, Bake& bake)
{
    bake.mesh.gatherVertices(split.origins);
    bake.mesh.submeshes = std::move(split.levels.front());
    bake.lods.assign(split.levels.begin() + 1, split.levels.end());
    bake.accuracy.vertexErrors = gathered(bake.accuracy.vertexErrors, split.origins);
    bake.origins = split.origins;
    bake.layers = split.layers;
}

void growTexture(Bake& bake)
{
    Manifest& manifest = bake.manifest;
    const std::optional<Extent> extent = fitTexture(manifest, bake.scene.settings).chosen;
    if (!extent)
        throw textureRefusal(manifest, bake.scene.settings);
    bake.texels.width = manifest.width = extent->width;
    bake.texels.height = manifest.height = extent->height;
    bake.texels.bytes.resize(manifest.textureBytes());
}

void widenBounds(Bake& bake, const Rig& rig, std::span<const PartBinding> bindings)
{
    Bounds& bounds = bake.manifest.bounds;
    const PartsReach reach = reachOfParts(rig, bindings, bake.mesh.positions);
    bounds =
        bake.manifest.mode == Mode::Parts ? reach.bounds : Bounds{bounds.min - reach.travel, bounds.max + reach.travel};
    const Bounds unvaried = bounds;
    for (const float size : {1 - rig.variation.scale, 1 + rig.variation.scale})
        bounds.add(Bounds{unvaried.min * size, unvaried.max * size});
    if (!(bounds.diagonal() < 1e12F))
        throw Error(Tr::tr("The parts can move without limit."), Tr::tr("Lower their amplitudes."));
}

/// The model's clips keep their loops and tracks, and the other clips hold the first frame of those.
void keepModelClips(Bake& bake, std::vector<BakedClip> clips)
{
    Manifest& manifest = bake.manifest;
    std::ranges::copy(manifest.clips, clips.begin());
    manifest.clips = std::move(clips);
    bake.seams.resize(manifest.clips.size());
    for (SocketTrack& track : manifest.sockets) {
        track.positions.resize(manifest.frameCount(), Vec3(track.positions.front()));
        track.rotations.resize(manifest.frameCount(), Quat(track.rotations.front()));
    }
    if (!manifest.rootMotion.empty())
        manifest.rootMotion.resize(manifest.frameCount(), Vec3(0));
}

void measureAgainstRig(Bake& bake, Progress& progress)
{
    bake.accuracy = measureAccuracy(*bake.scene.model, bake.manifest, bake.mesh,
                                    Player(bake.manifest, bake.mesh, bake.texels), progress);
    // What each curve could reach, summed over all clips, would be far too much.
    const auto isCued = [](const Part& part) {
        return std::ranges::all_of(part.motions, [](const Motion& motion) {
            return motion.driver.playsInClip() && motion.driver.amplitudeParameter.isEmpty();
        });
    };
    const Rig& rig = bake.manifest.paint.rig;
    Bounds seen = bake.accuracy.bounds;
    seen.add(Bounds::of(bake.mesh.positions));
    if (std::ranges::all_of(rig.parts, isCued) && rig.variation.scale == 0 &&
        bake.manifest.clips.size() <= bake.scene.clips.size() + 1)
        bake.manifest.bounds = {seen.min - 0.05F * seen.diagonal(), seen.max + 0.05F * seen.diagonal()};
    if (bake.missesTolerance())
        bake.warnings << fill(Tr::tr("As parts, the error of %1 exceeds the maximum. Soft joints bend otherwise than a "
                                     "skin, and morphs are lost; the auto mode plays both."),
                              formatMillimetres(bake.accuracy.maxError));
}

/// Only sampled curves and stored pivots differ from the project's parts. Frames are those of the parts' own clips.
void measureParts(Bake& bake, const Rig& rig, std::span<const PartBinding> bindings, Progress& progress)
{
    const PaintPlan& plan = bake.manifest.paint;
    if (plan.pieces.records + plan.curves.records == 0)
        return;
    const bool missedAlready = bake.missesTolerance();
    const DecodedPaint decoded = decodePaint(bake.manifest, bake.mesh, bake.texels);
    std::vector<DriverInputs> probes;
    for (const BakedClip& clip : bake.manifest.partClips()) {
        // Waves are exact, so the rest clip needs only enough frames to swing the pivots.
        const int frames = clip.name == restClipName ? std::min(clip.intervals, 12) : clip.intervals;
        for (int half = 0; half < 2 * frames + 2; ++half)
            probes.push_back(inputsAt(clip, clip.duration * half / std::max(2 * frames, 1)));
    }
    progress.begin(Tr::tr("Measuring the parts"), probes.size());
    std::array<double, 2> worst{};
    double sumOfSquares = 0;
    Pose exact;
    Pose stored;
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
        exact.positions = stored.positions = bake.mesh.positions;
        moveParts(rig, bindings, probes[probe], exact);
        moveParts(decoded.rig, decoded.bindings, probes[probe], stored);
        for (std::size_t vertex = 0; vertex < exact.positions.size(); ++vertex) {
            const double error = glm::distance(exact.positions[vertex], stored.positions[vertex]);
            worst[probe % 2] = std::max(worst[probe % 2], error);
            sumOfSquares += probe % 2 == 0 ? error * error : 0;
        }
        progress.advance();
    }
    Accuracy& accuracy = bake.accuracy;
    accuracy.maxError += worst[0];
    accuracy.betweenFramesError += worst[1];
    accuracy.rmsError += std::sqrt(2 * sumOfSquares / static_cast<double>(probes.size() * exact.positions.size()));
    if (bake.missesTolerance() && !missedAlready)
        bake.warnings << fill(Tr::tr("With the parts, the error of %1 exceeds the maximum. Use the float encoding, or "
                                     "soften the curves' sharpest keys."),
                              formatMillimetres(bake.accuracy.maxError));
}

/// In the parts mode a socket moves as the nearest vertex does, with the parameters at their defaults.
void moveSockets(Bake& bake, const Rig& rig, std::span<const PartBinding> bindings)
{
    for (SocketTrack& track : bake.manifest.sockets) {
        const Placement start{track.positions.front(), track.rotations.front()};
        const Index vertex = PointTree(bake.mesh.positions).nearest(start.position);
        std::vector<PartBinding> own(bindings.begin(), bindings.end());
        for (PartBinding& binding : own) {
            std::erase_if(binding.followers, [&](const Follower& follower) { return follower.vertex != vertex; });
            for (Follower& follower : binding.followers)
                follower.vertex = 0;
        }
        track = {track.name, {}, {}};
        for (const auto& [clip, seconds] : momentsOf(bake.manifest.clips)) {
            Pose pose{{start.position}, {start.rotation * Vec3(0, 1, 0)}, {start.rotation * Vec3(1, 0, 0)}};
            moveParts(rig, own, inputsAt(bake.manifest.clips[clip], seconds), pose);
            track.positions.push_back(pose.positions[0]);
            track.rotations.push_back(glm::normalize(glm::quat_cast(
                Mat3(pose.tangents[0], pose.normals[0], glm::cross(pose.tangents[0], pose.normals[0])))));
        }
    }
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
    for (const Layer& layer : plan.outfit.layers) {
        for (const QString& object : layer.objects) {
            if (!canvas.surface()->objectNames.contains(object))
                bake.warnings << fill(Tr::tr("The layer \"%1\" names the object \"%2\", which the model lacks."),
                                      layer.name, object);
        }
    }
    const auto isDisplaced = [&](Index vertex) {
        return glm::distance(bake.mesh.positions[vertex], canvas.points()[canvas.welds().groupOf[vertex]]) >
               1e-3F * canvas.bounds().diagonal();
    };
    if (!bindings.empty() && std::ranges::any_of(canvas.welds().firstMembers, isDisplaced))
        bake.warnings << Tr::tr(
            "The fitted bones rest in another pose than the one that the pivots were placed in. Make "
            "the model's first frame its bind pose.");
}

} // namespace

bool replacesRig(const Scene& scene, const Rig& rig)
{
    const QStringList names = rig.clipNames();
    return scene.settings.mode == Mode::Parts && !scene.model->source().clips.empty() &&
           (rig.parts.empty() ||
            std::ranges::any_of(scene.clips, [&](const ClipChoice& clip) { return names.contains(clip.name); }));
}

std::vector<BakedClip> partClipsOf(const Scene& scene, const Rig& rig)
{
    constexpr double longestCycle = 20;
    const QStringList names = QStringList{restClipName} + rig.clipNames();
    std::vector<double> seconds(names.size());
    for (const Part& part : rig.parts) {
        for (const Motion& motion : part.motions) {
            const Driver& driver = motion.driver;
            if (driver.kind == DriverKind::Parameter || !driver.timeParameter.isEmpty() || driver.frequency == 0)
                continue;
            const double cycle = 1 / std::abs(double{driver.cyclesPerSecond()});
            double& length = seconds[driver.playsInClip() ? names.indexOf(driver.clip) : 0];
            length = std::max(length, driver.playsInClip()
                                          ? std::min(cycle * (1 + driver.delay - driver.phase), ranges::keyTime.most)
                                          : std::min(cycle, longestCycle));
        }
    }
    std::vector<BakedClip> clips = replacesRig(scene, rig) ? scene.planClips() : std::vector<BakedClip>();
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (std::ranges::count(clips, names[index], &BakedClip::name) > 0)
            continue;
        BakedClip clip;
        clip.name = names[index];
        clip.number = static_cast<int>(clips.size());
        clip.firstFrame = clips.empty() ? 0 : clips.back().firstFrame + clips.back().intervals + 1;
        clip.intervals = static_cast<int>(std::ceil(seconds[index] * partFramesPerSecond - 0.01));
        clip.period = clip.duration = clip.intervals / partFramesPerSecond;
        clip.loop = index == 0 ? LoopMode::Loop : LoopMode::Once;
        clips.push_back(clip);
    }
    return clips;
}

Bake applyPaint(Bake bake, const Project& project, const Canvas& canvas, Progress& progress)
{
    validate(project.rig);
    validate(project.outfit);
    Manifest& manifest = bake.manifest;
    if (manifest.mode == Mode::Skeletal && !project.rig.parts.empty())
        throw Error(Tr::tr("The skeletal mode adds only zones, and this project has parts."),
                    Tr::tr("Use --mode skin, or remove the parts."));
    progress.begin(Tr::tr("Applying the paint"));
    takeDescriptions(project, canvas, manifest.paint);
    const Rig& rig = manifest.paint.rig;
    LabelSplit split = splitByLabels(canvas, project, bake.lods);
    const std::vector<PartBinding> bindings = bindParts(canvas, project.rig, split.vertices);
    takeSplit(split, bake);

    if (replacesRig(bake.scene, rig)) {
        keepModelClips(bake, partClipsOf(bake.scene, rig));
    } else if (manifest.mode == Mode::Parts) {
        if (!canvas.model().source().clips.empty())
            bake.warnings << Tr::tr("The parts mode leaves out the model's own clips. The skin mode plays both.");
        manifest.clips = partClipsOf(bake.scene, rig);
        manifest.rootMotion.clear();
        bake.seams.assign(manifest.clips.size(), {});
        moveSockets(bake, rig, bindings);
    } else if (!rig.parts.empty()) {
        manifest.paint.triggers = partClipsOf(bake.scene, rig);
    }
    const PaintEncoder encoder(manifest, bake.mesh, bindings, split.zones);
    growTexture(bake);
    encoder.writeTables(bake.texels);
    widenBounds(bake, rig, bindings);
    writeChannelMap(rig, bindings, manifest.bounds, canvas.model().bound().mesh.uvSets.size(), bake.mesh);
    for (std::size_t vertex = 0; project.outfit.bandsUvSet && vertex < split.zones.size(); ++vertex)
        bake.mesh.uvSets[*project.outfit.bandsUvSet][vertex].x = bandOfZone(split.zones[vertex]);

    if (replacesRig(bake.scene, rig))
        measureAgainstRig(bake, progress);
    else
        measureParts(bake, rig, bindings, progress);
    warnOfPaint(bake, canvas, bindings);
    return bake;
}

} // namespace boneless
