#include "app/editor/main_window.h"
#include "app/editor/theme.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using namespace boneless;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Boneless");
    QApplication::setApplicationName("Boneless");
    QApplication::setApplicationVersion(BONELESS_VERSION);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A model or a project to open"), "[FILE]");
    parser.process(application);

    applyTheme();
    MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.open(parser.positionalArguments().constFirst());
    return QApplication::exec();
}
