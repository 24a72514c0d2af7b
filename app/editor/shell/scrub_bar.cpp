#include "app/editor/shell/scrub_bar.h"

#include "app/editor/document/document.h"
#include "app/editor/document/playback.h"
#include "app/editor/widgets/theme.h"
#include "viewport/viewport_widget.h"

#include <QMouseEvent>
#include <QPainter>

namespace boneless {
namespace {

// In pixels.
constexpr double barMargin = 8;
constexpr double rangeLaneHeight = 10;
constexpr double gripReach = 7;

} // namespace

ScrubBar::ScrubBar(Document& document, Playback& playback, ViewportWidget& viewport)
    : m_document(document), m_playback(playback), m_viewport(viewport)
{
    setObjectName("scrubBar");
    setMinimumSize(100, 46);
    setMouseTracking(true);
    setToolTip(tr(
        "Drag to scrub. Drag a yellow event to move it, and an end of the blue strip to trim the clip. Ticks are baked "
        "frames. The orange curve is the error; double-click to go to this clip's worst."));
    connect(&playback, &Playback::moved, this, qOverload<>(&QWidget::update));
}

double ScrubBar::shareAt(const QPointF& pixel) const
{
    return std::clamp((pixel.x() - barMargin) / (width() - 2 * barMargin), 0.0, 1.0);
}

double ScrubBar::xOf(double share) const
{
    return barMargin + std::min(share, 1.0) * (width() - 2 * barMargin);
}

QPointF ScrubBar::pixelOfEvent(double seconds) const
{
    return {xOf(seconds / m_playback.clip()->duration), rangeLaneHeight + gripReach + 1};
}

QPointF ScrubBar::pixelOfSourceFrame(int frame) const
{
    return {xOf(static_cast<double>(frame) / sourceRange().intervals), rangeLaneHeight / 2};
}

ScrubBar::SourceRange ScrubBar::sourceRange() const
{
    const std::shared_ptr<const Preview>& preview = m_viewport.preview();
    if (!preview || m_playback.clip() == nullptr || preview->model().source().clips.empty())
        return {};
    const auto choice = std::ranges::find(preview->scene().clips, m_playback.clip()->name, &ClipChoice::name);
    if (choice == preview->scene().clips.end())
        return {};
    const Clip& whole = preview->model().source().clips[choice->sourceClip];
    const int intervals = whole.intervals();
    const int first = std::min(choice->range.start.value_or(0), intervals);
    return {first, std::min(first + choice->range.frames.value_or(intervals + 1) - 1, intervals), intervals,
            whole.duration / std::max(intervals, 1)};
}

std::optional<std::size_t> ScrubBar::eventAt(const QPointF& pixel) const
{
    const std::vector<ClipEvent>& events = m_playback.clip()->events;
    const auto gapTo = [&](const ClipEvent& event) { return QLineF(pixelOfEvent(event.seconds), pixel).length(); };
    const auto nearest = std::ranges::min_element(events, {}, gapTo);
    return nearest != events.end() && gapTo(*nearest) <= gripReach
               ? std::optional<std::size_t>(nearest - events.begin())
               : std::nullopt;
}

ScrubBar::Grip ScrubBar::gripAt(const QPointF& pixel) const
{
    if (m_playback.clip() == nullptr || m_playback.clip()->duration <= 0)
        return Grip::Playhead;
    if (const SourceRange range = sourceRange(); range.intervals > 1 && pixel.y() < rangeLaneHeight)
        return 2 * shareAt(pixel) * range.intervals < range.first + range.last ? Grip::RangeStart : Grip::RangeEnd;
    return eventAt(pixel) ? Grip::Event : Grip::Playhead;
}

/// During a drag, Esc drops it.
bool ScrubBar::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || m_grip == Grip::Playhead ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    m_grip = Grip::Playhead;
    event->accept();
    update();
    return true;
}

void ScrubBar::mousePressEvent(QMouseEvent* event)
{
    setFocus();
    m_grip = event->button() == Qt::LeftButton ? gripAt(event->position()) : Grip::Playhead;
    m_draggedRange = sourceRange();
    if (m_grip == Grip::Event) {
        m_draggedEvent = m_playback.clip()->events[eventAt(event->position()).value_or(0)];
        m_playback.seek(m_draggedSeconds = m_draggedEvent.seconds);
    } else if (m_grip == Grip::Playhead) {
        mouseMoveEvent(event);
    }
}

void ScrubBar::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        setCursor(gripAt(event->position()) == Grip::Playhead ? Qt::ArrowCursor : Qt::SizeHorCursor);
    if (event->buttons() == Qt::NoButton || m_playback.clip() == nullptr)
        return;
    const double share = shareAt(event->position());
    SourceRange& range = m_draggedRange;
    const int frame = qRound(share * range.intervals);
    double seconds = share * m_playback.clip()->duration;
    if (m_grip == Grip::RangeStart)
        range.first = std::max(std::min(frame, range.last - 1), 0);
    else if (m_grip == Grip::RangeEnd)
        range.last = std::max(frame, range.first + 1);
    else if (m_grip == Grip::Event && range.frameSeconds > 0 && !event->modifiers().testFlag(Qt::ShiftModifier))
        seconds = std::round(seconds / range.frameSeconds) * range.frameSeconds;
    m_draggedSeconds = std::floor(seconds * 1e4 + 0.01) / 1e4;
    m_playback.seek(m_grip >= Grip::RangeStart ? (frame - sourceRange().first) * range.frameSeconds : seconds);
}

void ScrubBar::editClip(const QString& description, const std::function<void(ClipEdit&)>& change)
{
    m_document.edit(description, [&](Project& project) {
        change(editFor(project.bake, m_viewport.preview()->model().source().clips, m_playback.clip()->name));
    });
}

