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

/// Where Blender's installers put it, newest first. They need not exist.
QStringList usualBlenders();

/// Renames a file. Where a file that another program has open cannot be renamed, it waits a moment for that program.
bool renameFile(const QString& from, const QString& to);

} // namespace boneless::platform
