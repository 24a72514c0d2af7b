#pragma once

#include "core/base/progress.h"
#include "core/motion/model.h"

namespace boneless {

/// A mesh, the transforms that move it, and their values at a series of moments.
struct TransformTracks {
    /// The vertices that the transforms act on.
    Pose rest;
    Influences influences;
    QStringList names;
    /// For each transform, the point in `rest` that it turns about.
    std::vector<Vec3> pivots;
    std::size_t frameCount = 0;
    /// Frame after frame.
    std::vector<Affine> matrices;
    /// For a model's own bones, if they are few enough to pose: each one's node, its parent among them or -1, and where
    /// its joint is in `rest`.
    std::vector<int> nodes{};
    std::vector<int> parents{};
    std::vector<Vec3> origins{};

    std::size_t count() const { return pivots.size(); }
    const Affine& at(std::size_t frame, std::size_t transform) const { return matrices[frame * count() + transform]; }
    Affine& at(std::size_t frame, std::size_t transform) { return matrices[frame * count() + transform]; }

    /// Makes room for the matrices, within the memory limit. Call once `pivots` is filled.
    void allocate(std::size_t frames);
    /// For each transform, the box round the vertices that it moves. One that moves none takes its children's.
    std::vector<Bounds> reaches() const;
};

/// The model's own bones, with at most `mostInfluences` a vertex. Morphs stay as they are at the first moment.
/// Moving joints above them come too, since a blend turns each joint within its parent.
TransformTracks sampleBones(const Model& model, std::span<const Moment> moments, std::size_t mostInfluences,
                            Normals normals, Progress& progress);

/// For tracks with one influence a vertex: makes the first frame the rest pose wherever that loses nothing, and turns
/// each piece about its centre where that moves more smoothly than its joint.
void settlePieces(TransformTracks& tracks);

} // namespace boneless
