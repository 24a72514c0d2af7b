#pragma once

#include "core/export/exporter.h"

namespace boneless {

struct Destination {
    QString folder;
    /// Whether even a single engine's export goes to folder/NAME/ENGINE, as those of several always do.
    bool isNested = false;
    /// See ExportRequest for these two.
    bool force = false;
    bool guardsOtherModels = false;
};

/// Exports for all of the project's engines, or for none if one fails.
std::vector<WrittenExport> exportBake(const Project& project, const Bake& bake, const Destination& destination,
                                      Progress& progress);

/// The same for the bakes of bakeShared(). Each goes to folder/NAME/ENGINE, and their texture to `folder`.
std::vector<std::vector<WrittenExport>> exportShared(const Project& project, std::span<const Bake> bakes,
                                                     const QString& folder, bool force, Progress& progress);

/// Whether exporting to the project's folder again would change no file there. It exports to a temporary folder to see.
bool isExportCurrent(const Project& project, const Bake& bake, Progress& progress);

/// The project's clip numbers, brought up to date with what was written.
ClipNumbers numbersAfter(const Project& project, std::span<const WrittenExport> written);

/// Warns if the project alone would not give the clips the numbers that were written.
Warnings unheldNumberWarnings(const Project& project, const Bake& bake, std::span<const WrittenExport> written);

} // namespace boneless
