#include "core/bake/modes/draft.h"

namespace boneless {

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

} // namespace boneless
