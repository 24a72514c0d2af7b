#pragma once

#include "core/parts/binding.h"

namespace boneless {

/// Moves the vertices through every part that they follow, innermost first, as shaders/lib does. A weight scales the
/// angle, so a bend keeps its volume.
void moveParts(const Rig& rig, std::span<const PartBinding> bindings, const DriverInputs& inputs, Pose& pose);

/// Scales the finished pose about the origin, by the instance's seed.
void varySize(const Rig& rig, const DriverInputs& inputs, Pose& pose);

/// The piece that a follower moves with, or the whole part as one, with the follower's own phase.
Piece pieceOf(const Part& part, const PartBinding& binding, const Follower& follower);

struct CarriedPivot {
    Piece piece;
    /// The part's vertex that lies nearest, if it has any.
    std::optional<Index> vertex{};
    /// Takes the pivot and its axes from the bind pose to where the part's ancestors have them.
    Mat4 carry{1};
};

/// The pivot of the part at that index, and then that of each of its pieces. `rest` holds the vertices.
std::vector<CarriedPivot> carriedPivots(const Rig& rig, std::span<const PartBinding> bindings, std::size_t index,
                                        std::span<const Vec3> rest, const DriverInputs& inputs);

struct PartsReach {
    /// Holds every pose, with drivers at any value that they can take.
    Bounds bounds;
    /// The farthest that any vertex gets from its rest position.
    float travel = 0;
};

PartsReach reachOfParts(const Rig& rig, std::span<const PartBinding> bindings, std::span<const Vec3> rest);

} // namespace boneless
