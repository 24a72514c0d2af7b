#pragma once

#include "viewport/camera.h"

#include <QWidget>

namespace boneless {

/// A small cube that turns with the camera. A click on a side asks for the view from there.
class ViewCube : public QWidget {
    Q_OBJECT

public:
    /// It borrows the camera.
    ViewCube(const Camera& camera, QWidget* viewport);

    /// Empty for a side that faces away.
    QPolygonF outlineOf(const Vec3& side) const;

Q_SIGNALS:
    void sideChosen(const boneless::Vec3& side);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<Vec3> sideAt(const QPointF& pixel) const;

    const Camera& m_camera;
    std::optional<Vec3> m_lit;
};

} // namespace boneless
