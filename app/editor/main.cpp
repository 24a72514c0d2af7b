#include "app/editor/shell/main_window.h"
#include "app/editor/shell/preferences.h"
#include "app/editor/widgets/theme.h"
#include "core/base/language.h"
#include "core/base/platform/platform.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

namespace {

int runEditor(int argc, char** argv)
{
    using namespace boneless;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Boneless");
    QApplication::setApplicationName("Boneless");
    QApplication::setApplicationVersion(BONELESS_VERSION);

    QApplication::setDesktopFileName("boneless");
    QApplication::setWindowIcon(iconNamed("boneless"));
    installLanguage(QStringList{preferredLanguage()} + QLocale::system().uiLanguages());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A model or a project to open"), "[FILE]");
    parser.process(application);

    applyTheme();
    MainWindow window;
    window.show();
    window.offerRecovery();
    const QFileInfo file(parser.positionalArguments().value(0));
    const QStringList recovered{window.document().path(), window.document().project().import.model};
    if (!file.filePath().isEmpty() && !recovered.contains(file.absoluteFilePath()))
        window.open(file.filePath());
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    boneless::platform::runAndExit(runEditor, argc, argv);
}
