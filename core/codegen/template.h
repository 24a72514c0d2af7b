#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace boneless {

/// Resolves lines of the forms "#if FEATURE", "#if !FEATURE", "#elif FEATURE", "#else" and "#endif".
QString selectFeatures(const QString& text, const QSet<QString>& features);

/// Replaces each {{KEY}} in one pass, so that a value is never searched for keys. Values must already be escaped.
QString fillTemplate(const QString& text, const QHash<QString, QString>& values);

} // namespace boneless
