#include "app/editor/timeline.h"

#include "app/editor/playback.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace boneless {
namespace {

/// Shows the baked frames, the events and the playhead, which a click or a drag moves.
class ScrubBar : public QWidget {
public:
    explicit ScrubBar(Playback& playback) : m_playback(playback)
    {
        setObjectName("scrubBar");
        setMinimumSize(100, 30);
        setToolTip(Timeline::tr("Drag to scrub. Ticks are baked frames, and yellow marks are events."));
        connect(&playback, &Playback::moved, this, qOverload<>(&QWidget::update));
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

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
        const auto mark = [&](double seconds, double top, double thickness, const QBrush& brush) {
            const double x = margin + std::min(seconds / clip->duration, 1.0) * (width() - 2 * margin);
            painter.fillRect(QRectF(std::round(x - thickness / 2), top * height(), thickness, height()), brush);
        };
        const int stride = 1 + 5 * clip->intervals / width();
        for (int frame = 0; frame <= clip->intervals; frame += stride)
            mark(clip->duration * frame / clip->intervals, frame % (5 * stride) == 0 ? 0.55 : 0.75, 1,
                 palette().placeholderText());
        for (const ClipEvent& event : clip->events)
            mark(event.seconds, 0.2, 3, QColor(250, 210, 70));
        mark(m_playback.playhead().current.seconds, 0, 3, palette().highlight());
    }

private:
    static constexpr double margin = 6;
    Playback& m_playback;
};

} // namespace

Timeline::Timeline(Playback& playback, QMenu& menu)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(4);
    const auto add = [&](const char* name, const QString& text, const QString& symbol, const QKeySequence& keys,
                         const auto& trigger) {
        QAction* action = menu.addAction(text, keys, &playback, trigger);
        action->setObjectName(name);
        action->setIconText(symbol);
        action->setToolTip(fill("%1 (%2)", text, keys.toString(QKeySequence::NativeText)));
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setMinimumSize(34, 28);
        row->addWidget(button);
        return action;
    };
    add("toStart", tr("Go to Start"), "|◀", Qt::SHIFT | Qt::Key_Left, [&playback] { playback.seek(0); });
    add("previousFrame", tr("Previous Frame"), "◁", Qt::Key_Left, [&playback] { playback.stepFrames(-1); });
    QAction* play = add("play", tr("Play or Pause"), "▶", Qt::Key_Space,
                        [&playback] { playback.setPlaying(!playback.isPlaying()); });
    add("nextFrame", tr("Next Frame"), "▷", Qt::Key_Right, [&playback] { playback.stepFrames(1); });
    add("toEnd", tr("Go to End"), "▶|", Qt::SHIFT | Qt::Key_Right,
        [&playback] { playback.seek(std::numeric_limits<double>::max()); });
    QAction* repeat = add("repeat", tr("Repeat"), "↻", Qt::Key_L, [&playback](bool on) { playback.setRepeating(on); });
    repeat->setCheckable(true);
    repeat->setChecked(true);
    row->addWidget(new ScrubBar(playback), 1);

    auto* position = new QLabel;
    position->setAlignment(Qt::AlignCenter);
    position->setFixedWidth(position->fontMetrics().horizontalAdvance(fill(tr("%1 / %2 · %3 s"), 888, 888, "88.88")) +
                            12);
    row->addWidget(position);
    connect(&playback, &Playback::stateChanged, this,
            [&playback, play] { play->setIconText(playback.isPlaying() ? "❚❚" : "▶"); });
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
