#pragma once

#include "core/base/math.h"

namespace boneless {

/// A turntable camera. Drags are given in viewport heights, right and down.
class Camera {
public:
    void orbit(const Vec2& drag);
    void pan(const Vec2& drag);
    /// Positive steps move closer.
    void zoom(float steps);
    /// Keeps in place what shows at `offset` from the middle, given in lengths of the viewport's shorter side.
    void zoomAt(float steps, const Vec2& offset);
    void frame(const Bounds& bounds);

    void lookAt(const Vec3& target) { m_target = target; }
    /// Looks along an axis from that side, without perspective until the next orbit.
    void viewFrom(const Vec3& side);
    void setOrthographic(bool isOn);
    bool isOrthographic() const { return m_isOrthographic; }

    Vec3 position() const;
    /// What light is seen from. Without perspective, it lies far behind position().
    Vec3 eye() const { return m_target + axes()[2] * (m_distance * (m_isOrthographic ? 100.0F : 1)); }
    /// Right, up and back.
    Mat3 axes() const;
    Vec3 target() const { return m_target; }
    float distance() const { return m_distance; }
    /// In OpenGL's clip space. What was framed stays in view at any aspect ratio.
    Mat4 viewProjection(float aspect) const;

private:
    Vec3 m_target{0, 0.5F, 0};
    float m_distance = 5;
    /// Radians.
    float m_yaw = 0.6F;
    float m_pitch = 0.28F;
    float m_framedRadius = 1;
    bool m_isOrthographic = false;
    bool m_leavesOrthographic = false;
};

} // namespace boneless
