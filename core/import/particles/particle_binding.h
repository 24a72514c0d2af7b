#pragma once

#include "core/import/common/import_settings.h"
#include "core/motion/source.h"

namespace boneless {

/// Moving transforms for another model to follow.
struct Particles {
    /// Their nodes and clips. Objects in it only tell where each particle's body is.
    Source source;
    std::vector<int> nodes;
    /// Optional, for each particle: the name or number of the object that it carries. Empty for the whole model.
    QStringList meshNames;
    /// Whether they were a cloud of points.
    bool arePoints = false;
};

/// A model's objects as particles, or where it has none or they are skinned, its animated nodes.
Particles particlesOf(Source source);

/// The rest pose of `model`, moved by the particles' clips in place of its own.
Source bindToParticles(const Source& model, Particles particles, ParticleBinding binding);

} // namespace boneless
