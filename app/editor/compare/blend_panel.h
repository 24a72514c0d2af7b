#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;

namespace boneless {

class Playback;
class ViewportWidget;

/// Tries a second clip over the one that plays, as a game's layer or blend would.
class BlendPanel : public QWidget {
    Q_OBJECT

public:
    BlendPanel(ViewportWidget& viewport, Playback& playback);

private:
    void listChoices();
    void apply();

    ViewportWidget& m_viewport;
    Playback& m_playback;
    QComboBox* m_clip;
    QComboBox* m_bone;
    QSlider* m_weight;
    QCheckBox* m_additive;
    QCheckBox* m_inStep;
};

} // namespace boneless
