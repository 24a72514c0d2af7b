#pragma once

#include <QWidget>

class QMenu;

namespace boneless {

class Playback;

/// The transport buttons and the scrub bar. Their actions also go into `menu`.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Playback& playback, QMenu& menu);
};

} // namespace boneless
