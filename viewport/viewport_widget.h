#pragma once

#include "viewport/camera.h"
#include "viewport/compat/rhi_widget.h"
#include "viewport/preview.h"

namespace boneless {

class Renderer;
class ViewportLabels;

/// Shows a Preview, and moves the camera by Blender's and Maya's mouse conventions.
class ViewportWidget : public RhiWidget {
    Q_OBJECT

public:
    /// The system's own graphics API, or the one that $BONELESS_GRAPHICS names.
    ViewportWidget();
    ~ViewportWidget() override;

    /// Null shows nothing. The playhead goes back to the start.
    void setPreview(std::shared_ptr<const Preview> preview);
    void setPlayhead(const Playhead& playhead);
    void setOptions(const ViewOptions& options);
    void setMessage(const QString& message);
    /// Fits the current clip's motion in view.
    void frameModel();

    const ViewOptions& options() const { return m_options; }
    const Camera& camera() const { return m_camera; }

Q_SIGNALS:
    /// The source's surface was Ctrl-clicked there, in the start pose.
    void surfacePicked(const boneless::Vec3& point);

protected:
    void initialize(QRhiCommandBuffer* commands) override;
    void render(QRhiCommandBuffer* commands) override;
    void releaseResources() override;

    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void pick(const QPointF& position);

    std::shared_ptr<const Preview> m_preview;
    std::unique_ptr<Renderer> m_renderer;
    /// Set when the preview cannot be drawn, so that it is not tried in every frame.
    bool m_failed = false;
    bool m_lacksGpu = false;
    Camera m_camera;
    Playhead m_playhead;
    ViewOptions m_options;
    QPointF m_lastMouse;
    ViewportLabels* m_labels;
};

} // namespace boneless
