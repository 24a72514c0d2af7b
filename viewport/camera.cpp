#include "viewport/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace boneless {
namespace {

/// Of half the field of view across the viewport's shorter side.
constexpr float halfViewTangent = 0.3F;

} // namespace

void Camera::orbit(const Vec2& drag)
{
    constexpr float radiansPerHeight = 4;
    constexpr float steepest = 1.55F;
    m_yaw -= drag.x * radiansPerHeight;
    m_pitch = std::clamp(m_pitch + drag.y * radiansPerHeight, -steepest, steepest);
}

void Camera::pan(const Vec2& drag)
{
    const Vec3 back = glm::normalize(position() - m_target);
    const Vec3 right = glm::normalize(glm::cross(Vec3(0, 1, 0), back));
    m_target += (glm::cross(back, right) * drag.y - right * drag.x) * (2 * halfViewTangent * m_distance);
}

void Camera::zoom(float steps)
{
    m_distance = std::clamp(m_distance * std::pow(0.87F, steps), m_framedRadius / 100, m_framedRadius * 200);
}

void Camera::frame(const Bounds& bounds)
{
    m_target = bounds.centre();
    m_framedRadius = std::max(bounds.diagonal() / 2, 1e-4F);
    m_distance = m_framedRadius / halfViewTangent;
}

Vec3 Camera::position() const
{
    return m_target + m_distance * Vec3(std::sin(m_yaw) * std::cos(m_pitch), std::sin(m_pitch),
                                        std::cos(m_yaw) * std::cos(m_pitch));
}

Mat4 Camera::viewProjection(float aspect) const
{
    const float fieldOfView = 2 * std::atan(halfViewTangent / std::min(aspect, 1.0F));
    return glm::perspective(fieldOfView, aspect, m_distance / 40, 8 * m_distance + 20 * m_framedRadius) *
           glm::lookAt(position(), m_target, Vec3(0, 1, 0));
}

} // namespace boneless
