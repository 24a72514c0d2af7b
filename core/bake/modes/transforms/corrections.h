#pragma once

#include "core/bake/modes/draft.h"

namespace boneless {

/// Whether a skin bake of the scene stores its morphs too.
bool usesCorrections(const Scene& scene);

/// Gives a skin's draft offsets for the vertices that morphs move. Frames with the same morph weights share theirs.
void addCorrections(const Scene& scene, Draft& draft, Progress& progress);

/// Each corrected vertex, and its element. Throws if the mesh's channel is missing or holds something else.
std::vector<std::pair<Index, Index>> readCorrectedVertices(const Mesh& mesh, const Manifest& manifest);
/// Which set of offsets a frame has.
std::size_t correctionSetOf(const Manifest& manifest, const Texels& texels, int frame);

} // namespace boneless
