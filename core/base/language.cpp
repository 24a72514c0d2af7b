#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace boneless {
namespace {

constexpr auto languageProperty = "bonelessLanguage";

QString matchFor(const QStringList& preferred)
{
    for (const QString& wanted : preferred) {
        const QLocale locale(wanted);
        for (const QString& language : languages()) {
            if (QLocale(language).language() == locale.language() && QLocale(language).script() == locale.script())
                return language;
        }
    }
    return languages().front();
}

} // namespace

QStringList languages()
{
    return {"en", "de", "ja", "ko", "zh_CN"};
}

void installLanguage(const QStringList& preferred)
{
    // Qt has taken up the user's locale, in which libraries would read and write a decimal comma.
    std::setlocale(LC_NUMERIC, "C");
    const QString language = matchFor(QStringList{qEnvironmentVariable("BONELESS_LANGUAGE")} + preferred);
    QCoreApplication::instance()->setProperty(languageProperty, language);
    if (language == languages().front())
        return;
    for (const QString& file : {":/translations/boneless_" + language,
                                QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

QString installedLanguage()
{
    return QCoreApplication::instance()->property(languageProperty).toString();
}

} // namespace boneless
