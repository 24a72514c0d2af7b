#pragma once

#include "core/bake/sockets.h"

namespace boneless {

/// Foresees how far the root's travel and the sockets would stray at a clip's frames. It borrows the model.
class TrackProbe {
public:
    /// Throws if the model lacks what a socket follows.
    TrackProbe(const Model& model, std::span<const Socket> sockets);

    /// The worst at the source frames of the model's clip `index`, in metres. It stops once past `enough`.
    double errorOf(std::size_t index, const BakedClip& clip,
                   double enough = std::numeric_limits<double>::infinity()) const;

private:
    /// The root's, if it is taken out, and then each socket's.
    std::vector<Placement> placementsAt(const Moment& moment) const;

    const Model& m_model;
    std::vector<SocketFollower> m_sockets;
};

} // namespace boneless
