#pragma once

#include "core/fit/transform_tracks.h"

namespace boneless {

enum class FitFreedom : std::uint8_t { Rigid, UniformScale, Any };

/// Finds the transform that takes a piece's rest points nearest to their moved places (Kabsch, 1976; Umeyama, 1991).
/// Flat, thin and tiny pieces fit stably.
class PieceFitter {
public:
    explicit PieceFitter(std::span<const Vec3> restPoints);

    Vec3 centre() const { return m_centre; }

    /// The simplest transform that brings every point within `tolerance`. If none does, the best one of `fallback`.
    Affine fit(std::span<const Vec3> moved, double tolerance, FitFreedom fallback) const;

private:
    double largestGap(const DMat3& linear, std::span<const DVec3> movedOffsets) const;

    DVec3 m_centre{0};
    std::vector<DVec3> m_offsets;
    /// The sum of each offset's outer product with itself.
    DMat3 m_spread{0};
};

/// A transform for each of the model's islands, fitted to its vertices at each moment.
TransformTracks fitIslands(const Model& model, std::span<const Moment> moments, FitFreedom fallback, Normals normals,
                           Progress& progress);

} // namespace boneless
