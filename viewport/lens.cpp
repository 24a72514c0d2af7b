#include "viewport/lens.h"

#include <glm/gtc/matrix_transform.hpp>

namespace boneless {

Lens::Lens(const Camera& camera, const QRectF& area)
    : m_area(area),
      m_toClip(camera.viewProjection(static_cast<float>(area.width() / area.height()))),
      m_fromClip(glm::inverse(DMat4(m_toClip))),
      m_eye(camera.position()),
      m_depth(camera.distance()),
      m_pixelAngle(glm::distance(rayAt(area.center()).direction, rayAt(area.center() + QPointF(10, 0)).direction) / 10)
{
}

Lens Lens::shifted(const Vec3& shift) const
{
    Lens other = *this;
    other.m_toClip = glm::translate(m_toClip, shift);
    other.m_fromClip = glm::translate(Mat4(1), -shift) * m_fromClip;
    other.m_eye -= shift;
    return other;
}

Ray Lens::rayAt(const QPointF& pixel) const
{
    const QPointF within = pixel - m_area.topLeft();
    const Vec4 place =
        m_fromClip * Vec4(2 * within.x() / m_area.width() - 1, 1 - 2 * within.y() / m_area.height(), 0.9, 1);
    return {m_eye, glm::normalize(Vec3(place) / place.w - m_eye)};
}

std::optional<QPointF> Lens::pixelOf(const Vec3& place) const
{
    const Vec4 clip = m_toClip * Vec4(place, 1);
    if (clip.w <= 0)
        return std::nullopt;
    return m_area.topLeft() +
           QPointF((1 + clip.x / clip.w) * m_area.width(), (1 - clip.y / clip.w) * m_area.height()) / 2;
}

Vec3 Lens::placeAt(const QPointF& pixel) const
{
    return m_eye + rayAt(pixel).direction * m_depth;
}

} // namespace boneless
