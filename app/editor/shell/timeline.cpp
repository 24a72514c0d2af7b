#include "app/editor/shell/timeline.h"

#include "app/editor/document/playback.h"
#include "app/editor/widgets/theme.h"
#include "viewport/viewport_widget.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace boneless {
namespace {

std::span<const FrameError> frameErrorsOf(const ViewportWidget& viewport)
{
    return viewport.preview() && viewport.preview()->bake() ? viewport.preview()->bake()->accuracy.frameErrors
                                                            : std::span<const FrameError>();
}

void showFrame(const Moment& moment, Playback& playback, ViewportWidget& viewport)
{
    const Preview& preview = *viewport.preview();
    playback.selectClip(preview.clips()[moment.clip].name);
    playback.seek(moment.seconds);
    viewport.pointAt(worstVertexAt(preview.model(), preview.bake()->manifest, preview.player(), moment));
}

/// Shows the baked frames, the error, the events and the playhead, which a click or a drag moves.
class ScrubBar : public QWidget {
public:
    ScrubBar(Playback& playback, ViewportWidget& viewport) : m_playback(playback), m_viewport(viewport)
    {
        setObjectName("scrubBar");
        setMinimumSize(100, 38);
        setToolTip(Timeline::tr("Drag to scrub. Ticks are baked frames, and yellow marks are events. The orange curve "
                                "is the error; double-click to go to this clip's worst."));
        connect(&playback, &Playback::moved, this, qOverload<>(&QWidget::update));
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override
    {
        if (const std::vector<FrameError> errors = clipErrors(); !errors.empty())
            showFrame(std::ranges::max(errors, {}, &FrameError::error).moment, m_playback, m_viewport);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (m_playback.clip() != nullptr)
            m_playback.seek((event->position().x() - margin) / (width() - 2 * margin) * m_playback.clip()->duration);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        const BakedClip* clip = m_playback.clip();
        if (clip == nullptr || clip->duration <= 0)
            return;
        paintErrors(painter, clip->duration);
        const auto mark = [&](double seconds, double top, double thickness, const QBrush& brush) {
            const double x = margin + std::min(seconds / clip->duration, 1.0) * (width() - 2 * margin);
            painter.fillRect(QRectF(std::round(x - thickness / 2), top * height(), thickness, height()), brush);
        };
        const int stride = 1 + 5 * clip->intervals / width();
        for (int frame = 0; frame <= clip->intervals; frame += stride)
            mark(clip->timeOf(frame), frame % (5 * stride) == 0 ? 0.55 : 0.75, 1, palette().placeholderText());
        for (const ClipEvent& event : clip->events)
            mark(event.seconds, 0.2, 3, QColor(250, 210, 70));
        mark(m_playback.playhead().current.seconds, 0, 3, palette().highlight());
    }

private:
    std::vector<FrameError> clipErrors() const
    {
        std::vector<FrameError> errors;
        std::ranges::copy_if(
            frameErrorsOf(m_viewport), std::back_inserter(errors),
            [clip = m_playback.playhead().current.clip](const FrameError& each) { return each.moment.clip == clip; });
        return errors;
    }

    /// The top of the bar is the budget, or the bake's largest error if that is more.
    void paintErrors(QPainter& painter, double duration) const
    {
        const std::vector<FrameError> errors = clipErrors();
        if (errors.empty())
            return;
        const Bake& bake = *m_viewport.preview()->bake();
        const double top = std::max({bake.accuracy.maxError, bake.scene.budget(), 1e-12});
        QPolygonF curve;
        for (const auto& [moment, error] : errors)
            curve << QPointF(margin + moment.seconds / duration * (width() - 2 * margin),
                             (height() - 1) - error / top * (height() - 3));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(errorColor, 1.2));
        painter.drawPolyline(curve);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }

    static constexpr double margin = 6;
    Playback& m_playback;
    ViewportWidget& m_viewport;
};

} // namespace

void Timeline::showWorstFrame()
{
    if (const std::span<const FrameError> errors = frameErrorsOf(m_viewport); !errors.empty())
        showFrame(std::ranges::max(errors, {}, &FrameError::error).moment, m_playback, m_viewport);
}

Timeline::Timeline(Playback& playback, ViewportWidget& viewport, QMenu& menu)
    : m_playback(playback), m_viewport(viewport)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(4);
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, const auto& trigger) {
        QAction* action = menu.addAction(text, keys, &playback, trigger);
        action->setObjectName(name);
        action->setIcon(iconNamed(name));
        action->setToolTip(fill("%1 (%2)", text, keys.toString(QKeySequence::NativeText)));
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({20, 20});
        button->setAutoRaise(true);
        row->addWidget(button);
        return action;
    };
    add("toStart", tr("Go to Start"), Qt::SHIFT | Qt::Key_Left, [&playback] { playback.seek(0); });
    add("previousFrame", tr("Previous Frame"), Qt::Key_Left, [&playback] { playback.stepFrames(-1); });
    QAction* play =
        add("play", tr("Play or Pause"), Qt::Key_Space, [&playback] { playback.setPlaying(!playback.isPlaying()); });
    add("nextFrame", tr("Next Frame"), Qt::Key_Right, [&playback] { playback.stepFrames(1); });
    add("toEnd", tr("Go to End"), Qt::SHIFT | Qt::Key_Right,
        [&playback] { playback.seek(std::numeric_limits<double>::max()); });
    QAction* repeat = add("repeat", tr("Repeat"), Qt::Key_L, [&playback](bool on) { playback.setRepeating(on); });
    repeat->setCheckable(true);
    repeat->setChecked(true);
    row->addWidget(new ScrubBar(playback, viewport), 1);
    add("worstFrame", tr("Go to the Largest Error"), Qt::Key_E, [this] { showWorstFrame(); });

    auto* position = new QLabel;
    position->setAlignment(Qt::AlignCenter);
    position->setFixedWidth(position->fontMetrics().horizontalAdvance(fill(tr("%1 / %2 · %3 s"), 888, 888, "88.88")) +
                            12);
    row->addWidget(position);
    connect(&playback, &Playback::stateChanged, this,
            [&playback, play] { play->setIcon(iconNamed(playback.isPlaying() ? "pause" : "play")); });
    connect(&playback, &Playback::moved, this, [&playback, position] {
        const int last = playback.clip() != nullptr ? playback.clip()->intervals : 0;
        position->setText(fill(tr("%1 / %2 · %3 s"), playback.frame(), last,
                               QString::number(playback.playhead().current.seconds, 'f', 2)));
    });

    auto* fade = new QDoubleSpinBox;
    fade->setRange(0, 5);
    fade->setSingleStep(0.1);
    fade->setDecimals(1);
    fade->setValue(0.3);
    fade->setPrefix(tr("Fade "));
    fade->setSuffix(tr(" s"));
    fade->setToolTip(tr("How long the cross-fade takes when you pick another clip while playing."));
    connect(fade, &QDoubleSpinBox::valueChanged, &playback, &Playback::setFadeSeconds);
    row->addWidget(fade);
}

} // namespace boneless
