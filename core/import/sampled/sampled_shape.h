#pragma once

#include "core/base/progress.h"
#include "core/import/sampled/raw_shape.h"
#include "core/motion/source.h"

namespace boneless {

/// A mesh or a cloud of points that a file holds anew at each of several times.
struct SampledShape {
    QString name;
    bool isPoints = false;
    /// Seconds, rising.
    std::vector<double> times;
    /// Both are called on any thread, for as long as the source lives.
    std::function<RawShape(std::size_t)> read;
    /// Set if the file says that the faces never change.
    std::function<std::vector<Vec3>(std::size_t)> readPoints{};
    int material = -1;
};

/// A still mesh, a mesh with a cache, or a stream, whichever holds it. The object has no node yet, and no geometry if
/// there is nothing to draw. `source` may gain a material and warnings.
Object objectOf(const SampledShape& shape, Source& source, Progress& progress);

} // namespace boneless
