#pragma once

#include "core/base/math.h"

#include <optional>
#include <vector>

namespace boneless {

/// The polar forms of one clip's matrices, chosen so that blending each with the next follows the motion. Where a scale
/// passes through zero along one of `flipAxes`, the stretch takes the sign and the rotation runs on. A collapsed
/// matrix takes its rotation from a neighbour.
std::vector<PolarForm> polarTrack(std::span<const DMat3> linears, const std::optional<DMat3>& flipAxes);

} // namespace boneless
