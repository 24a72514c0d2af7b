#include "viewport/view_cube.h"

#include "viewport/overlays.h"

#include <QMouseEvent>
#include <QPainter>

namespace boneless {
namespace {

const std::array<Vec3, 6> cubeSides{Vec3(1, 0, 0),  Vec3(-1, 0, 0), Vec3(0, 1, 0),
                                    Vec3(0, -1, 0), Vec3(0, 0, 1),  Vec3(0, 0, -1)};

} // namespace

ViewCube::ViewCube(const Camera& camera, QWidget* viewport) : QWidget(viewport), m_camera(camera)
{
    setObjectName("viewCube");
    setToolTip(tr("Click a side to look from there, or press 1, 3 or 7 on the keypad."));
    setFixedSize(84, 84);
    setMouseTracking(true);
}

/// It starts at the top left of the side's label, and goes on to the right.
QPolygonF ViewCube::outlineOf(const Vec3& side) const
{
    const Mat3 toView = glm::transpose(m_camera.axes());
    if ((toView * side).z < 0.05F)
        return {};
    const Vec3 up = side.y == 0 ? Vec3(0, 1, 0) : Vec3(0, 0, -side.y);
    const Vec3 right = glm::cross(up, side);
    QPolygonF outline;
    for (const Vec3& corner : {up - right, up + right, right - up, -up - right}) {
        const Vec3 seen = toView * (side + corner) * (0.28F * static_cast<float>(width()));
        outline << QRectF(rect()).center() + QPointF(seen.x, -seen.y);
    }
    return outline;
}

std::optional<Vec3> ViewCube::sideAt(const QPointF& pixel) const
{
    const auto* const found = std::ranges::find_if(
        cubeSides, [&](const Vec3& side) { return outlineOf(side).containsPoint(pixel, Qt::OddEvenFill); });
    return found == cubeSides.end() ? std::nullopt : std::optional(*found);
}

void ViewCube::paintEvent(QPaintEvent* /*event*/)
{
    const QStringList labels{tr("Right"), tr("Left"), tr("Top"), tr("Bottom"), tr("Front"), tr("Back")};
    const QRectF square(0, 0, 54, 54);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < labels.size(); ++index) {
        const Vec3& side = cubeSides[index];
        QTransform onSide;
        if (!QTransform::quadToQuad({square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft()},
                                    outlineOf(side), onSide))
            continue;
        const Vec3 tint = glm::mix(Vec3(0.3F), Vec3(axisColors[index / 2]), side == m_lit ? 0.75F : 0.25F);
        painter.setTransform(onSide);
        painter.setPen(QColor(24, 26, 30));
        painter.setBrush(QColor::fromRgbF(tint.r, tint.g, tint.b));
        painter.drawRect(square);
        painter.setPen(QColor(235, 237, 240));
        painter.drawText(square, Qt::AlignCenter, labels[index]);
    }
}

void ViewCube::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Vec3> side = event->button() == Qt::LeftButton ? sideAt(event->position()) : std::nullopt;
    event->setAccepted(side.has_value());
    if (side)
        Q_EMIT sideChosen(*side);
}

void ViewCube::mouseMoveEvent(QMouseEvent* event)
{
    event->ignore();
    m_lit = sideAt(event->position());
    update();
}

void ViewCube::leaveEvent(QEvent* /*event*/)
{
    m_lit.reset();
    update();
}

} // namespace boneless
