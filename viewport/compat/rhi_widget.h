#pragma once

#include <QWidget>

#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)

#include <QRhiWidget>

namespace boneless {

/// Qt's own widget, but for leaving the rest of the window usable where the GPU is not.
class RhiWidget : public QRhiWidget {
public:
    using QRhiWidget::QRhiWidget;

    /// Call once, before the widget is put in a window. If the API does not work, painting sends renderFailed().
    void setApi(Api api);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace boneless

#else

#include <cstdint>

class QRhi;
class QRhiCommandBuffer;
class QRhiRenderTarget;

namespace boneless {

class RhiWidgetPrivate;

/// The part of Qt 6.7's QRhiWidget that the viewport uses, for Qt 6.4.
class RhiWidget : public QWidget {
    Q_OBJECT

public:
    enum class Api : std::uint8_t { OpenGL, Metal, Vulkan, Direct3D11 };

    explicit RhiWidget(QWidget* parent = nullptr);

    /// Call once, before the widget is put in a window. If the API does not work, painting sends renderFailed().
    void setApi(Api api);
    /// Lowered to what the GPU offers.
    void setSampleCount(int samples);
    QImage grabFramebuffer();

Q_SIGNALS:
    void renderFailed();

protected:
    /// Called before the first render(), and again whenever the QRhi or the size changes.
    virtual void initialize(QRhiCommandBuffer* commands) = 0;
    virtual void render(QRhiCommandBuffer* commands) = 0;
    virtual void releaseResources() = 0;

    QRhi* rhi() const;
    QRhiRenderTarget* renderTarget() const;

    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    friend class RhiWidgetPrivate;
    RhiWidgetPrivate& state() const;
};

} // namespace boneless

#endif
