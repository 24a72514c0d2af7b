#pragma once

#include "app/editor/document/playback.h"
#include "viewport/viewport_widget.h"

namespace boneless {

/// The baked image, with the texels of the playing frame marked.
class TexturePanel : public QWidget {
    Q_OBJECT

public:
    TexturePanel(const ViewportWidget& viewport, const Playback& playback);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Null without a texture.
    const Bake* bake() const;
    QRect pictureArea() const;
    /// From texels to the widget.
    QTransform placement() const;
    void moveView(double zoom, const QPointF& shift);
    void drawPicture();
    QString markFrame(QPainter& painter) const;

    const ViewportWidget& m_viewport;
    /// Of the area on show. Null when it must be drawn again.
    QImage m_picture;
    double m_zoom = 1;
    /// In shares of the image.
    QPointF m_centre{0.5, 0.5};
    std::optional<QPointF> m_mouse;
};

} // namespace boneless
