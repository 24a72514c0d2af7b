#pragma once

#include "core/fit/transform_tracks.h"

namespace boneless {

/// Rigid bones and sparse, non-negative weights that reproduce any deformation as closely as they can: smooth skinning
/// decomposition with rigid bones (Le and Deng, 2012). The result does not depend on the number of threads.
TransformTracks decomposeSkin(const Model& model, std::span<const Moment> moments, std::size_t bones,
                              std::size_t mostInfluences, Progress& progress);

/// The largest error, in metres, of a short fit to a few of the moments and vertices: a guess at that of the whole.
double quickSkinError(const Model& model, std::span<const Moment> moments, std::size_t bones,
                      std::size_t mostInfluences, Progress& progress);

} // namespace boneless
