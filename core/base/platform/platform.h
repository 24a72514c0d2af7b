#pragma once

#include <QStringList>

#include <cstdint>

/// All that Qt does not do alike on every system. Each system has a file beside this one.
namespace boneless::platform {

/// Makes the standard streams take UTF-8 and a terminal's codes, and leave line breaks alone.
void prepareConsole();
bool isStderrATerminal();

/// Past that many bytes, this process's allocations fail. A crash then ends it without a dialog or a dump.
void confineThisProcess(std::uint64_t memoryBytes);

/// Runs a program's work, and ends the process with its exit code. On Windows no static object is destroyed, because
/// MinGW's runtime would wait for ever for a lock that a thread held when the system stopped it.
[[noreturn]] void runAndExit(int (*program)(int, char**), int argc, char** argv);

/// Where Blender's installers put it, newest first. They need not exist.
QStringList usualBlenders();

/// Renames a file. Where a file that another program has open cannot be renamed, it waits a moment for that program.
bool renameFile(const QString& from, const QString& to);

} // namespace boneless::platform
