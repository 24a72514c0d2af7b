#pragma once

#include "core/bake/measure/samples.h"
#include "core/bake/tracks/sockets.h"

namespace boneless {

/// Foresees how far the root's travel and the sockets would stray at a clip's frames. It borrows the scene.
class TrackProbe {
public:
    /// Throws if the model lacks what a socket follows.
    TrackProbe(const Scene& scene, std::span<const Socket> sockets);

    /// The worst over the scene's clip `index`, in metres. It stops once past `enough`.
    double errorOf(std::size_t index, const BakedClip& clip, const Progress& progress,
                   double enough = std::numeric_limits<double>::infinity()) const;

private:
    /// The root's placement if root motion is taken out, and then each socket's.
    std::vector<Placement> placementsAt(const Moment& moment) const;

    const Scene& m_scene;
    const Model& m_model;
    std::vector<SocketFollower> m_sockets;
};

} // namespace boneless
