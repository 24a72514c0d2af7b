#pragma once

#include "core/mesh/mesh.h"

#include <functional>
#include <memory>
#include <optional>

struct RTCSceneTy;

namespace boneless {

struct Ray {
    Vec3 origin{0};
    /// Of unit length.
    Vec3 direction{0, 0, -1};
};

/// A place on a triangle.
struct Spot {
    Index face = 0;
    /// Of its corners.
    Vec3 weights{1, 0, 0};
    /// From where the search began.
    float distance = 0;
};

/// The corner weights of the triangle's point nearest to `point`.
Vec3 nearestWeights(const Mat3& corners, const Vec3& point);

inline Vec3 nearestPlace(const Mat3& corners, const Vec3& point)
{
    return corners * nearestWeights(corners, point);
}

inline Mat3 cornersOf(std::span<const Vec3> points, const Triangle& face)
{
    return {points[face[0]], points[face[1]], points[face[2]]};
}

/// Its length is twice the triangle's area.
inline Vec3 areaNormal(const Mat3& corners)
{
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

/// Ray and nearest-point queries over its own copy of some triangles, through Embree. Safe on any thread.
class TriangleTree {
public:
    static constexpr float unlimited = std::numeric_limits<float>::infinity();

    TriangleTree(std::span<const Vec3> points, std::span<const Triangle> faces);

    /// The first hit within `reach`, from either side, on a face that `accepts` does not turn down.
    std::optional<Spot> cast(const Ray& ray, float reach = unlimited,
                             const std::function<bool(Index)>& accepts = {}) const;
    bool isBlocked(const Ray& ray, float reach = unlimited) const;
    /// The least of distance plus the face's `handicap`, which is `unlimited` to rule a face out.
    std::optional<Spot> nearest(const Vec3& place, float reach = unlimited,
                                const std::function<float(Index)>& handicap = {}) const;

    Mat3 corners(Index face) const { return cornersOf(m_points, m_faces[face]); }
    Vec3 placeOf(const Spot& spot) const { return corners(spot.face) * spot.weights; }

private:
    std::shared_ptr<RTCSceneTy> m_scene;
    /// Both lie in the scene's own buffers.
    std::span<const Vec3> m_points;
    std::span<const Triangle> m_faces;
};

} // namespace boneless
