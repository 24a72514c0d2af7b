#pragma once

#include "core/import/particles/particle_binding.h"

namespace boneless {

/// Reads a table of frame, id and position, and optionally rotation, scale and mesh. A particle is alive in the frames
/// for which it has a row.
Particles readParticleTable(const QByteArray& bytes, double framesPerSecond);

} // namespace boneless
