#pragma once

class QMenu;
class QWidget;

namespace boneless {

/// The manual, its walk-throughs, and the About box.
void addHelpActions(QMenu& menu, QWidget& window);

} // namespace boneless
