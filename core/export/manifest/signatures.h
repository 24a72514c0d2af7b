#pragma once

#include "core/bake/format/manifest.h"

namespace boneless {

/// A digest of a mesh that reordering, welding and half-float UVs leave alone.
struct MeshSignature {
    /// The mean of all triangle corners, and their mean distance from it, in metres.
    Vec4 shape{0};
    /// Of the data channels at all corners. Empty if they are missing or do not hold digits.
    QString dataChecksum;
};

MeshSignature signatureOf(const Mesh& mesh, const ChannelPlan& channels);

/// A few stored values from fixed places, as an image tool sees them. They show how a texture was changed.
std::vector<float> sampleTexels(const Texels& texels, std::size_t usedTexels);

} // namespace boneless
