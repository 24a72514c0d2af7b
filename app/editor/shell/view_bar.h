#pragma once

#include <QToolBar>

class QMenu;

namespace boneless {

class ViewportWidget;

/// The controls over the viewport. Their actions also go into `menu`.
class ViewBar : public QToolBar {
    Q_OBJECT

public:
    ViewBar(ViewportWidget& viewport, QMenu& menu);
};

} // namespace boneless
