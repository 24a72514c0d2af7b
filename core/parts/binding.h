#pragma once

#include "core/parts/pivots.h"

namespace boneless {

/// A vertex that a part moves.
struct Follower {
    Index vertex = 0;
    std::uint16_t weight = fullWeight;
    std::uint16_t phase = 0;
    /// Into PartBinding::pieces, if there are any.
    Index piece = 0;
};

/// All that one part moves: its own mask, and what hangs from it.
struct PartBinding {
    std::vector<Follower> followers;
    /// Empty for a part that moves as one.
    std::vector<Piece> pieces;
    /// Whether the followers' phases count, rather than their pieces'.
    bool hasPhases = false;
};

/// A mesh's vertices in terms of a canvas. They are split where faces of two parts meet.
struct PartVertices {
    std::vector<Index> points;
    /// The id of the part that each vertex's faces belong to.
    std::vector<std::uint8_t> parts;
};

/// One binding for each of the rig's parts. Where a parent's mask does not cover a child, the child follows it as far
/// as the parent's surface does at the child's pivot, so that a leaf stays on its bending branch.
std::vector<PartBinding> bindParts(const Canvas& canvas, const Rig& rig, const PartVertices& vertices);

} // namespace boneless
