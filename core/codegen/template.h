#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace boneless {

using TemplateValues = QHash<QString, QString>;
using TemplateLists = QHash<QString, QList<TemplateValues>>;

/// Resolves lines of the forms "#if FEATURE", "#if !FEATURE", "#elif FEATURE", "#else" and "#endif". A directive that
/// is meant for the language's own preprocessor is indented, and so left alone.
QString selectFeatures(const QString& text, const QSet<QString>& features);

/// Replaces each {{KEY}} in one pass, so that a value is never searched for keys. Values must already be escaped. The
/// lines between "#each LIST" and "#end" come once for each of that list's items, with its values and its {{INDEX}}.
QString fillTemplate(const QString& text, const TemplateValues& values, const TemplateLists& lists = {});

} // namespace boneless
