#include "viewport/viewport_widget.h"

#include "viewport/renderer.h"
#include "viewport/viewport_labels.h"

#include <QMouseEvent>

namespace boneless {
namespace {

RhiWidget::Api chosenApi()
{
    const QStringList names{"opengl", "metal", "vulkan", "d3d11"};
    if (const qsizetype named = names.indexOf(qEnvironmentVariable("BONELESS_GRAPHICS").toLower()); named >= 0)
        return static_cast<RhiWidget::Api>(named);
#if defined(Q_OS_WIN)
    return RhiWidget::Api::Direct3D11;
#elif defined(Q_OS_DARWIN)
    return RhiWidget::Api::Metal;
#else
    return RhiWidget::Api::OpenGL;
#endif
}

} // namespace

ViewportWidget::ViewportWidget() : m_labels(new ViewportLabels(this))
{
    setApi(chosenApi());
    setSampleCount(4);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
    const auto explain = [this] {
        if (!std::exchange(m_lacksGpu, true))
            setMessage({});
    };
    connect(this, &RhiWidget::renderFailed, this, explain, Qt::QueuedConnection);
}

ViewportWidget::~ViewportWidget() = default;

void ViewportWidget::setPreview(std::shared_ptr<const Preview> preview)
{
    m_preview = std::move(preview);
    m_renderer.reset();
    m_failed = false;
    m_playhead = {};
    setOptions(m_options);
}

void ViewportWidget::setPlayhead(const Playhead& playhead)
{
    m_playhead = playhead;
    update();
}

void ViewportWidget::setOptions(const ViewOptions& options)
{
    m_options = options;
    m_labels->describe(m_preview.get(), options.mode);
    update();
}

void ViewportWidget::setMessage(const QString& message)
{
    m_labels->setMessage(
        message.isEmpty() && m_lacksGpu
            ? tr("The graphics card cannot be used, so there is no preview. Baking and exporting still work.")
            : message);
}

void ViewportWidget::frameModel()
{
    if (!m_preview || !m_preview->bake()) {
        m_camera.frame(m_preview ? Bounds::of(m_preview->model().bound().mesh.positions) : Bounds{Vec3(-1), Vec3(1)});
    } else {
        constexpr int samples = 4;
        const BakedClip& clip = m_preview->clips()[m_playhead.current.clip];
        Bounds bounds;
        Pose pose;
        for (int sample = 0; sample <= samples; ++sample) {
            m_preview->player().pose(framesAt(clip, clip.duration * sample / samples), Normals::None, pose);
            bounds.add(Bounds::of(pose.positions));
        }
        m_camera.frame(bounds);
    }
    update();
}

void ViewportWidget::initialize(QRhiCommandBuffer* /*commands*/)
{
    // The renderer is made in render(), and reads the target's size there.
}

void ViewportWidget::releaseResources()
{
    m_renderer.reset();
}

void ViewportWidget::render(QRhiCommandBuffer* commands)
{
    QRhiResourceUpdateBatch* uploads = rhi()->nextResourceUpdateBatch();
    try {
        const GpuContext gpu{*rhi(), *uploads};
        if (m_preview && !m_renderer && !m_failed)
            m_renderer = std::make_unique<Renderer>(gpu, *renderTarget(), m_preview);
        if (m_renderer)
            m_renderer->prepare(gpu, m_camera, m_playhead, m_options);
    } catch (const std::exception&) {
        uploads->release();
        uploads = nullptr;
        m_renderer.reset();
        m_failed = true;
        QMetaObject::invokeMethod(
            this, [this, message = Error::current().message()] { setMessage(message); }, Qt::QueuedConnection);
    }
    commands->beginPass(renderTarget(), QColor(48, 51, 57), {1, 0}, uploads);
    if (m_renderer)
        m_renderer->draw(*commands);
    commands->endPass();
}

void ViewportWidget::resizeEvent(QResizeEvent* /*event*/)
{
    m_labels->setGeometry(rect());
}

void ViewportWidget::mousePressEvent(QMouseEvent* event)
{
    m_lastMouse = event->position();
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier && m_preview &&
        m_preview->bake())
        pick(event->position());
}

void ViewportWidget::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = (event->position() - std::exchange(m_lastMouse, event->position())) / height();
    const Vec2 drag(moved.x(), moved.y());
    const Qt::KeyboardModifiers keys = event->modifiers();
    const bool middle = event->buttons().testFlag(Qt::MiddleButton);
    const bool right = event->buttons().testFlag(Qt::RightButton);
    const bool alt = keys.testFlag(Qt::AltModifier);
    if ((middle && keys.testFlag(Qt::ControlModifier)) || (right && alt))
        m_camera.zoom(20 * (drag.x - drag.y));
    else if (right || (middle && alt) || keys.testFlag(Qt::ShiftModifier))
        m_camera.pan(drag);
    else if (!keys.testFlag(Qt::ControlModifier))
        m_camera.orbit(drag);
    update();
}

void ViewportWidget::wheelEvent(QWheelEvent* event)
{
    m_camera.zoom(static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep});
    update();
}

/// Finds the triangle under the cursor in the pose on show, and reports the same spot on it in the start pose.
void ViewportWidget::pick(const QPointF& position)
{
    const double sideWidth = m_options.mode == ViewMode::SideBySide ? width() / 2.0 : width();
    const Vec4 onScreen(2 * std::fmod(position.x(), sideWidth) / sideWidth - 1, 1 - 2 * position.y() / height(), 0.9,
                        1);
    const Vec4 inWorld = glm::inverse(m_camera.viewProjection(static_cast<float>(sideWidth / height()))) * onScreen;
    const Vec3 eye = m_camera.position();
    const Vec3 ray = glm::normalize(Vec3(inWorld) / inWorld.w - eye);

    Pose shown;
    m_preview->player().pose(framesAt(m_preview->clips()[m_playhead.current.clip], m_playhead.current.seconds),
                             Normals::None, shown);
    const std::vector<Vec3> start = m_preview->model().poseAt({}).positions;
    float nearest = std::numeric_limits<float>::max();
    std::optional<Vec3> point;
    m_preview->bake()->mesh.forEachTriangle([&](Index a, Index b, Index c) {
        const Vec3& corner = shown.positions[a];
        const Vec3 hit =
            glm::inverse(Mat3(shown.positions[b] - corner, shown.positions[c] - corner, -ray)) * (eye - corner);
        if (hit.x >= 0 && hit.y >= 0 && hit.x + hit.y <= 1 && hit.z > 0 && hit.z < nearest) {
            nearest = hit.z;
            point = start[a] + (start[b] - start[a]) * hit.x + (start[c] - start[a]) * hit.y;
        }
    });
    if (point)
        Q_EMIT surfacePicked(*point);
}

} // namespace boneless
