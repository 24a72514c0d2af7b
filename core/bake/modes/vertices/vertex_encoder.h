#pragma once

#include "core/bake/format/manifest.h"
#include "core/base/progress.h"
#include "core/motion/model.h"

namespace boneless {

/// Streams poses into the texture, so that no frame is kept as floats.
struct VertexEncoder {
    std::shared_ptr<const Model> model;
    /// One vertex for each element, in rising order, and what its position is stored relative to.
    std::vector<Index> vertices;
    std::vector<Vec3> origins;
    /// Whether bones move the poses. Corrections leave them out, and so store what the morphs alone do.
    bool skins = true;

    /// Writes a record for each moment and element into a section of `manifest`, and sets that section's ranges.
    void encode(std::span<const Moment> moments, const Manifest& manifest, Section& section, Texels& texels,
                Progress& progress) const;

private:
    /// The pose of `vertices` alone. It lasts until the thread's next call.
    const Pose& poseAt(const Moment& moment, Normals normals) const;
    Bounds findRange(std::span<const Moment> moments, Progress& progress) const;
    void writeFrame(const Section& section, Encoding encoding, std::size_t frame, const Pose& pose,
                    Texels& texels) const;
};

} // namespace boneless
