#include "core/base/platform/platform.h"

#ifdef Q_OS_WIN

#include <QDir>
#include <QThread>
#include <QVersionNumber>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace boneless::platform {
namespace {

/// The form that may be longer than 260 characters.
std::wstring longPathOf(const QString& path)
{
    const QString whole = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (whole.startsWith(R"(\\)") ? R"(\\?\UNC)" + whole.mid(1) : R"(\\?\)" + whole).toStdWString();
}

} // namespace

void prepareConsole()
{
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0)
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool isStderrATerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0 &&
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void confineThisProcess(std::uint64_t memoryBytes)
{
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = memoryBytes;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

void runAndExit(int (*program)(int, char**), int argc, char** argv)
{
    // The console outlives this program, and its shell expects it as it was.
    const UINT codePage = GetConsoleOutputCP();
    const int code = program(argc, argv);
    std::fflush(nullptr);
    SetConsoleOutputCP(codePage);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(code));
    std::abort();
}

QStringList usualBlenders()
{
    const QDir foundation(qEnvironmentVariable("ProgramFiles") + "/Blender Foundation");
    QStringList folders = foundation.entryList({"Blender*"}, QDir::Dirs);
    std::ranges::sort(folders, std::greater(),
                      [](const QString& name) { return QVersionNumber::fromString(name.section(u' ', 1)); });
    QStringList programs;
    for (const QString& folder : folders)
        programs << foundation.filePath(folder + "/blender.exe");
    return programs << qEnvironmentVariable("ProgramFiles(x86)") + "/Steam/steamapps/common/Blender/blender.exe";
}

bool renameFile(const QString& from, const QString& to)
{
    // An engine that is importing the file, or a virus scanner, lets go of it soon.
    constexpr int tries = 20;
    constexpr unsigned long pauseMilliseconds = 100;
    for (int attempt = 0; attempt < tries; ++attempt) {
        if (MoveFileExW(longPathOf(from).c_str(), longPathOf(to).c_str(), 0) != 0)
            return true;
        if (GetLastError() != ERROR_SHARING_VIOLATION && GetLastError() != ERROR_ACCESS_DENIED)
            break;
        QThread::msleep(pauseMilliseconds);
    }
    return false;
}

} // namespace boneless::platform

#endif
