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

/// The same for each of a project's bakes. Several are those of bakeShared(): each goes to folder/NAME/ENGINE, and
/// their texture to the folder itself.
std::vector<std::vector<WrittenExport>> exportBakes(const Project& project, std::span<const Bake* const> bakes,
                                                    Destination destination, Progress& progress);

/// Whether exporting to the project's folder again would change no file there. It exports to a temporary folder to see.
bool isExportCurrent(const Project& project, std::span<const Bake* const> bakes, Progress& progress);

/// The project's clip numbers, brought up to date with what was written.
ClipNumbers numbersAfter(const Project& project, std::span<const WrittenExport> written);

/// Warns if the project alone would not give the clips the numbers that were written.
Warnings unheldNumberWarnings(const Project& project, const Bake& bake, std::span<const WrittenExport> written);

} // namespace boneless
