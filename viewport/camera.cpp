#include "viewport/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <utility>

namespace boneless {
namespace {

/// Of half the field of view across the viewport's shorter side.
constexpr float halfViewTangent = 0.3F;

} // namespace

void Camera::orbit(const Vec2& drag)
{
    constexpr float radiansPerHeight = 4;
    constexpr float steepest = 1.55F;
    if (drag != Vec2(0) && std::exchange(m_leavesOrthographic, false))
        m_isOrthographic = false;
    m_yaw -= drag.x * radiansPerHeight;
    m_pitch = std::clamp(m_pitch + drag.y * radiansPerHeight, -steepest, steepest);
}

void Camera::pan(const Vec2& drag)
{
    m_target += (axes()[1] * drag.y - axes()[0] * drag.x) * (2 * halfViewTangent * m_distance);
}

void Camera::zoom(float steps)
{
    m_distance = std::clamp(m_distance * std::pow(0.87F, steps), m_framedRadius / 100, m_framedRadius * 200);
}

void Camera::zoomAt(float steps, const Vec2& offset)
{
    pan(-offset);
    zoom(steps);
    pan(offset);
}

void Camera::frame(const Bounds& bounds)
{
    m_target = bounds.centre();
    m_framedRadius = std::max(bounds.diagonal() / 2, 1e-4F);
    m_distance = m_framedRadius / halfViewTangent;
}

void Camera::viewFrom(const Vec3& side)
{
    m_yaw = std::atan2(side.x + 0.0F, side.z + 0.0F); // Adding zero turns -0 into +0.
    m_pitch = std::asin(side.y);
    m_leavesOrthographic = m_leavesOrthographic || !m_isOrthographic;
    m_isOrthographic = true;
}

void Camera::setOrthographic(bool isOn)
{
    m_isOrthographic = isOn;
    m_leavesOrthographic = false;
}

Mat3 Camera::axes() const
{
    const Vec3 back(std::sin(m_yaw) * std::cos(m_pitch), std::sin(m_pitch), std::cos(m_yaw) * std::cos(m_pitch));
    const Vec3 right(std::cos(m_yaw), 0, -std::sin(m_yaw));
    return {right, glm::cross(back, right), back};
}

Vec3 Camera::position() const
{
    return m_target + m_distance * axes()[2];
}

Mat4 Camera::viewProjection(float aspect) const
{
    const float tangent = halfViewTangent / std::min(aspect, 1.0F);
    const float farthest = 8 * m_distance + 20 * m_framedRadius;
    const float half = tangent * m_distance;
    return (m_isOrthographic ? glm::ortho(-half * aspect, half * aspect, -half, half, -farthest / 2, farthest)
                             : glm::perspective(2 * std::atan(tangent), aspect, m_distance / 40, farthest)) *
           glm::lookAt(position(), m_target, axes()[1]);
}

} // namespace boneless
