#include "viewport/compat/rhi_widget.h"

#include "viewport/compat/rhi.h"

#include <QTimer>

#include <private/qbackingstorerhisupport_p.h>
#include <private/qguiapplication_p.h>
#include <private/qwidget_p.h>
#include <private/qwidgetrepaintmanager_p.h>
#include <qpa/qplatformintegration.h>
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
#include <private/qrhiwidget_p.h>
#endif

#include <memory>

namespace boneless {
namespace {

/// If a widget renders to a texture and its API then fails, Qt 6.4 crashes and Qt 6.12 leaves the whole window black.
bool apiWorks(const QPlatformBackingStoreRhiConfig& config)
{
    QBackingStoreRhiSupport trial;
    trial.setConfig(config);
    trial.setFormat(QSurfaceFormat::defaultFormat());
    return QGuiApplicationPrivate::platformIntegration()->hasCapability(QPlatformIntegration::RhiBasedRendering) &&
           trial.create();
}

} // namespace

#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)

void RhiWidget::setApi(Api api)
{
    QRhiWidget::setApi(api);
    auto& state = *static_cast<QRhiWidgetPrivate*>(d_ptr.get());
    if (!apiWorks(state.config)) {
        state.config.setEnabled(false);
        state.renderToTexture = false;
    }
}

void RhiWidget::paintEvent(QPaintEvent* event)
{
    if (QWidgetPrivate::get(this)->renderToTexture)
        QRhiWidget::paintEvent(event);
    else
        Q_EMIT renderFailed();
}

#else

class RhiWidgetPrivate : public QWidgetPrivate {
public:
    struct Target {
        std::unique_ptr<QRhiTexture> color;
        std::unique_ptr<QRhiRenderBuffer> multisampled;
        std::unique_ptr<QRhiRenderBuffer> depth;
        std::unique_ptr<QRhiTextureRenderTarget> target;
        std::unique_ptr<QRhiRenderPassDescriptor> pass;
    };

    QRhiTexture* texture() const override { return target ? target->color.get() : nullptr; }
    QPlatformBackingStoreRhiConfig rhiConfig() const override { return config; }

    /// Renders into the texture, and reads it back if asked. False if the GPU cannot be used.
    bool renderFrame(RhiWidget& widget, QRhiReadbackResult* readback)
    {
        const QWidgetRepaintManager* manager = QWidgetPrivate::get(widget.window())->maybeRepaintManager();
        if (QRhi* current = manager != nullptr ? manager->rhi() : nullptr; current != rhi) {
            release(widget);
            rhi = current;
        }
        const QSize size = (widget.size() * widget.devicePixelRatio()).expandedTo({1, 1});
        const bool isNew = !target || target->color->pixelSize() != size;
        QRhiCommandBuffer* commands = nullptr;
        if (rhi == nullptr || (isNew && !createTarget(size)) ||
            rhi->beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
            return false;
        if (isNew) {
            widget.initialize(commands);
            // The window picks a new texture up only in its next repaint.
            QTimer::singleShot(0, &widget, qOverload<>(&QWidget::update));
        }
        widget.render(commands);
        if (readback != nullptr) {
            QRhiResourceUpdateBatch* batch = rhi->nextResourceUpdateBatch();
            batch->readBackTexture(target->color.get(), readback);
            commands->resourceUpdate(batch);
        }
        return rhi->endOffscreenFrame() == QRhi::FrameOpSuccess;
    }

    void release(RhiWidget& widget)
    {
        widget.releaseResources();
        target.reset();
        rhi = nullptr;
    }

    QPlatformBackingStoreRhiConfig config;
    int samples = 1;
    QRhi* rhi = nullptr;
    std::unique_ptr<Target> target;

private:
    /// The objects are resized in place, since the window's compositor still points to the texture.
    bool createTarget(const QSize& size)
    {
        if (!target) {
            const int count =
                rhi->isFeatureSupported(QRhi::MultisampleRenderBuffer) && rhi->supportedSampleCounts().contains(samples)
                    ? samples
                    : 1;
            target = std::make_unique<Target>();
            target->color.reset(rhi->newTexture(QRhiTexture::RGBA8, size, 1,
                                                QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource));
            target->depth.reset(rhi->newRenderBuffer(QRhiRenderBuffer::DepthStencil, size, count));
            QRhiColorAttachment attachment(target->color.get());
            if (count > 1) {
                target->multisampled.reset(rhi->newRenderBuffer(QRhiRenderBuffer::Color, size, count));
                attachment = QRhiColorAttachment(target->multisampled.get());
                attachment.setResolveTexture(target->color.get());
            }
            target->target.reset(rhi->newTextureRenderTarget({attachment, target->depth.get()}));
        }
        const auto resize = [&](const auto& resource) {
            if (resource)
                resource->setPixelSize(size);
            return !resource || resource->create();
        };
        if (!resize(target->color) || !resize(target->depth) || !resize(target->multisampled))
            return false;
        if (!target->pass) {
            target->pass.reset(target->target->newCompatibleRenderPassDescriptor());
            target->target->setRenderPassDescriptor(target->pass.get());
        }
        return target->target->create();
    }
};

RhiWidget::RhiWidget(QWidget* parent) : QWidget(*new RhiWidgetPrivate, parent, {}) {}

RhiWidgetPrivate& RhiWidget::state() const
{
    return *static_cast<RhiWidgetPrivate*>(d_ptr.get());
}

void RhiWidget::setApi(Api api)
{
    using Config = QPlatformBackingStoreRhiConfig;
    constexpr std::array apis{Config::OpenGL, Config::Metal, Config::Vulkan, Config::D3D11};
    const Config config(apis[static_cast<std::size_t>(api)]);
    if (apiWorks(config)) {
        state().config = config;
        state().setRenderToTexture();
    }
}

void RhiWidget::setSampleCount(int samples)
{
    state().samples = samples;
}

QRhi* RhiWidget::rhi() const
{
    return state().rhi;
}

QRhiRenderTarget* RhiWidget::renderTarget() const
{
    return state().target->target.get();
}

QImage RhiWidget::grabFramebuffer()
{
    QRhiReadbackResult result;
    if (!state().renderFrame(*this, &result))
        return {};
    const QImage image(reinterpret_cast<const uchar*>(result.data.constData()), result.pixelSize.width(),
                       result.pixelSize.height(), QImage::Format_RGBX8888);
    return rhi()->isYUpInFramebuffer() ? image.mirrored() : image.copy();
}

void RhiWidget::paintEvent(QPaintEvent* /*event*/)
{
    if (!state().renderFrame(*this, nullptr))
        Q_EMIT renderFailed();
}

bool RhiWidget::event(QEvent* event)
{
    if (event->type() == QEvent::WindowAboutToChangeInternal)
        state().release(*this);
    return QWidget::event(event);
}

#endif

} // namespace boneless
