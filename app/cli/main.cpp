#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/base/platform/platform.h"

#include <QLocale>

namespace {

int runCommandLine(int argc, char** argv)
{
    using namespace boneless;
    const QStringList preferred = QLocale::system().uiLanguages();
    // Paths are UTF-8 whatever the locale, and Qt would otherwise say so on stderr.
    qputenv("LC_ALL", "C.UTF-8");
    const QCoreApplication application(argc, argv);
    platform::prepareConsole();
    installLanguage(preferred);
    try {
        ExitCode code = Done;
        if (const std::optional<Invocation> invocation = parseArguments(QCoreApplication::arguments())) {
            ConsoleProgress progress;
            withThreads(invocation->threads, [&] { code = runCommand(*invocation, progress); });
        }
        return code;
    } catch (const std::exception&) {
        const Error error = Error::current();
        printError(error);
        return error.kind() == Error::Kind::Usage ? WrongUsage : BadInput;
    }
}

} // namespace

int main(int argc, char** argv)
{
    boneless::platform::runAndExit(runCommandLine, argc, argv);
}
