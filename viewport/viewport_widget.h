#pragma once

#include "viewport/compat/rhi_widget.h"
#include "viewport/crowd_meter.h"
#include "viewport/navigation.h"
#include "viewport/tool.h"

class QSinglePointEvent;

namespace boneless {

class Renderer;
class ViewCube;
class ViewportLabels;

/// Shows a Preview, hands the left button to a Tool, and moves the camera.
class ViewportWidget : public RhiWidget {
    Q_OBJECT

public:
    /// The system's own graphics API, or the one that $BONELESS_GRAPHICS names.
    ViewportWidget();
    ~ViewportWidget() override;

    /// Null shows nothing. The playhead goes back to the start, and the marks are cleared. During a gesture, which
    /// needs the mesh to stay as it is, it waits until that ends.
    void setPreview(std::shared_ptr<const Preview> preview);
    void setPlayhead(const Playhead& playhead);
    void setOptions(const ViewOptions& options);
    void setInstance(const InstanceValues& instance);
    /// Draws the parts with another rig's numbers until the next preview. Its structure must be the bake's.
    void showRig(const Rig& rig);
    void setMessage(const QString& message);
    /// It is borrowed, and may be null.
    void setTool(Tool* tool);
    void cancelGesture();
    /// Fits the current clip's motion in view, without what the marks hide.
    void frameModel();
    /// Turns the camera to one of the bake's vertices, and rings it for as long as the playhead stays.
    void pointAt(Index vertex);
    void moveCamera(const std::function<void(Camera&)>& move);
    /// Asks the tool again about what lies under the pointer.
    void refreshHover();
    void setNavigation(Navigation navigation);
    Navigation navigation() const { return m_navigation; }

    const std::shared_ptr<const Preview>& preview() const { return m_preview; }
    const ViewState& state() const { return m_state; }
    const ViewOptions& options() const { return m_state.options; }
    void setMarks(std::vector<Mark> marks, MarkStyle style);
    /// Asks for a repaint.
    Marks& editMarks();
    const Camera& camera() const { return m_camera; }
    Lens lens() const;
    bool isInGesture() const { return m_gesture != nullptr; }

Q_SIGNALS:
    void previewShown();
    void optionsChanged();
    void navigationChanged();
    void crowdMeasured(const boneless::CrowdCost& cost);

protected:
    void initialize(QRhiCommandBuffer* commands) override;
    void render(QRhiCommandBuffer* commands) override;
    void releaseResources() override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void tabletEvent(QTabletEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Pointer pointerOf(const QSinglePointEvent& event) const;

    void showWaitingPreview();
    std::vector<LineVertex> overlayLines();
    void fail();

    std::shared_ptr<const Preview> m_preview;
    std::optional<std::shared_ptr<const Preview>> m_waitingPreview;
    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<CrowdMeter> m_meter;
    int m_framedInstances = 1;
    std::optional<Vec3> m_ringed;
    Navigation m_navigation = Navigation::Both;
    /// Set when the preview cannot be drawn, so that it is not tried in every frame.
    bool m_failed = false;
    bool m_lacksGpu = false;
    Camera m_camera;
    ViewState m_state;
    Tool* m_tool = nullptr;
    std::unique_ptr<Gesture> m_gesture;
    /// Whether the left button went down for a gesture, even one that was then cancelled.
    bool m_toolHasButton = false;
    std::optional<Pointer> m_hover;
    QPointF m_hoverPixel;
    float m_pressure = 1;
    QPointF m_lastMouse;
    ViewportLabels* m_labels;
    ViewCube* m_cube;
};

} // namespace boneless
