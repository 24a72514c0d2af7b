#pragma once

#include "core/bake/player.h"
#include "core/base/progress.h"
#include "core/motion/model.h"

namespace boneless {

/// The largest error of one source frame.
struct FrameError {
    Moment moment;
    float error = 0;
};

/// How far the decoded texels are from the source. Lengths are in metres.
struct Accuracy {
    /// Over all vertices at every source frame.
    double maxError = 0;
    double rmsError = 0;
    /// The worst half-way between source frames, and at keys off their grid.
    double betweenFramesError = 0;
    /// At source frames. A bake without normals is measured by the mesh's fixed ones.
    double normalErrorDegrees = 0;
    /// `maxError` for each clip.
    std::vector<double> clipErrors;
    /// For every source frame of every clip, in order.
    std::vector<FrameError> frameErrors;
    /// For each vertex, at source frames.
    std::vector<float> vertexErrors;
    /// Of every pose that was decoded.
    Bounds bounds;
};

/// The manifest's clips must start with the model's.
Accuracy measureAccuracy(const Model& model, const Manifest& manifest, const Mesh& mesh, const Player& player,
                         Progress& progress);

/// The model's vertex that strays farthest at that moment.
Index worstVertexAt(const Model& model, const Manifest& manifest, const Player& player, const Moment& moment);

/// How a clip's end meets its start.
struct Seam {
    /// The farthest that a vertex is from where it started, in metres.
    double gap = 0;
    bool lastFrameIsDuplicate = false;
    /// Whether the last frame leads into the first as any frame leads into the next.
    bool leadsIntoStart = false;
};

Seam measureSeam(const Model& model, std::size_t clip);

} // namespace boneless
