#pragma once

#include "core/motion/influences.h"

#include <Eigen/Core>

namespace boneless {

/// Lowers wᵀ·gram·w over weights that are positive, sum to one and are at most `most` in number. The bones of `weights`
/// index the matrix. It starts from the weights given, and never makes them worse. A heavy header: for .cpp files only.
void improveConvexWeights(const Eigen::MatrixXf& gram, std::size_t most, std::vector<Influence>& weights);

} // namespace boneless
