#include "app/editor/shell/export_bar.h"

#include "app/editor/document/document.h"
#include "app/editor/shell/export_actions.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/panel_html.h"

#include <QDir>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>

namespace boneless {
namespace {

QPushButton* newEngineButton(const Document& document, ExportActions& exports)
{
    QPushButton* button = newButton({"engines",
                                     {},
                                     ExportBar::tr("Tick each engine to export for. Several get a folder each. Any "
                                                   "engine has only the mesh, texture and shader code.")},
                                    nullptr);
    button->setMenu(new QMenu(button));
    for (const QString& title : engineTitles()) {
        const auto engine = static_cast<Engine>(button->menu()->actions().size());
        QAction* action = button->menu()->addAction(title, &exports,
                                                    [&exports, engine](bool on) { exports.chooseEngine(engine, on); });
        action->setObjectName(nameOf(engine));
        action->setCheckable(true);
    }
    const auto show = [&document, button] {
        const ExportSettings& output = document.project().output;
        QStringList chosen;
        for (QAction* action : button->menu()->actions()) {
            action->setChecked(std::ranges::count(output.engines, enumNamed<Engine>(action->objectName())) > 0);
            if (action->isChecked())
                chosen << action->text();
        }
        const bool isUnchosen = output.folder.isEmpty() && output.engines == ExportSettings().engines;
        button->setText(isUnchosen ? ExportBar::tr("Choose an engine")
                                   : chosen.mid(0, 2).join(", ") + (chosen.size() > 2 ? ", …" : ""));
    };
    QObject::connect(&document, &Document::changed, button, show);
    QObject::connect(button->menu(), &QMenu::triggered, button, show);
    button->setMinimumWidth(0);
    return button;
}

} // namespace

ExportBar::ExportBar(const Document& document, ExportActions& exports)
{
    setObjectName("exportBar");
    setStyleSheet("#exportBar { border-top: 1px solid palette(base) }"
                  "#exportNow { background: palette(highlight); color: white; font-weight: bold; padding: 4px 18px }");
    QPushButton* folder = newButton({"exportFolder", {}, {}}, [&exports] { exports.chooseFolderAndExport(); });
    folder->setMinimumWidth(0);
    auto* state = new QLabel;
    state->setObjectName("exportState");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 6, 4);
    row->addWidget(newEngineButton(document, exports));
    row->addWidget(folder);
    row->addStretch();
    row->addWidget(state);
    row->addWidget(newButton({"exportNow", tr("Export"), tr("Write the files for the game (Ctrl+E).")}, [&exports] {
        commitTyping();
        exports.exportAgain();
    }));
    connect(&exports, &ExportActions::stateChanged, this, [&document, &exports, folder, state] {
        const QString path = QDir::toNativeSeparators(document.project().output.folder);
        folder->setText(path.isEmpty()
                            ? tr("Choose a folder…")
                            : folder->fontMetrics().elidedText(path, Qt::ElideLeft, 200).replace(u'&', "&&"));
        folder->setToolTip("<p>" + tr("Export to another folder.") + "<p>" + path.toHtmlEscaped());
        const auto index = static_cast<std::size_t>(exports.state());
        state->setText(std::array{tr("Not exported yet"), tr("Exporting…"), tr("Up to date"),
                                  tr("Changed since the export")}[index]);
        state->setStyleSheet(fill("color: %1", std::array{plainColor, plainColor, successColor, warningColor}[index]));
    });
}

} // namespace boneless
