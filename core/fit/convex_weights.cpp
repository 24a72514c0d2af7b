#include "core/fit/convex_weights.h"

#include "core/base/limits.h"

#include <algorithm>
#include <array>

namespace boneless {
namespace {

double pullOn(const Eigen::MatrixXf& gram, Index bone, std::span<const Influence> weights)
{
    double sum = 0;
    for (const Influence& other : weights)
        sum += double{gram(bone, other.bone)} * other.weight;
    return sum;
}

double costOf(const Eigen::MatrixXf& gram, std::span<const Influence> weights)
{
    double sum = 0;
    for (const Influence& influence : weights)
        sum += influence.weight * pullOn(gram, influence.bone, weights);
    return sum;
}

/// The best weights of any sign for these bones are gram⁻¹·1, normalised.
void solveUnbounded(const Eigen::MatrixXf& gram, std::span<Influence> weights)
{
    const std::size_t count = weights.size();
    std::array<std::array<double, limits::influences + 2>, limits::influences + 1> rows{};
    for (std::size_t row = 0; row < count; ++row) {
        for (std::size_t column = 0; column < count; ++column)
            rows[row][column] = gram(weights[row].bone, weights[column].bone);
        rows[row][row] = rows[row][row] * (1 + 1e-5) + 1e-20; // Keeps bones that move alike solvable.
        rows[row][count] = 1;
    }
    for (std::size_t pivot = 0; pivot < count; ++pivot) {
        for (std::size_t row = 0; row < count; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = pivot; column <= count; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    double sum = 0;
    for (std::size_t row = 0; row < count; ++row)
        sum += rows[row][count] / rows[row][row];
    for (std::size_t row = 0; row < count; ++row)
        weights[row].weight = static_cast<float>(rows[row][count] / rows[row][row] / sum);
}

void solveBounded(const Eigen::MatrixXf& gram, std::size_t most, std::vector<Influence>& weights)
{
    for (;;) {
        solveUnbounded(gram, weights);
        const auto lightest = std::ranges::min_element(weights, {}, &Influence::weight);
        if (weights.size() == 1 || (weights.size() <= most && lightest->weight > 0))
            return;
        weights.erase(lightest);
    }
}

} // namespace

void improveConvexWeights(const Eigen::MatrixXf& gram, std::size_t most, std::vector<Influence>& weights)
{
    double cost = costOf(gram, weights);
    std::vector<Influence> trial;
    const auto keepIfBetter = [&] {
        solveBounded(gram, most, trial);
        if (const double lower = costOf(gram, trial); lower < cost) {
            cost = lower;
            weights = trial;
        }
    };
    trial = weights;
    keepIfBetter();
    for (Index bone = 0; bone < gram.rows(); ++bone) {
        if (std::ranges::count(weights, bone, &Influence::bone) == 0 && pullOn(gram, bone, weights) < cost) {
            trial = weights;
            trial.push_back({bone, 0});
            keepIfBetter();
        }
    }
}

} // namespace boneless
