#include "viewport/viewport_widget.h"

#include "core/codegen/shader_code.h"
#include "viewport/renderer.h"
#include "viewport/view_cube.h"
#include "viewport/viewport_labels.h"

#include <QMouseEvent>

namespace boneless {
namespace {

RhiWidget::Api chosenApi()
{
    using enum RhiWidget::Api;
    const QStringList names{"opengl", "metal", "vulkan", "d3d11"};
    if (const qsizetype named = names.indexOf(qEnvironmentVariable("BONELESS_GRAPHICS").toLower()); named >= 0)
        return std::array{OpenGL, Metal, Vulkan, Direct3D11}[static_cast<std::size_t>(named)];
#ifdef Q_OS_DARWIN
    return Metal;
#else
    return OpenGL;
#endif
}

} // namespace

ViewportWidget::ViewportWidget() : m_labels(new ViewportLabels(this)), m_cube(new ViewCube(m_camera, this))
{
    connect(m_cube, &ViewCube::sideChosen, this,
            [this](const Vec3& side) { moveCamera([&](Camera& camera) { camera.viewFrom(side); }); });
    setApi(chosenApi());
    setSampleCount(4);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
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
    m_waitingPreview = std::move(preview);
    if (!m_gesture)
        showWaitingPreview();
}

void ViewportWidget::showWaitingPreview()
{
    if (!m_waitingPreview)
        return;
    m_preview = std::move(*m_waitingPreview);
    m_waitingPreview.reset();
    if (!m_preview)
        m_renderer.reset();
    m_failed = false;
    m_state.playhead = {};
    m_state.draggedTable.clear();
    m_ringed.reset();
    if (!m_preview)
        m_meter.reset();
    const Bake* bake = m_preview ? m_preview->bake().get() : nullptr;
    std::vector<Mark> marks(bake != nullptr ? bake->mesh.vertexCount() : 0);
    if (bake != nullptr) {
        for (std::size_t vertex = 0; vertex < bake->layers.size(); ++vertex)
            marks[vertex].layer = bake->layers[vertex];
    }
    m_state.marks.assign(std::move(marks), MarkStyle::None);
    m_labels->describe(m_preview.get(), m_state);
    update();
    Q_EMIT previewShown();
}

void ViewportWidget::setPlayhead(const Playhead& playhead)
{
    // The playhead is in the latest preview's clips, which the one on show may lack.
    const bool fits = m_preview && std::max(playhead.current.clip, playhead.fadingOut.clip) < m_preview->clips().size();
    if (!fits)
        return;
    const bool isOtherClip = m_state.playhead.current.clip != playhead.current.clip;
    // Where nothing follows the clock, its ticking is no reason to draw.
    Playhead earlier = std::exchange(m_state.playhead, playhead);
    if (!m_preview->followsClock() && !m_state.options.isCrowd)
        earlier.clock = playhead.clock;
    if (isOtherClip)
        m_labels->describe(m_preview.get(), m_state);
    if (earlier != playhead) {
        m_ringed.reset();
        update();
    }
}

void ViewportWidget::setOptions(const ViewOptions& options)
{
    const auto extentOf = [](const ViewOptions& shown) { return shown.mode == ViewMode::Field ? shown.instances : 1; };
    if (m_meter && (options.lod < m_state.options.lod || options.isSkeletal != m_state.options.isSkeletal ||
                    options.picksLods != m_state.options.picksLods))
        m_meter->reset();
    if (options.mode == ViewMode::Field)
        m_ringed.reset();
    if (extentOf(std::exchange(m_state.options, options)) != extentOf(options))
        frameModel();
    m_labels->describe(m_preview.get(), m_state);
    update();
    Q_EMIT optionsChanged();
}

void ViewportWidget::setInstance(const InstanceValues& instance)
{
    m_state.instance = instance;
    update();
}

void ViewportWidget::showRig(const Rig& rig)
{
    Manifest manifest = m_preview->bake()->manifest;
    manifest.paint.rig = rig;
    m_state.draggedTable = sharedShaderOf(manifest).table;
    update();
}

void ViewportWidget::setTool(Tool* tool)
{
    cancelGesture();
    if (m_tool != nullptr)
        m_tool->hover(nullptr);
    m_tool = tool;
    refreshHover();
}

void ViewportWidget::cancelGesture()
{
    m_gesture.reset();
    showWaitingPreview();
    update();
}

void ViewportWidget::setMarks(std::vector<Mark> marks, MarkStyle style)
{
    const bool isOtherStyle = m_state.marks.style() != style;
    editMarks().assign(std::move(marks), style);
    if (isOtherStyle)
        m_labels->describe(m_preview.get(), m_state);
}

Marks& ViewportWidget::editMarks()
{
    update();
    return m_state.marks;
}

Lens ViewportWidget::lens() const
{
    const bool isSplit = m_state.options.mode == ViewMode::SideBySide;
    return {m_camera, QRectF(rect()).adjusted(isSplit ? width() / 2.0 : 0, 0, 0, 0)};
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
    if (!m_preview)
        return;
    constexpr int samples = 4;
    const std::vector<Mark>& marks = m_state.marks.all();
    Bounds bounds;
    Playhead playhead = m_state.playhead;
    for (int sample = 0; sample <= samples; ++sample) {
        playhead.clock = playhead.current.seconds =
            m_preview->clips()[playhead.current.clip].duration * sample / samples;
        try {
            const std::vector<Vec3> places = m_preview->bake() ? m_preview->bakedPositions(playhead, &m_state.instance)
                                                               : m_preview->model().poseAt(playhead.current).positions;
            for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
                if (vertex >= marks.size() || marks[vertex].hidden <= 0)
                    bounds.add(places[vertex]);
            }
        } catch (const Error&) {
            bounds =
                Bounds::of(m_preview->model().bound().mesh.positions); // The bake says what is wrong with the pose.
        }
    }
    if (bounds.isEmpty())
        return;
    if (m_preview->bake()) {
        ViewOptions drawn = m_state.options;
        m_framedInstances = drawn.instances = std::min(drawn.instances, m_state.affordableInstances);
        const Field field(Bounds::of(m_preview->bake()->mesh.positions), m_preview->bake()->manifest.bounds, drawn);
        const Vec3 reach = field.spacing * Vec3(1, 0, 1) * (0.42F * static_cast<float>(field.side - 1));
        bounds = {bounds.min - reach, bounds.max + reach};
    }
    m_camera.frame(bounds);
    update();
}

