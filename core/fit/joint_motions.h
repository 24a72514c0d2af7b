#pragma once

#include "core/fit/transform_tracks.h"
#include "core/parts/rig.h"

namespace boneless {

/// How one joint moves against its parent, in the bind pose's space.
struct JointTrack {
    /// At every source frame of every clip, in order.
    std::vector<Affine> matrices;
    Vec3 origin{0};
    /// Round the vertices that follow it.
    Bounds reach;
};

struct JointMotions {
    Vec3 pivot{0};
    /// Empty for a joint that stands still.
    std::vector<Motion> motions;
};

/// Finds the stretches, hinges and slides that make up the track, with a curve for each clip that uses one. What moves
/// no vertex by more than `tolerance` metres is left out.
JointMotions motionsOfJoint(const JointTrack& track, std::span<const Clip> clips, float tolerance);

} // namespace boneless
