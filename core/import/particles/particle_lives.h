#pragma once

#include "core/import/particles/particle_binding.h"

#include <map>

namespace boneless {

/// A particle is alive in the frames that it has.
struct ParticleLife {
    QString mesh;
    std::map<double, LocalTransform> byFrame;
};

/// By number, and then by name.
using ParticleLives = std::map<std::pair<double, QString>, ParticleLife>;

/// `frames` rise, and are all that the file has.
Particles particlesOfLives(const ParticleLives& lives, const std::vector<double>& frames, double framesPerSecond);

} // namespace boneless
