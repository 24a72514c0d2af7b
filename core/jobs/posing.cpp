#include "core/jobs/posing.h"

#include "core/bake/modes/channels.h"
#include "core/bake/paint/label_split.h"
#include "core/bake/paint/part_clips.h"
#include "core/bake/scene/objects.h"
#include "core/base/limits.h"
#include "core/export/folder/export_folder.h"
#include "core/export/meshes/obj_file.h"
#include "core/mesh/triangle_tree.h"

namespace boneless {
namespace {

const BakedClip& findBakedClip(const std::vector<BakedClip>& clips, const QString& wanted)
{
    if (const auto named = std::ranges::find(clips, wanted, &BakedClip::name); named != clips.end() || wanted.isEmpty())
        return wanted.isEmpty() ? clips.front() : *named;
    bool isNumber = false;
    const int number = wanted.toInt(&isNumber);
    if (const auto numbered = std::ranges::find(clips, number, &BakedClip::number); isNumber && numbered != clips.end())
        return *numbered;
    if (isNumber && number >= 0 && std::cmp_less(number, clips.size()))
        return clips[number];

    QStringList names;
    for (const BakedClip& clip : clips)
        names << clip.name;
    throw Error(fill(Tr::tr("It has no clip \"%1\"."), wanted),
                fill(Tr::tr("Choose among %1."), quotedList(names, 12)));
}

/// Free-running drivers take the time as it is given, since they have no end to be clamped to.
DriverInputs inputsFor(const PoseRequest& request, const Rig& rig, const std::vector<BakedClip>& partClips,
                       const QString& clip)
{
    DriverInputs inputs{static_cast<float>(request.seconds), {}, {}, request.seed, request.wind, request.place};
    if (!clip.isEmpty() || (!partClips.empty() && partClips.front().name != restClipName))
        inputs.cues.push_back({findBakedClip(partClips, clip).name, inputs.time});
    QStringList names;
    for (const Parameter& parameter : rig.parameters) {
        names << parameter.name;
        inputs.parameters.push_back(parameter.initial);
    }
    for (const auto& [name, value] : request.parameters) {
        if (!names.contains(name))
            throw Error(fill(Tr::tr("It has no parameter \"%1\"."), name),
                        names.isEmpty() ? Tr::tr("It has none.")
                                        : fill(Tr::tr("Choose among %1."), quotedList(names, 12)));
        inputs.parameters[names.indexOf(name)] = value;
    }
    return inputs;
}

/// In the parts mode, --clip and --trigger name the same thing.
QString partClipOf(const PoseRequest& request, Mode mode)
{
    return traitsOf(mode).playsPartClips && request.trigger.isEmpty() ? request.clip : request.trigger;
}

/// -1 for no name.
int boneNamed(const QStringList& names, const QString& name)
{
    if (!name.isEmpty() && !names.contains(name))
        throw Error(fill(Tr::tr("It has no bone \"%1\" to mix from."), name),
                    names.isEmpty() ? Tr::tr("It has none.") : fill(Tr::tr("Choose among %1."), quotedList(names, 80)));
    return name.isEmpty() ? -1 : static_cast<int>(names.indexOf(name));
}

PoseRequest withBaseClip(PoseRequest request)
{
    if (request.clip.isEmpty() && !request.mixes.empty() && request.mixes.front().bone.isEmpty() &&
        !request.mixes.front().isAdditive && request.seconds == 0) {
        request.clip = request.mixes.front().clip;
        request.seconds = request.mixes.front().seconds;
        request.mixes.erase(request.mixes.begin());
    }
    return request;
}

/// The scene has the base clip first, and those that are mixed in.
RigState stateFor(const Scene& scene, const PoseRequest& request)
{
    const Model& model = *scene.model;
    if (request.mixes.empty())
        return model.stateAt({0, request.seconds});
    QStringList bones;
    std::ranges::transform(model.source().nodes, std::back_inserter(bones), &Node::name);
    const std::span<const Clip> source = model.source().clips.empty() ? model.clips() : model.source().clips;
    const std::vector<ClipChoice> available = availableClips(source, scene.settings);
    std::vector<ClipMix> mixes;
    for (const auto& [clip, seconds, weight, bone, isAdditive] : request.mixes) {
        const auto found =
            std::ranges::find(scene.clips, available[findClip(available, source, clip)].name, &ClipChoice::name);
        mixes.push_back({{static_cast<std::size_t>(found - scene.clips.begin()), seconds},
                         weight,
                         boneNamed(bones, bone),
                         isAdditive});
    }
    return model.mixedState({0, request.seconds}, mixes);
}

/// A first mix of all bones is the cross-fade that any bake can play. The others are layers.
FrameBlend blendFor(const Manifest& manifest, const PoseRequest& request)
{
    const auto framesOf = [&](const QString& name, double seconds) {
        const BakedClip& clip = findBakedClip(manifest.clips, name);
        return framesAt(clip, std::clamp(seconds, 0.0, clip.duration));
    };
    const FramePair base = framesOf(request.clip, request.seconds);
    FrameBlend blend{base, base, 1, !request.mixes.empty()};
    QStringList bones;
    std::ranges::transform(manifest.joints, std::back_inserter(bones), &BakedJoint::name);
    for (const MixRequest& mix : request.mixes) {
        const auto weight = static_cast<float>(mix.weight);
        if (&mix == &request.mixes.front() && mix.bone.isEmpty() && !mix.isAdditive && storesFrames(manifest.mode))
            std::tie(blend.to, blend.weight) = std::tuple(framesOf(mix.clip, mix.seconds), weight);
        else if (manifest.links.empty())
            throw Error(Tr::tr("This export has no bones to lay a clip on."),
                        Tr::tr("Layers need a bake in the skin or rigid mode, with at most 256 bones."));
        else
            blend.layers.push_back({framesOf(mix.clip, mix.seconds), weight, boneNamed(bones, mix.bone),
                                    mix.isAdditive ? std::optional(framesOf(mix.clip, 0)) : std::nullopt});
    }
    return blend;
}

/// `origins` gives the model's vertex for each of the mesh's, unless they are the same.
void dropHiddenObjects(Mesh& mesh, const Scene& scene, const PoseRequest& request, std::span<const Index> origins = {})
{
    const QStringList& wanted = request.shown.isEmpty() ? scene.settings.shown : request.shown;
    if (wanted.isEmpty())
        return;
    const QStringList shown = chosenObjects(objectNamesOf(*scene.model), scene.settings.looks, wanted);
    mesh.keepTriangles([&](Index vertex) {
        return shown.contains(scene.model->objectOf(origins.empty() ? vertex : origins[vertex]).name);
    });
}

void dropHiddenObjects(Mesh& mesh, const Manifest& manifest, const PoseRequest& request)
{
    const ObjectPlan& plan = manifest.objects;
    const QStringList shown =
        chosenObjects(plan.names, plan.looks, request.shown.isEmpty() ? plan.shown : request.shown);
    if (shown == plan.names)
        return;
    const auto set = static_cast<std::size_t>(manifest.objectUvSet().value_or(limits::uvSets));
    if (mesh.uvSets.size() <= set)
        rejectChannels();
    mesh.keepTriangles(
        [&](Index vertex) { return shown.contains(plan.names.value(digitsIn(mesh.uvSets[set][vertex])[0])); });
}

/// The source's clips that the request plays, with the base first.
QStringList clipsFor(const PoseRequest& request, const QString& base)
{
    QStringList clips{base};
    std::ranges::transform(request.mixes, std::back_inserter(clips), &MixRequest::clip);
    return clips;
}

/// A number means that zone of every layer, and a name that zone wherever there is one.
std::vector<ZoneMask> masksFor(const PoseRequest& request, const Outfit& outfit)
{
    std::vector<ZoneMask> masks(outfit.layers.size());
    for (const QString& wanted : request.hiddenZones) {
        bool isNumber = false;
        const int number = wanted.toInt(&isNumber);
        bool isFound = false;
        for (std::size_t layer = 0; layer < masks.size(); ++layer) {
            const std::vector<Zone>& zones = outfit.layers[layer].zones;
            const auto named = std::ranges::find(zones, wanted, &Zone::name);
            if (!(isNumber ? number >= 0 && number < limits::zones : named != zones.end()))
                continue;
            masks[layer] |= zoneBit(isNumber ? number : named->number);
            isFound = true;
        }
        if (!isFound)
            throw Error(fill(Tr::tr("It has no zone \"%1\"."), wanted),
                        masks.empty() ? Tr::tr("Make zones in the editor, or with --find-zones or --zones-from-uv.")
                                      : Tr::tr("Give a zone's name, or a number from 0 to 31."));
    }
    return masks;
}

void dropHiddenZones(Mesh& mesh, std::span<const ZoneMask> masks, std::span<const std::uint8_t> layers,
                     std::span<const std::uint8_t> zones)
{
    if (!masks.empty())
        mesh.keepTriangles([&](Index vertex) { return !hasZone(masks[layers[vertex]], zones[vertex]); });
}

/// Where each vertex is stored and rounded by itself, a hidden piece shrinks to a speck rather than to a point.
void dropSpecks(Mesh& mesh, const Pose& pose, float modelSize)
{
    for (Submesh& submesh : mesh.submeshes) {
        std::vector<Index> kept;
        for (std::size_t first = 0; first < submesh.indices.size(); first += 3) {
            const Triangle corners{submesh.indices[first], submesh.indices[first + 1], submesh.indices[first + 2]};
            const auto sizeIn = [&](const std::vector<Vec3>& places) {
                return Bounds::of(std::array{places[corners[0]], places[corners[1]], places[corners[2]]}).diagonal();
            };
            if (sizeIn(pose.positions) >= std::min(1e-3F * modelSize, 0.01F * sizeIn(mesh.positions)))
                kept.insert(kept.end(), corners.begin(), corners.end());
        }
        submesh.indices = std::move(kept);
    }
}

QByteArray poseOfPaint(const Project& project, const Scene& scene, const PoseRequest& request, Warnings& warnings)
{
    const Model& model = *scene.model;
    const Canvas canvas(scene.model);
    Progress progress;
    const FittedProject fitted = fitProject(project, canvas, progress);
    warnings << fitted.warnings;
    const Rig& rig = fitted.project.rig;
    const Mode mode = resolvedMode(scene);
    const DriverInputs inputs = inputsFor(request, rig, partClipsOf(scene, rig), partClipOf(request, mode));
    const LabelSplit split = splitByLabels(canvas, fitted.project, {});

    const RigState state = traitsOf(mode).playsPartClips ? model.stateAt({}) : stateFor(scene, request);
    Pose pose;
    if (rig.parts.empty() && !traitsOf(mode).playsPartClips)
        model.pose(state, Normals::Normal, pose);
    else
        model.deform(state, Normals::Normal, pose);
    pose = {gathered(pose.positions, split.origins), gathered(pose.normals, split.origins), {}};
    if (!rig.parts.empty()) {
        moveParts(rig, bindParts(canvas, rig, split.vertices), inputs, pose);
        if (!traitsOf(mode).playsPartClips)
            LinearSkin(model.bound().influences.gatheredBy(split.origins)).apply(pose, state.bones);
        varySize(rig, inputs, pose);
    }
    Mesh topology;
    topology.submeshes = split.levels.front();
    dropHiddenObjects(topology, scene, request, split.origins);
    dropHiddenZones(topology, masksFor(request, fitted.project.outfit), split.layers, split.zones);
    return formatPoseAsObj(topology, pose, model.kinds().visibility);
}

std::vector<std::size_t> filesOfLod(const ExportFolder& folder, int lod)
{
    const std::vector<ExportManifest::MeshFile>& meshes = folder.manifest().meshes;
    std::vector<std::size_t> files;
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        if (meshes[index].lod == lod)
            files.push_back(index);
    }
    if (files.empty())
        throw Error(fill(Tr::tr("It has no LOD %1."), lod),
                    fill(Tr::tr("Choose a number from 0 to %1."),
                         std::ranges::max(meshes, {}, &ExportManifest::MeshFile::lod).lod));
    return files;
}

QByteArray poseOfSkeletalExport(const ExportFolder& folder, const PoseRequest& request)
{
    const Manifest& manifest = folder.manifest().bake;
    const auto source = std::make_shared<const Source>(folder.readSource(filesOfLod(folder, request.lod).front()));
    chosenObjects({}, {}, request.shown);
    BakeSettings settings;
    const BakedClip& clip = findBakedClip(manifest.clips, request.clip);
    if (std::ranges::count(source->clips, clip.name, &Clip::name) > 0)
        settings.clips = clipsFor(request, clip.name);
    const Scene scene = Scene::prepare(source, settings);
    Mesh mesh = scene.model->bound().mesh;
    std::vector<std::uint8_t> layers;
    for (const BoundObject& placed : scene.model->bound().objects)
        layers.resize(placed.firstVertex + placed.vertexCount,
                      manifest.paint.outfit.layerOf(source->objects[placed.object].name));
    dropHiddenZones(mesh, masksFor(request, manifest.paint.outfit), layers, decodePaint(manifest, mesh, {}).zones);
    Pose pose;
    scene.model->pose(stateFor(scene, request), Normals::Normal, pose);
    return formatPoseAsObj(mesh, pose, manifest.hidesPieces);
}

QByteArray poseOfBakedExport(const ExportFolder& folder, const PoseRequest& request)
{
    const Manifest& manifest = folder.manifest().bake;
    const FrameBlend blend = blendFor(manifest, request);
    const DriverInputs inputs =
        inputsFor(request, manifest.paint.rig, manifest.partClips(), partClipOf(request, manifest.mode));
    Mesh mesh;
    std::vector<std::uint8_t> layers;
    for (const std::size_t index : filesOfLod(folder, request.lod)) {
        mesh.append(folder.readMesh(index));
        layers.resize(mesh.vertexCount(), static_cast<std::uint8_t>(folder.manifest().meshes[index].layer));
    }
    const Texels texels = folder.readTexels();
    const Player player(manifest, mesh, texels);
    Pose pose;
    player.crossFade(blend, Normals::Normal, pose, &inputs);
    dropHiddenObjects(mesh, manifest, request);
    dropHiddenZones(mesh, masksFor(request, manifest.paint.outfit), layers, player.paint().zones);
    if (manifest.hidesPieces && hasLayout<VertexLayout>(manifest.mode))
        dropSpecks(mesh, pose, manifest.bounds.diagonal());
    return formatPoseAsObj(mesh, pose, manifest.hidesPieces);
}

} // namespace

