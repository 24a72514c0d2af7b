#include "viewport/lens.h"

namespace boneless {

Lens::Lens(const Camera& camera, const QRectF& area)
    : m_area(area),
      m_toClip(camera.viewProjection(static_cast<float>(area.width() / area.height()))),
      m_fromClip(glm::inverse(DMat4(m_toClip))),
      m_eye(camera.eye()),
      m_target(camera.target()),
      m_isOrthographic(camera.isOrthographic()),
      m_pixelAngle(glm::distance(placeAt(area.center()), placeAt(area.center() + QPointF(10, 0))) / 10 /
                   glm::distance(m_eye, m_target))
{
}

Lens Lens::within(const Mat4& carry) const
{
    const Mat4 back = glm::inverse(carry);
    Lens other = *this;
    other.m_toClip = m_toClip * carry;
    other.m_fromClip = back * m_fromClip;
    other.m_eye = back * Vec4(m_eye, 1);
    other.m_target = back * Vec4(m_target, 1);
    return other;
}

Ray Lens::rayAt(const QPointF& pixel) const
{
    const QPointF within = pixel - m_area.topLeft();
    const auto placeAtDepth = [&](double depth) {
        const Vec4 place =
            m_fromClip * Vec4(2 * within.x() / m_area.width() - 1, 1 - 2 * within.y() / m_area.height(), depth, 1);
        return Vec3(place) / place.w;
    };
    const Vec3 origin = m_isOrthographic ? placeAtDepth(-1) : m_eye;
    return {origin, glm::normalize(placeAtDepth(0.9) - origin)};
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
    const Ray ray = rayAt(pixel);
    return ray.origin + ray.direction * glm::dot(m_target - ray.origin, ray.direction);
}

} // namespace boneless
