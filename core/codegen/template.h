#pragma once

#include "core/base/enum_names.h"

#include <QHash>

namespace boneless {

using TemplateValues = QHash<QString, QString>;
using TemplateLists = QHash<QString, QList<TemplateValues>>;
/// Every word that may follow "#if", and whether it holds.
using Features = QHash<QString, bool>;

/// Declares the upper-case name of each of an enum's values, of which only `chosen` holds.
template <NamedEnum Enum>
void addChoice(Features& features, Enum chosen)
{
    for (const QString& name : allNames<Enum>())
        features[name.toUpper()] = name == nameOf(chosen);
}

/// Resolves lines of the forms "#if FEATURE", "#if !FEATURE", "#elif FEATURE", "#else" and "#endif". They may follow
/// "// ", which keeps a script valid as it stands. A directive that is meant for the language's own preprocessor is
/// indented, and so left alone. With `only`, just the lines under that feature are kept. Throws on an unknown feature.
QString selectFeatures(const QString& text, const Features& features, const QString& only = {});

/// Replaces each {{KEY}} in one pass, so that a value is never searched for keys. Values must already be escaped. The
/// lines between "#each LIST" and "#end" come once for each of that list's items, with its values and its {{INDEX}}.
/// Throws on an unknown key or list.
QString fillTemplate(const QString& text, const TemplateValues& values, const TemplateLists& lists = {});

} // namespace boneless