void ScrubBar::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const Grip grip = std::exchange(m_grip, Grip::Playhead);
    const SourceRange before = sourceRange();
    const SourceRange& range = m_draggedRange;
    if (grip == Grip::Event && before.intervals > 0) {
        editClip(tr("Move Event"), [&](ClipEdit& edit) {
            if (const auto moved = std::ranges::find(edit.events, m_draggedEvent); moved != edit.events.end())
                moved->seconds = m_draggedSeconds;
        });
    } else if (grip >= Grip::RangeStart && before.intervals > 0 &&
               std::pair(range.first, range.last) != std::pair(before.first, before.last)) {
        editClip(tr("Trim Clip"), [&](ClipEdit& edit) {
            edit.range.start = range.first;
            edit.range.frames = range.last - range.first + 1;
            // Events count from the clip's start, and stay on their poses.
            for (ClipEvent& each : edit.events)
                each.seconds = std::max(
                    std::round((each.seconds - (range.first - before.first) * range.frameSeconds) * 1e4) / 1e4, 0.0);
        });
    }
    m_viewport.setFocus();
    update();
}

void ScrubBar::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    showWorstFrame(true);
}

std::vector<FrameError> ScrubBar::frameErrors(bool staysInClip) const
{
    std::vector<FrameError> errors;
    const std::size_t clip = m_playback.playhead().current.clip;
    if (m_viewport.preview() && m_viewport.preview()->bake())
        std::ranges::copy_if(m_viewport.preview()->bake()->accuracy.frameErrors, std::back_inserter(errors),
                             [&](const FrameError& each) { return !staysInClip || each.moment.clip == clip; });
    return errors;
}

void ScrubBar::showWorstFrame(bool staysInClip)
{
    const std::vector<FrameError> errors = frameErrors(staysInClip);
    if (errors.empty())
        return;
    const Moment moment = std::ranges::max(errors, {}, &FrameError::error).moment;
    const Preview& preview = *m_viewport.preview();
    m_playback.selectClip(preview.clips()[moment.clip].name);
    m_playback.seek(moment.seconds);
    m_viewport.pointAt(worstVertexAt(preview.model(), preview.bake()->manifest, preview.player(), moment));
}

void ScrubBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const BakedClip* clip = m_playback.clip();
    if (clip == nullptr || clip->duration <= 0) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(
            rect().adjusted(4, 0, -4, 0), Qt::AlignCenter | Qt::TextWordWrap,
            clip == nullptr
                ? QString()
                : tr("Nothing here runs by the clock. A part that follows a parameter has a slider under Parameters."));
        return;
    }
    paintRange(painter);
    paintErrors(painter, clip->duration);
    const auto mark = [&](double seconds, double top, double thickness, const QBrush& brush) {
        painter.fillRect(QRectF(std::round(xOf(seconds / clip->duration) - thickness / 2), top, thickness, height()),
                         brush);
    };
    const int stride = 1 + 5 * clip->intervals / width();
    for (int frame = 0; frame <= clip->intervals; frame += stride)
        mark(clip->timeOf(frame), (frame % (5 * stride) == 0 ? 0.65 : 0.8) * height(), 1, palette().placeholderText());
    mark(m_playback.playhead().current.seconds, rangeLaneHeight + 1, 3, palette().highlight());
    paintEvents(painter, *clip);
}

void ScrubBar::paintRange(QPainter& painter) const
{
    const SourceRange range = m_grip >= Grip::RangeStart ? m_draggedRange : sourceRange();
    if (range.intervals < 2)
        return;
    const double start = xOf(static_cast<double>(range.first) / range.intervals);
    const double end = xOf(static_cast<double>(range.last) / range.intervals);
    painter.fillRect(QRectF(0, 0, width(), rangeLaneHeight), palette().window());
    painter.fillRect(QRectF(start, 3, end - start, rangeLaneHeight - 6), palette().highlight());
    for (const double x : {start, end})
        painter.fillRect(QRectF(x - 3, 0, 6, rangeLaneHeight), palette().text());
    if (m_grip >= Grip::RangeStart)
        painter.drawText(rect(), Qt::AlignCenter, fill(tr("Frames %1 to %2"), range.first, range.last));
}

/// The top of the lane is the budget, or the bake's largest error if that is more.
void ScrubBar::paintErrors(QPainter& painter, double duration) const
{
    const std::vector<FrameError> errors = frameErrors(true);
    if (errors.empty())
        return;
    const Bake& bake = *m_viewport.preview()->bake();
    const double top = std::max({bake.accuracy.maxError, bake.scene.budget(), 1e-12});
    QPolygonF curve;
    for (const auto& [moment, error] : errors)
        curve << QPointF(xOf(moment.seconds / duration),
                         (height() - 1) - error / top * (height() - rangeLaneHeight - 3));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(errorColor, 1.2));
    painter.drawPolyline(curve);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void ScrubBar::paintEvents(QPainter& painter, const BakedClip& clip) const
{
    const QColor yellow(250, 210, 70);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(yellow);
    painter.setPen(yellow);
    for (const ClipEvent& event : clip.events) {
        const QPointF middle =
            pixelOfEvent(m_grip == Grip::Event && event == m_draggedEvent ? m_draggedSeconds : event.seconds);
        painter.drawPolygon(QPolygonF({{-5, 0}, {0, -5}, {5, 0}, {0, 5}}).translated(middle));
        painter.drawText(middle + QPointF(8, 4), fontMetrics().elidedText(event.name, Qt::ElideRight, 60));
    }
}

} // namespace boneless
