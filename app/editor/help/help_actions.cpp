#include "app/editor/help/help_actions.h"

#include "app/editor/help/manual_window.h"
#include "core/base/text.h"

#include <QMenu>
#include <QMessageBox>

namespace boneless {

void addHelpActions(QMenu& menu, QWidget& window)
{
    const auto addPage = [&](const char* id, const QString& text, const QKeySequence& keys, const char* link) {
        QAction* action = menu.addAction(text, keys, &window, [&window, link] {
            auto* manual = window.findChild<ManualWindow*>();
            (manual != nullptr ? manual : new ManualWindow(&window))->open(link);
        });
        action->setObjectName(id);
    };
    addPage("manual", Tr::tr("&Manual"), Qt::Key_F1, "README.md");
    addPage("manualOfKeys", Tr::tr("&Keys"), {}, "docs/editor.md#keys");
    menu.addSeparator();
    addPage("manualOfCrowds", Tr::tr("How to Bake a Crowd"), {}, "docs/tutorial-crowd.md");
    addPage("manualOfProps", Tr::tr("How to Animate a Prop"), {}, "docs/tutorial-prop.md");
    addPage("manualOfOutfits", Tr::tr("How to Dress a Figure"), {}, "docs/tutorial-outfit.md");
    addPage("manualOfTrees", Tr::tr("How to Put a Tree in the Wind"), {}, "docs/tutorial-tree.md");
    addPage("manualOfLiquids", Tr::tr("How to Play a Liquid"), {}, "docs/tutorial-liquid.md");
    menu.addSeparator();
    addPage("licences", Tr::tr("&Licences"), {}, "THIRD-PARTY.md");
    QAction* about = menu.addAction(Tr::tr("&About Boneless"), &window, [&window] {
        QMessageBox::about(
            &window, {},
            fill(Tr::tr("Boneless %1, with Qt %2.\nFree under the MIT licence."), BONELESS_VERSION, qVersion()));
    });
    about->setMenuRole(QAction::AboutRole);
}

} // namespace boneless
