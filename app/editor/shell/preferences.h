#pragma once

#include <QString>

class QMenu;

namespace boneless {

class ViewportWidget;

/// The choices of language and navigation, which hold for all projects.
void addPreferences(QMenu& menu, ViewportWidget& viewport);

/// Empty for the system's.
QString preferredLanguage();

} // namespace boneless
