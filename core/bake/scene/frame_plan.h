#pragma once

#include "core/bake/scene/scene.h"

/// Where a scene's clips get their frames. `clip` is an index into the scene's.
namespace boneless {

/// Whether the clip shows and hides so many pieces, each at a source frame, that the shader's rule for a scale of zero
/// serves better than two frames for each. No source frame may then be skipped.
bool leavesBlinksToShader(const Scene& scene, Mode mode, std::size_t clip);

/// Whether the shader's table of knots has no room for the clip's jumps, which `pacing` then smears over a frame.
bool smearsJumps(const Scene& scene, Mode mode, std::size_t clip, const Pacing& pacing);

/// Whether more frames can bring the clip within a budget at every moment. They cannot if it is stepped on purpose, or
/// its jumps are smeared, and it is then judged at its source frames.
bool isJudgedOverTime(const Scene& scene, const Manifest& manifest, std::size_t clip);

/// That many even intervals, and two frames for each jump.
Pacing evenPacing(const Scene& scene, Mode mode, std::size_t clip, int intervals);

/// About as dense, but with a frame on every key, where that takes few knots.
Pacing keyedPacing(const Scene& scene, Mode mode, std::size_t clip, int intervals);

/// With enough frames between those of `pacing` that each interval's error should fall within the budget. `floor` is
/// the error at the frames themselves.
Pacing refinedPacing(const Scene& scene, std::size_t clip, const Pacing& pacing, std::span<const float> intervalErrors,
                     double floor, double budget);

} // namespace boneless
