#pragma once

#include <QStringList>

namespace boneless {

inline constexpr auto failureColor = "#ff8073";
inline constexpr auto warningColor = "#f2c75c";
inline constexpr auto successColor = "#86d992";
inline constexpr auto plainColor = "#e2e4e8";

/// Both take plain text. A row's first cell is its label.
QString htmlTable(const QList<QStringList>& rows);
QString htmlNotes(const QStringList& notes, const char* color);

} // namespace boneless