void ViewportWidget::setNavigation(Navigation navigation)
{
    m_navigation = navigation;
    Q_EMIT navigationChanged();
}

void ViewportWidget::pointAt(Index vertex)
{
    m_ringed = m_preview->bakedPositions(m_state.playhead, &m_state.instance)[vertex];
    m_camera.lookAt(*m_ringed);
    update();
}

void ViewportWidget::initialize(QRhiCommandBuffer* /*commands*/)
{
    // The renderer is made in render(), and reads the target's size there.
}

void ViewportWidget::releaseResources()
{
    m_renderer.reset();
    m_meter.reset();
}

std::vector<LineVertex> ViewportWidget::overlayLines()
{
    std::vector<LineVertex> lines;
    if (m_gesture)
        m_gesture->addOverlay(lens(), lines);
    if (m_tool != nullptr && m_preview->bake())
        m_tool->addOverlay(lens(), m_hover ? &*m_hover : nullptr, lines);
    if (m_ringed)
        addThickPath(lens(),
                     circleOf(*m_ringed, glm::normalize(m_camera.eye() - *m_ringed), 12 * lens().pixelSize(*m_ringed)),
                     {1, 0.1, 0.9, 1}, lines);
    return lines;
}

void ViewportWidget::fail()
{
    m_renderer.reset();
    m_failed = true;
    QMetaObject::invokeMethod(
        this, [this, message = Error::current().message()] { setMessage(message); }, Qt::QueuedConnection);
}

void ViewportWidget::render(QRhiCommandBuffer* commands)
{
    const bool isMetered = m_state.options.mode == ViewMode::Field && m_preview && m_preview->bake() && !m_failed;
    QRhiResourceUpdateBatch* uploads = rhi()->nextResourceUpdateBatch();
    try {
        const GpuContext gpu{*rhi(), *uploads};
        if (m_preview && !m_renderer && !m_failed) {
            m_renderer = std::make_unique<Renderer>(*renderTarget());
            m_state.marks.invalidate();
        }
        if (m_renderer) {
            m_renderer->setPreview(gpu, m_preview);
            if (!m_meter)
                m_meter = std::make_unique<CrowdMeter>(gpu, *renderTarget());
            // A few hundred are always drawn, so that a field of props looks the same on any machine.
            m_state.affordableInstances =
                m_state.options.isCrowd ? m_meter->affordable() : std::max(m_meter->affordable(), 256);
            m_meter->beginFrame();
            m_renderer->prepare(gpu, m_camera, m_state, overlayLines());
        }
    } catch (const std::exception&) {
        uploads->release();
        uploads = nullptr;
        fail();
    }
    if (m_renderer && uploads != nullptr)
        m_renderer->pose(*commands, *std::exchange(uploads, nullptr));
    commands->beginPass(renderTarget(), QColor(48, 51, 57), {1, 0}, uploads);
    if (m_renderer)
        m_renderer->draw(*commands);
    commands->endPass();
    if (!isMetered || !m_renderer)
        return;
    CrowdCost cost = m_renderer->crowdCost();
    m_meter->endFrame(*rhi(), *commands, *renderTarget(), cost);
    const auto announce = [this, cost] {
        Q_EMIT crowdMeasured(cost);
        if (m_state.options.mode == ViewMode::Field && cost.wanted == m_state.options.instances) {
            m_labels->describe(m_preview.get(), m_state, cost.drawn);
            if (cost.drawn > 3 * m_framedInstances || 3 * cost.drawn < m_framedInstances)
                frameModel();
        }
        if (m_meter && cost.drawn < cost.wanted && m_meter->affordable() > m_state.affordableInstances)
            update();
    };
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
}

