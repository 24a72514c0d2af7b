#pragma once

#include "core/mesh/triangle_tree.h"
#include "viewport/camera.h"

#include <QRectF>

namespace boneless {

/// Converts between the scene and the pixels of the area that the bake is drawn in.
class Lens {
public:
    Lens(const Camera& camera, const QRectF& area);

    /// For things that a rigid `carry` takes from their own places to where they are drawn.
    Lens within(const Mat4& carry) const;

    const Vec3& eye() const { return m_eye; }
    Ray rayAt(const QPointF& pixel) const;
    /// Nothing for a place behind the eye.
    std::optional<QPointF> pixelOf(const Vec3& place) const;
    /// A place in view that is drawn at that pixel.
    Vec3 placeAt(const QPointF& pixel) const;
    /// How many metres a pixel spans there.
    float pixelSize(const Vec3& place) const { return m_pixelAngle * glm::distance(place, m_eye); }

private:
    QRectF m_area;
    Mat4 m_toClip;
    Mat4 m_fromClip;
    Vec3 m_eye;
    Vec3 m_target;
    bool m_isOrthographic;
    float m_pixelAngle;
};

} // namespace boneless
