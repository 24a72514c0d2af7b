#pragma once

#include "core/bake/manifest.h"
#include "core/base/progress.h"
#include "core/motion/model.h"

namespace boneless {

struct Placement {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
};

/// Follows a socket on the source. A point's Y axis is the surface normal; a piece starts unrotated.
class SocketFollower {
public:
    /// Throws if the model has no such bone or piece.
    SocketFollower(const Model& model, const Socket& socket);

    Placement at(Moment moment) const;

private:
    void attachToPoint(const Pose& start, const Vec3& point);
    void attachToPiece(const Pose& start, int piece);
    Placement onTriangle(const Pose& pose) const;

    const Model& m_model;
    int m_node = -1;
    std::array<Index, 3> m_triangle{};
    /// Of the triangle's corners.
    Vec3 m_weights{1.0F / 3};
    /// In the triangle's frame.
    Placement m_offset;
};

Placement placementAt(const SocketTrack& track, const FramePair& frames);

struct BakedSocket {
    SocketTrack track;
    /// The worst distance from the source, at its frames and half-way between them, in metres.
    double error = 0;
};

BakedSocket bakeSocket(const Model& model, const Socket& socket, std::span<const BakedClip> clips,
                       const Progress& progress);

} // namespace boneless
