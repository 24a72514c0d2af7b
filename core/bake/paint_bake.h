#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// Adds a project's parts and zones to a bake of its motion, which is not baked again. The project must be fitted to
/// the canvas, and the bake's scene prepared for its PaintNeeds.
Bake applyPaint(Bake bake, const Project& project, const Canvas& canvas, Progress& progress);

/// Whether the parts stand in for the model's own motion: in the parts mode, where curves are in its clips.
bool replacesRig(const Scene& scene, const Rig& rig);

/// The model's clips, if the parts replace its rig; the rest clip, as long as the slowest free-running driver's cycle;
/// then each other clip that curves name.
std::vector<BakedClip> partClipsOf(const Scene& scene, const Rig& rig);

} // namespace boneless
