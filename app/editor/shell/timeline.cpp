#include "app/editor/shell/timeline.h"

#include "app/editor/document/playback.h"
#include "app/editor/shell/scrub_bar.h"
#include "app/editor/widgets/theme.h"
#include "viewport/viewport_widget.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace boneless {
void Timeline::showWorstFrame()
{
    m_scrubBar->showWorstFrame(false);
}

Timeline::Timeline(Document& document, Playback& playback, ViewportWidget& viewport, QMenu& menu)
    : m_scrubBar(new ScrubBar(document, playback, viewport))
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
    row->addWidget(m_scrubBar, 1);
    add("worstFrame", tr("Go to the Largest Error"), Qt::Key_E, [this] { showWorstFrame(); });

    auto* position = new QLabel;
    position->setObjectName("position");
    position->setAlignment(Qt::AlignCenter);
    position->setFixedWidth(position->fontMetrics().horizontalAdvance(fill(tr("%1 / %2 · %3 s"), 888, 888, "88.88")) +
                            12);
    row->addWidget(position);
    connect(&playback, &Playback::stateChanged, this,
            [&playback, play] { play->setIcon(iconNamed(playback.isPlaying() ? "pause" : "play")); });
    connect(&playback, &Playback::moved, this, [&playback, position] {
        const int last = playback.clip() != nullptr ? playback.clip()->intervals : 0;
        position->setVisible(last > 0);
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
