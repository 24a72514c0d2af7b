#pragma once

#include "viewport/gpu_context.h"

namespace boneless {

/// The picture of a photographer's studio that lights the viewport, as a cube. Mipmaps 1 to 3 blur it for ever rougher
/// surfaces.
std::unique_ptr<QRhiTexture> environmentTexture(const GpuContext& gpu);

} // namespace boneless
