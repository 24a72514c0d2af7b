#pragma once

#include "core/bake/bake.h"
#include "core/export/manifest/manifest_file.h"

namespace boneless {

struct ExportRequest {
    QString folder;
    Engine engine = Engine::Generic;
    Compression compression = Compression::Fast;
    bool bytesInExr = false;
    /// Allows replacing files that no earlier export lists. Never the source's own.
    bool force = false;
    bool alwaysGlb = false;
    /// A clip takes its number from the project's `numbers`; failing that from the export that is replaced; and
    /// failing that from `otherNumbers`, which are those of other engines' exports.
    ClipNumbers numbers{};
    ClipNumbers otherNumbers{};
    /// Where this export has been until now, if not in `folder`. It moves from there, with the user's edits.
    QString formerFolder{};
    /// Whether the export of another model is replaced only with `force`. If not, that gives a warning.
    bool guardsOtherModels = false;
};

struct WrittenExport {
    QString folder;
    ExportManifest manifest;
    Warnings warnings;
};

/// As much of an export's manifest as its text files need, without writing anything.
ExportManifest outlineExport(const Bake& bake, Engine engine, bool bytesInExr);

/// Writes or replaces an export for each request. If this throws, all their folders are as they were.
std::vector<WrittenExport> writeExports(const Bake& bake, std::span<const ExportRequest> requests, Progress& progress);

struct CharacterExports {
    const Bake* bake = nullptr;
    /// Their folders are `folder`/NAME/ENGINE, and none has a former one.
    std::vector<ExportRequest> requests;
};

/// The same for bakes that have the same texels, which are written once, into `folder`, as the first request asks.
std::vector<std::vector<WrittenExport>> writeSharedExports(std::span<const CharacterExports> characters,
                                                           const QString& folder, Progress& progress);

} // namespace boneless
