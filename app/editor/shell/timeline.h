#pragma once

#include <QWidget>

class QMenu;

namespace boneless {

class Playback;
class ViewportWidget;

/// The transport buttons and the scrub bar. Their actions also go into `menu`.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Playback& playback, ViewportWidget& viewport, QMenu& menu);

    /// Goes to the frame with the largest error in any clip.
    void showWorstFrame();

private:
    Playback& m_playback;
    ViewportWidget& m_viewport;
};

} // namespace boneless
