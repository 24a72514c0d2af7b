#include "app/editor/shell/preferences.h"

#include "core/base/language.h"
#include "viewport/viewport_widget.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace boneless {
namespace {

constexpr auto languageSetting = "language";
constexpr auto navigationSetting = "navigation";

void addChoices(QMenu& menu, const QStringList& labels, qsizetype chosen, const std::function<void(int)>& choose)
{
    auto* group = new QActionGroup(&menu);
    for (int index = 0; index < labels.size(); ++index) {
        QAction* action = group->addAction(menu.addAction(labels[index], &menu, [choose, index] { choose(index); }));
        action->setCheckable(true);
        action->setChecked(index == chosen);
    }
}

} // namespace

QString preferredLanguage()
{
    return QSettings().value(languageSetting).toString();
}

void addPreferences(QMenu& menu, ViewportWidget& viewport)
{
    const int navigation =
        std::clamp(QSettings().value(navigationSetting).toInt(), 0, static_cast<int>(Navigation::Maya));
    viewport.setNavigation(static_cast<Navigation>(navigation));
    QMenu* presets = menu.addMenu(Tr::tr("Navigation"));
    presets->setObjectName("navigation");
    addChoices(*presets, {Tr::tr("Blender and Maya"), "Blender", "Maya"}, navigation, [&viewport](int index) {
        QSettings().setValue(navigationSetting, index);
        viewport.setNavigation(static_cast<Navigation>(index));
    });

    const QStringList codes = QStringList{QString()} + languages();
    addChoices(*menu.addMenu(Tr::tr("Language")),
               {Tr::tr("As the System"), "English", "Deutsch", "日本語", "한국어", "简体中文"},
               codes.indexOf(preferredLanguage()), [codes, &viewport](int index) {
                   QSettings().setValue(languageSetting, codes[index]);
                   QMessageBox::information(viewport.window(), {},
                                            Tr::tr("The language changes when Boneless next starts."));
               });
}

} // namespace boneless
