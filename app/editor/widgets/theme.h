#pragma once

#include <QColor>
#include <QIcon>

namespace boneless {

/// For curves and marks that stand for the bake's error.
inline constexpr QColor errorColor(245, 154, 74);

/// Gives the whole application the dark look.
void applyTheme();

/// From resources/icons.
QIcon iconNamed(const QString& name);

} // namespace boneless
