#include "core/jobs/posing.h"

#include "core/bake/paint/label_split.h"
#include "core/bake/paint/part_clips.h"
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
    DriverInputs inputs{static_cast<float>(request.seconds), {}, {}, request.seed};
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

    const RigState state = model.stateAt({0, traitsOf(mode).playsPartClips ? 0 : request.seconds});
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
    dropHiddenZones(topology, masksFor(request, fitted.project.outfit), split.layers, split.zones);
    return formatPoseAsObj(topology, pose, model.kinds().visibility);
}

QByteArray poseOfSkeletalExport(const ExportFolder& folder, const PoseRequest& request)
{
    const Manifest& manifest = folder.manifest().bake;
    const auto source = std::make_shared<const Source>(folder.readSource(0));
    BakeSettings settings;
    const BakedClip& clip = findBakedClip(manifest.clips, request.clip);
    if (std::ranges::count(source->clips, clip.name, &Clip::name) > 0)
        settings.clips = {clip.name};
    const Scene scene = Scene::prepare(source, settings);
    Mesh mesh = scene.model->bound().mesh;
    std::vector<std::uint8_t> layers;
    for (const BoundObject& placed : scene.model->bound().objects)
        layers.resize(placed.firstVertex + placed.vertexCount,
                      manifest.paint.outfit.layerOf(source->objects[placed.object].name));
    dropHiddenZones(mesh, masksFor(request, manifest.paint.outfit), layers, decodePaint(manifest, mesh, {}).zones);
    return formatPoseAsObj(mesh, scene.model->poseAt({0, request.seconds}, Normals::Normal), manifest.hidesPieces);
}

QByteArray poseOfBakedExport(const ExportFolder& folder, const PoseRequest& request)
{
    const Manifest& manifest = folder.manifest().bake;
    const BakedClip& clip = findBakedClip(manifest.clips, request.clip);
    const DriverInputs inputs =
        inputsFor(request, manifest.paint.rig, manifest.partClips(), partClipOf(request, manifest.mode));
    Mesh mesh;
    std::vector<std::uint8_t> layers;
    for (std::size_t index = 0; index < folder.manifest().meshes.size(); ++index) {
        if (const ExportManifest::MeshFile& file = folder.manifest().meshes[index]; file.lod == 0) {
            mesh.append(folder.readMesh(index));
            layers.resize(mesh.vertexCount(), static_cast<std::uint8_t>(file.layer));
        }
    }
    const Texels texels = folder.readTexels();
    const Player player(manifest, mesh, texels);
    Pose pose;
    player.pose(framesAt(clip, std::clamp(request.seconds, 0.0, clip.duration)), Normals::Normal, pose, &inputs);
    dropHiddenZones(mesh, masksFor(request, manifest.paint.outfit), layers, player.paint().zones);
    if (manifest.hidesPieces && hasLayout<VertexLayout>(manifest.mode))
        dropSpecks(mesh, pose, manifest.bounds.diagonal());
    return formatPoseAsObj(mesh, pose, manifest.hidesPieces);
}

} // namespace

QByteArray poseOfSource(Project project, const ImportedSource& imported, const PoseRequest& request, Warnings& warnings)
{
    return namingFile(project.import.model, [&] {
        const bool playsParts = traitsOf(project.bake.mode).playsPartClips ||
                                (!project.rig.parts.empty() && imported.source->clips.empty());
        if (!request.clip.isEmpty() && !playsParts)
            project.bake.clips = {request.clip};
        const Scene scene = prepareScene(project, imported);
        if (scene.paint.needsUvSet || !request.parameters.empty() || !request.hiddenZones.isEmpty() ||
            !request.trigger.isEmpty())
            return poseOfPaint(project, scene, request, warnings);
        const Model& model = *scene.model;
        return formatPoseAsObj(model.bound().mesh, model.poseAt({0, request.seconds}, Normals::Normal),
                               model.kinds().visibility);
    });
}

QByteArray poseOfExport(const QString& path, const PoseRequest& request)
{
    return namingFile(path, [&] {
        const ExportFolder folder(path);
        return (traitsOf(folder.manifest().bake.mode).keepsSkeleton ? poseOfSkeletalExport
                                                                    : poseOfBakedExport)(folder, request);
    });
}

} // namespace boneless
