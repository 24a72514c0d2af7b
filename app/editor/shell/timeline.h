#pragma once

#include <QWidget>

class QMenu;

namespace boneless {

class Document;
class Playback;
class ScrubBar;
class ViewportWidget;

/// The transport buttons and the scrub bar. Their actions also go into `menu`.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, Playback& playback, ViewportWidget& viewport, QMenu& menu);

    /// Goes to the frame with the largest error in any clip.
    void showWorstFrame();

private:
    ScrubBar* m_scrubBar;
};

} // namespace boneless
