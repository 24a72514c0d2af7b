#include "core/bake/modes/channels.h"
#include "core/bake/modes/vertices/vertex_decoder.h"
#include "core/bake/modes/vertices/vertex_encoder.h"
#include "core/base/limits.h"

namespace boneless {
namespace {

Draft draftVertexBake(const Scene& scene, Mode mode, Progress& /*progress*/)
{
    if (scene.paint.hasParts)
        throw Error(
            fill(Tr::tr("Parts cannot stack on the %1 mode, which holds no rotation to carry them."), nameOf(mode)),
            Tr::tr("Use --mode skin, with --bones to fit a skin to any motion."));
    Draft draft = blankDraft(scene, mode, scene.model->poseAt({}, Normals::Tangent));
    // Vertices that differ only in UVs or colour share their texels.
    const Grouping elements = scene.model->twins(scene.settings.normals);
    limits::require(elements.count(), std::uint64_t{digitBase} * digitBase,
                    Tr::tr("distinct vertices to store in every frame"));

    Manifest& manifest = draft.manifest;
    manifest.elements = elements.count();
    manifest.channels = planChannels(scene, 1);
    manifest.layOutSections();
    writeChannels(draft.mesh, manifest.channels, Influences::rigid(elements.groupOf));

    std::vector<Vec3> origins = !traitsOf(mode).storesPositions ? gathered(draft.mesh.positions, elements.firstMembers)
                                                                : std::vector(elements.count(), Vec3(0));
    draft.encode = [encoder = VertexEncoder{scene.model, elements.firstMembers, std::move(origins)}](
                       Manifest& laidOut, Texels& texels, Progress& progress) {
        encoder.encode(momentsOf(laidOut.clips), laidOut, laidOut.frames, texels, progress);
    };
    return draft;
}

} // namespace

LayoutRules rulesOf(VertexLayout /*layout*/)
{
    const auto planSections = [](Manifest& manifest) {
        manifest.frames.groups = vertexGroups(manifest.normals, manifest.encoding);
    };
    return {draftVertexBake, planSections, vertexDecoder};
}

} // namespace boneless
