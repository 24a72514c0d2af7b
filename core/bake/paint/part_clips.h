#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// Whether the parts stand in for the model's own motion: in the parts mode, where curves are in its clips.
bool replacesRig(const Scene& scene, const Rig& rig);

/// The model's clips, if the parts replace its rig; the rest clip, as long as the slowest free-running driver's cycle;
/// then each other clip that curves name.
std::vector<BakedClip> partClipsOf(const Scene& scene, const Rig& rig);

/// Puts partClipsOf() into the manifest, whose rig must be set: as its clips in the parts mode, and otherwise as its
/// triggers.
void addPartClips(Bake& bake);

} // namespace boneless
