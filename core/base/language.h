#pragma once

#include <QStringList>

namespace boneless {

/// As "de" or "zh_CN", with "en" first.
QStringList languages();

/// Translates all later messages into the language of $BONELESS_LANGUAGE, or else the first of `preferred` that there
/// is one for. Call once the application exists.
void installLanguage(const QStringList& preferred);
QString installedLanguage();

} // namespace boneless
