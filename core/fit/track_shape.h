#pragma once

#include "core/fit/transform_tracks.h"

namespace boneless {

/// What one transform needs to be stored. Each loss is the farthest, in metres, that one of its vertices would stray.
struct TrackShape {
    /// The point that moves least, and how far it moves.
    Vec3 fixedPoint{0};
    double lossWithoutPosition = 0;
    /// The axes along which it scales.
    Quat scaleFrame{1, 0, 0, 0};
    double lossWithoutScale = 0;
    double lossWithUniformScale = 0;
    double lossWithoutShear = 0;

    /// Whether it has a scale of zero in some frame.
    bool collapses() const { return std::isinf(lossWithoutScale); }
};

std::vector<TrackShape> analyseTracks(const TransformTracks& tracks, const Progress& progress);

} // namespace boneless