QByteArray poseOfSource(Project project, const ImportedSource& imported, const PoseRequest& asked, Warnings& warnings)
{
    const PoseRequest request = withBaseClip(asked);
    return namingFile(project.import.model, [&] {
        const bool playsParts = traitsOf(project.bake.mode).playsPartClips ||
                                (!project.rig.parts.empty() && imported.source->clips.empty());
        if (request.lod > 0)
            throw Error(Tr::tr("Only an export has LODs."), Tr::tr("Bake with --lods, and pose the export's folder."));
        if ((!request.clip.isEmpty() || !request.mixes.empty()) && !playsParts)
            project.bake.clips =
                clipsFor(request, request.clip.isEmpty() ? project.bake.clips.value(0, "0") : request.clip);
        const Scene scene = prepareScene(project, imported);
        if (scene.paint.needsUvSet || !request.parameters.empty() || !request.hiddenZones.isEmpty() ||
            !request.trigger.isEmpty())
            return poseOfPaint(project, scene, request, warnings);
        const Model& model = *scene.model;
        Mesh mesh = model.bound().mesh;
        dropHiddenObjects(mesh, scene, request);
        Pose pose;
        model.pose(stateFor(scene, request), Normals::Normal, pose);
        return formatPoseAsObj(mesh, pose, model.kinds().visibility || model.kinds().stream);
    });
}

QByteArray poseOfExport(const QString& path, const PoseRequest& request)
{
    return namingFile(path, [&] {
        const ExportFolder folder(path);
        return (traitsOf(folder.manifest().bake.mode).keepsSkeleton ? poseOfSkeletalExport
                                                                    : poseOfBakedExport)(folder, withBaseClip(request));
    });
}

} // namespace boneless