void ViewportWidget::resizeEvent(QResizeEvent* /*event*/)
{
    m_labels->setGeometry(rect());
    m_cube->move(width() - m_cube->width() - 6, 6);
}

Pointer ViewportWidget::pointerOf(const QSinglePointEvent& event) const
{
    // Both sides show the same view, so the source's stands for the bake's.
    const bool isOnSource = m_state.options.mode == ViewMode::SideBySide && event.position().x() < width() / 2.0 &&
                            (!m_toolHasButton || m_lastMouse.x() < width() / 2.0);
    return {lens(), event.position() + QPointF(isOnSource ? width() / 2.0 : 0, 0), event.modifiers(), m_pressure};
}

void ViewportWidget::mousePressEvent(QMouseEvent* event)
{
    m_lastMouse = event->position();
    if (m_gesture) {
        cancelGesture();
    } else if (event->button() == Qt::LeftButton && !event->modifiers().testFlag(Qt::AltModifier) &&
               m_tool != nullptr && m_preview && m_preview->bake()) {
        m_gesture = m_tool->press(pointerOf(*event));
        m_toolHasButton = m_gesture != nullptr;
        if (m_gesture)
            m_gesture->drag(pointerOf(*event));
        update();
    }
}

void ViewportWidget::mouseMoveEvent(QMouseEvent* event)
{
    m_hover = pointerOf(*event);
    if (m_gesture) {
        m_gesture->drag(*m_hover);
    } else if (event->buttons() != Qt::NoButton && !m_toolHasButton) {
        m_hover.reset();
        const QPointF moved = (event->position() - std::exchange(m_lastMouse, event->position())) / height();
        moveCamera([&](Camera& camera) {
            navigate(camera, m_navigation, {moved.x(), moved.y()}, event->buttons(), event->modifiers());
        });
    }
    m_hoverPixel = event->position();
    refreshHover();
}

void ViewportWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_toolHasButton = false;
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture))
        gesture->commit();
    showWaitingPreview();
    refreshHover();
}

/// Left unaccepted, it comes again as a mouse event.
void ViewportWidget::tabletEvent(QTabletEvent* event)
{
    m_pressure = event->type() == QEvent::TabletRelease || event->buttons() == Qt::NoButton
                     ? 1
                     : static_cast<float>(event->pressure());
    event->ignore();
}

void ViewportWidget::leaveEvent(QEvent* /*event*/)
{
    m_hover.reset();
    refreshHover();
}

void ViewportWidget::refreshHover()
{
    const bool isAimed = m_hover && !m_gesture && m_preview && m_preview->bake();
    m_labels->setReadout(m_tool != nullptr ? m_tool->hover(isAimed ? &*m_hover : nullptr) : QString(),
                         m_hoverPixel.toPoint());
    update();
}

void ViewportWidget::moveCamera(const std::function<void(Camera&)>& move)
{
    move(m_camera);
    m_cube->update();
    update();
}

/// During a gesture Esc is for the gesture, and not for the window's Cancel.
bool ViewportWidget::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !m_gesture ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return RhiWidget::event(event);
    event->accept();
    return true;
}

void ViewportWidget::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Escape);
    if (event->isAccepted())
        cancelGesture();
}

void ViewportWidget::wheelEvent(QWheelEvent* event)
{
    m_hover.reset();
    const double viewWidth = m_state.options.mode == ViewMode::SideBySide ? width() / 2.0 : width();
    const QPointF offset =
        QPointF(std::fmod(event->position().x(), viewWidth) - viewWidth / 2, event->position().y() - height() / 2.0) /
        std::min<double>(viewWidth, height());
    m_camera.zoomAt(static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep},
                    {offset.x(), offset.y()});
    refreshHover();
}

} // namespace boneless
