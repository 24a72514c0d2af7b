#pragma once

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
    /// The worst at any moment, the source frames included.
    double betweenFramesError = 0;
    /// At source frames. A bake without normals is measured by the mesh's fixed ones.
    double normalErrorDegrees = 0;
    /// `maxError` and `betweenFramesError` for each clip.
    std::vector<double> clipErrors;
    std::vector<double> clipErrorsOverTime;
    /// For each clip, the worst in each of its baked intervals.
    std::vector<std::vector<float>> intervalErrors;
    /// For every source frame of every clip, in order.
    std::vector<FrameError> frameErrors;
    /// For each vertex, at source frames.
    std::vector<float> vertexErrors;
    /// Of every pose that was decoded.
    Bounds bounds;
};

} // namespace boneless
