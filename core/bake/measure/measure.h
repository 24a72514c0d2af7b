#pragma once

#include "core/bake/measure/samples.h"
#include "core/bake/modes/player.h"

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

/// Gives an export's pose at a moment, for each of the model's vertices. It is called on many threads at once.
using Decoder = std::function<void(const Moment&, Normals, Pose&)>;

/// It borrows both arguments.
Decoder decoderOf(const Manifest& manifest, const Player& player);

/// The manifest's clips must start with the model's.
Accuracy measureAccuracy(const Scene& scene, const Manifest& manifest, const Mesh& mesh, const Decoder& decode,
                         Progress& progress);

/// Raises the errors of the baked intervals that the time from `start` to `end` touches.
void raiseIntervalErrors(const BakedClip& clip, double start, double end, float error, std::vector<float>& errors);

/// The model's vertex that strays farthest at that moment.
Index worstVertexAt(const Model& model, const Manifest& manifest, const Player& player, const Moment& moment);

} // namespace boneless
