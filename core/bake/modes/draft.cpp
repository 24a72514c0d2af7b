#include "core/bake/modes/draft.h"

#include "core/bake/modes/channels.h"

namespace boneless {

Draft draftFor(const Scene& scene, Mode mode, Progress& progress)
{
    if (!storesFrames(mode))
        return draftStillBake(scene, mode);
    return storesTransforms(mode) ? draftTransformBake(scene, mode, progress) : draftVertexBake(scene, mode);
}

Draft blankDraft(const Scene& scene, Mode mode, const Pose& rest)
{
    Draft draft;
    draft.manifest.mode = mode;
    draft.manifest.encoding = scene.settings.encoding.value_or(Encoding::Packed);
    draft.manifest.normals = scene.settings.normals;
    draft.manifest.hidesPieces = scene.model->kinds().visibility;
    draft.manifest.clips = scene.planClips(mode);

    Mesh& mesh = draft.mesh = scene.model->bound().mesh;
    mesh.positions = rest.positions;
    mesh.normals = rest.normals;
    for (std::size_t vertex = 0; vertex < rest.tangents.size(); ++vertex)
        mesh.tangents[vertex] = Vec4(rest.tangents[vertex], mesh.tangents[vertex].w);
    return draft;
}

Draft draftStillBake(const Scene& scene, Mode mode)
{
    const Model& model = *scene.model;
    if (mode == Mode::Skeletal && (model.kinds().caches || model.extractsRootMotion()))
        throw Error(Tr::tr("The skeletal mode keeps a skeleton's clips as they are, so it takes no simulation and no "
                           "--root-motion."),
                    Tr::tr("Use a baked mode, on which zones also work."));
    Draft draft = blankDraft(scene, mode, model.bindPose(Normals::Tangent));
    draft.manifest.hidesPieces = draft.manifest.hidesPieces && mode == Mode::Skeletal;
    draft.manifest.channels = planChannels(scene, 0);
    draft.manifest.layOutSections();
    draft.manifest.bounds = Bounds::of(draft.mesh.positions);
    if (mode == Mode::Parts && !scene.paint.hasParts && model.source().clips.empty())
        draft.warnings << Tr::tr("There are no parts, so the mesh stands still. Make some in the editor's Parts tab.");
    const bool hasCarriers =
        std::ranges::any_of(model.bound().bones, [](const Bone& bone) { return bone.carrier >= 0; });
    if (mode == Mode::Skeletal && (model.kinds().dualQuaternions || hasCarriers))
        draft.warnings << Tr::tr(
            "glTF has no dual quaternions, and no skin that moves with its own node, so the export "
            "deforms differently from the source. The relative mode is exact.");
    draft.encode = [](Manifest&, Texels&, Progress&) {};
    return draft;
}

} // namespace boneless
