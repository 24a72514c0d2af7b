#pragma once

#include "core/bake/measure/samples.h"
#include "core/bake/modes/player.h"

namespace boneless {

/// Gives an export's pose at a moment, for each of the model's vertices. It is called on many threads at once.
using Decoder = std::function<void(const Moment&, Normals, Pose&)>;

/// It borrows both arguments.
Decoder decoderOf(const Manifest& manifest, const Player& player);

/// The manifest's clips must start with the model's.
Accuracy measureAccuracy(const Scene& scene, const Manifest& manifest, const Mesh& mesh, const Decoder& decode,
                         Progress& progress);

/// Raises the errors of the baked intervals that the time from `start` to `end` touches.
void raiseIntervalErrors(const BakedClip& clip, double start, double end, float error, std::vector<float>& errors);

/// How far each decoded vertex is from the one of the model that `origins` names; for a stream, from its surface.
std::vector<float> vertexErrorsOf(const Model& model, Mode mode, const RigState& state, std::span<const Index> origins,
                                  std::span<const Vec3> decoded);

/// The vertex that strays farthest at that moment.
Index worstVertexAt(const Model& model, const Manifest& manifest, const Player& player, const Moment& moment);

} // namespace boneless
