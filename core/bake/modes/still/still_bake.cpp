#include "core/bake/modes/channels.h"
#include "core/bake/modes/layouts.h"

namespace boneless {
namespace {

Draft draftStillBake(const Scene& scene, Mode mode, Progress& /*progress*/)
{
    const Model& model = *scene.model;
    if (traitsOf(mode).keepsSkeleton && (model.kinds().caches || model.extractsRootMotion()))
        throw Error(Tr::tr("The skeletal mode keeps a skeleton's clips as they are, so it takes no simulation and no "
                           "--root-motion."),
                    Tr::tr("Use a baked mode, on which zones also work."));
    Draft draft = blankDraft(scene, mode, model.bindPose(Normals::Tangent));
    draft.manifest.hidesPieces = draft.manifest.hidesPieces && traitsOf(mode).keepsSkeleton;
    draft.manifest.channels = planChannels(scene, 0);
    draft.manifest.layOutSections();
    draft.manifest.bounds = Bounds::of(draft.mesh.positions);
    if (traitsOf(mode).playsPartClips && !scene.paint.hasParts && model.source().clips.empty())
        draft.warnings << Problem(
            "no_parts", Tr::tr("There are no parts, so the mesh stands still. Make some in the editor's Parts tab."));
    const bool hasCarriers =
        std::ranges::any_of(model.bound().bones, [](const Bone& bone) { return bone.carrier >= 0; });
    if (traitsOf(mode).keepsSkeleton && (model.kinds().dualQuaternions || hasCarriers))
        draft.warnings << Problem(
            "skinning_differs",
            Tr::tr("glTF has no dual quaternions, and no skin that moves with its own node, so the export "
                   "deforms differently from the source. The relative mode is exact."));
    draft.encode = [](Manifest&, Texels&, Progress&) {};
    return draft;
}

class StillDecoder : public MotionDecoder {
public:
    explicit StillDecoder(const Mesh& mesh) : m_mesh(mesh) {}
    void shape(const FrameBlend& /*frames*/, Normals normals, Pose& pose) const override
    {
        pose.assign(m_mesh, normals);
    }

private:
    const Mesh& m_mesh;
};

} // namespace

LayoutRules rulesOf(StillLayout /*layout*/)
{
    const auto decoder = [](const Manifest&, const Mesh& mesh, const Texels&) -> std::unique_ptr<MotionDecoder> {
        return std::make_unique<StillDecoder>(mesh);
    };
    // The manifest's format has a section of vertex frames even where that is empty.
    return {draftStillBake, rulesOf(VertexLayout()).planSections, decoder};
}

} // namespace boneless
