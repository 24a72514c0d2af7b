#include "core/base/platform/platform.h"

#ifdef Q_OS_UNIX

#include <QDir>

#include <sys/resource.h>
#include <unistd.h>

namespace boneless::platform {

void prepareConsole() {}

bool isStderrATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void confineThisProcess([[maybe_unused]] std::uint64_t memoryBytes)
{
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // They reserve terabytes of addresses.
    const rlimit memory{memoryBytes, memoryBytes};
    setrlimit(RLIMIT_AS, &memory);
#endif
    const rlimit noCoreDump{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreDump);
}

void runAndExit(int (*program)(int, char**), int argc, char** argv)
{
    std::exit(program(argc, argv));
}

QStringList usualBlenders()
{
#ifdef Q_OS_DARWIN
    const QString inApplications = "/Applications/Blender.app/Contents/MacOS/Blender";
    return {inApplications, QDir::homePath() + inApplications};
#else
    return {"/snap/bin/blender", QDir::homePath() + "/.steam/steam/steamapps/common/Blender/blender"};
#endif
}

bool renameFile(const QString& from, const QString& to)
{
    return QDir().rename(from, to);
}

} // namespace boneless::platform

#endif
