#pragma once

#include "core/bake/scene/scene.h"

namespace boneless {

/// Follows a socket on the source. A point's Y axis is the surface normal; a piece starts unrotated.
class SocketFollower {
public:
    /// Throws if the model has no such bone or piece.
    SocketFollower(const Model& model, const Socket& socket);

    Placement at(Moment moment) const;
    /// The moving node that carries it most, or -1.
    int mover() const;

    /// For a socket on the surface: the number of its triangle, its share of each corner, and its placement when the
    /// triangle has those corners.
    std::size_t face() const { return m_face; }
    const Vec3& cornerWeights() const { return m_weights; }
    Placement on(const Mat3& corners) const;

private:
    void attachToPoint(const Pose& start, const Vec3& point);
    void attachToPiece(const Pose& start, const Socket& socket);

    const Model& m_model;
    int m_node = -1;
    std::size_t m_face = 0;
    Triangle m_triangle{};
    Vec3 m_weights{1.0F / 3};
    /// In the triangle's frame.
    Placement m_offset;
};

Placement placementAt(const SocketTrack& track, const FramePair& frames);

struct BakedSocket {
    SocketTrack track;
    /// The worst distance from the source at any moment, in metres.
    double error = 0;
};

BakedSocket bakeSocket(const Scene& scene, const Socket& socket, std::span<const BakedClip> clips,
                       const Progress& progress);

/// Without its scale.
Placement placementOf(const DMat4& world);
void keepSignsContinuous(std::span<Quat> rotations);

} // namespace boneless
