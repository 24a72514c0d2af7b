#include "app/editor/compare/texture_panel.h"

#include <QMouseEvent>
#include <QPainter>

namespace boneless {
namespace {

Vec4 texelAt(const Bake& bake, const QPoint& place)
{
    const std::size_t index = static_cast<std::size_t>(place.y()) * bake.manifest.width + place.x();
    const Texels& run = bake.paintTables.holds(index) ? bake.paintTables : *bake.motion;
    return run.holds(index) ? run.valueAt(index) : Vec4(0);
}

std::optional<QPoint> texelUnder(const Manifest& manifest, const QTransform& toTexels, const QPointF& pixel)
{
    const QPointF exact = toTexels.map(pixel);
    const QPoint place(qFloor(exact.x()), qFloor(exact.y()));
    return QRect(0, 0, manifest.width, manifest.height).contains(place) ? std::optional(place) : std::nullopt;
}

} // namespace

TexturePanel::TexturePanel(const ViewportWidget& viewport, const Playback& playback) : m_viewport(viewport)
{
    setObjectName("texture");
    setToolTip(tr("The baked image. White marks the frame that is playing. Scroll or press + and − to zoom; drag or "
                  "use the arrow keys to pan."));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(120);
    connect(&playback, &Playback::moved, this, qOverload<>(&QWidget::update));
    connect(&viewport, &ViewportWidget::previewShown, this, [this] { moveView(1, {}); });
}

const Bake* TexturePanel::bake() const
{
    const Bake* shown = m_viewport.preview() ? m_viewport.preview()->bake().get() : nullptr;
    return shown != nullptr && shown->manifest.textureBytes() > 0 ? shown : nullptr;
}

QRect TexturePanel::pictureArea() const
{
    return rect().adjusted(0, 0, 0, -2 * fontMetrics().lineSpacing() - 4);
}

QTransform TexturePanel::placement() const
{
    const QRectF area = pictureArea();
    const QSizeF size(bake()->manifest.width, bake()->manifest.height);
    const double scale = m_zoom * std::min(area.width() / size.width(), area.height() / size.height());
    return QTransform::fromTranslate(area.center().x(), area.center().y())
        .scale(scale, scale)
        .translate(-m_centre.x() * size.width(), -m_centre.y() * size.height());
}

void TexturePanel::moveView(double zoom, const QPointF& shift)
{
    m_zoom = std::clamp(m_zoom * zoom, 1.0, 2048.0);
    if (bake() != nullptr) {
        const QSizeF shown = QSizeF(bake()->manifest.width, bake()->manifest.height) * placement().m11();
        const double margin = 0.5 / m_zoom;
        m_centre = {std::clamp(m_centre.x() - shift.x() / shown.width(), margin, 1 - margin),
                    std::clamp(m_centre.y() - shift.y() / shown.height(), margin, 1 - margin)};
    }
    m_picture = {};
    update();
}

void TexturePanel::drawPicture()
{
    const Manifest& manifest = bake()->manifest;
    const QTransform toTexels =
        QTransform::fromScale(1 / devicePixelRatio(), 1 / devicePixelRatio()) * placement().inverted();
    m_picture = QImage(pictureArea().size() * devicePixelRatio(), QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_picture.fill(palette().base().color());
    for (int y = 0; y < m_picture.height(); ++y) {
        for (int x = 0; x < m_picture.width(); ++x) {
            if (const std::optional<QPoint> place = texelUnder(manifest, toTexels, QPointF(x + 0.5, y + 0.5))) {
                const Vec3 value = texelAt(*bake(), *place);
                const glm::ivec3 color =
                    bake()->motion->format != TexelFormat::Rgba8 ? 127.5F + 127.5F * glm::tanh(2.0F * value) : value;
                m_picture.setPixel(x, y, qRgb(color.r, color.g, color.b));
            }
        }
    }
}

QString TexturePanel::markFrame(QPainter& painter) const
{
    const Manifest& manifest = bake()->manifest;
    if (!storesFrames(manifest.mode))
        return tr("Pivots and curves");
    if (hasLayout<StreamLayout>(manifest.mode))
        return tr("Frames of different lengths, packed bit by bit");
    const Moment& now = m_viewport.state().playhead.current;
    const int frame = framesAt(manifest.clips[now.clip], now.seconds).first;
    const auto count =
        static_cast<qint64>(manifest.elements) * static_cast<qint64>(manifest.frames.recordTexels(manifest.encoding));
    const qint64 first = static_cast<qint64>(manifest.frames.firstTexel) + frame * count;
    QRegion run;
    for (qint64 row = first / manifest.width; row * manifest.width < first + count; ++row) {
        const qint64 start = std::max<qint64>(first - row * manifest.width, 0);
        run +=
            QRect(static_cast<int>(start), static_cast<int>(row),
                  static_cast<int>(std::min<qint64>(first + count - row * manifest.width, manifest.width) - start), 1);
    }
    painter.setPen(QPen(Qt::white, 1.5));
    for (const QRect& rows : run)
        painter.drawRect(placement().mapRect(QRectF(rows)));
    return fill(tr("Frame %1: texels %2 to %3"), frame, first, first + count - 1);
}

void TexturePanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (bake() == nullptr) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("This bake has no texture."));
        return;
    }
    if (m_picture.isNull())
        drawPicture();
    painter.drawImage(0, 0, m_picture);
    painter.setClipRect(pictureArea());
    const QString frame = markFrame(painter);
    painter.setClipping(false);

    const Manifest& manifest = bake()->manifest;
    QString detail = fill("%1×%2, %3", manifest.width, manifest.height, nameOf(manifest.encoding));
    if (const std::optional<QPoint> place =
            m_mouse && underMouse() ? texelUnder(manifest, placement().inverted(), *m_mouse) : std::nullopt) {
        const Vec4 value = texelAt(*bake(), *place);
        detail = fill("%1, %2: %3 %4 %5 %6", place->x(), place->y(), value.r, value.g, value.b, value.a);
    }
    painter.setPen(palette().text().color());
    painter.drawText(rect().adjusted(4, 0, 0, -2), Qt::AlignBottom, frame + u'\n' + detail);
}

void TexturePanel::mousePressEvent(QMouseEvent* event)
{
    m_mouse = event->position();
}

void TexturePanel::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<QPointF> before = std::exchange(m_mouse, event->position());
        before && event->buttons() != Qt::NoButton)
        moveView(1, event->position() - *before);
    update();
}

void TexturePanel::wheelEvent(QWheelEvent* event)
{
    const double zoom = std::pow(1.4, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
    moveView(zoom, (event->position() - pictureArea().center()) * (1 - zoom));
}

void TexturePanel::keyPressEvent(QKeyEvent* event)
{
    const auto towards = [event](Qt::Key more, Qt::Key less) {
        return (event->key() == more ? 1 : 0) - (event->key() == less ? 1 : 0);
    };
    moveView(std::pow(2, towards(Qt::Key_Plus, Qt::Key_Minus)),
             40 * QPointF(towards(Qt::Key_Left, Qt::Key_Right), towards(Qt::Key_Up, Qt::Key_Down)));
    event->ignore();
}

void TexturePanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_picture = {};
}

} // namespace boneless
