#pragma once

#include "core/bake/bake.h"
#include "core/export/manifest_file.h"

namespace boneless {

struct ExportRequest {
    QString folder;
    Engine engine = Engine::Generic;
    Compression compression = Compression::Fast;
    bool bytesInExr = false;
    /// Allows replacing files that no earlier export lists. Never the source's own.
    bool force = false;
    bool alwaysGlb = false;
};

struct WrittenExport {
    QString folder;
    ExportManifest manifest;
    Warnings warnings;
};

/// As much of an export's manifest as its text files need, without writing anything.
ExportManifest outlineExport(const Bake& bake, Engine engine, bool bytesInExr);

/// Writes or replaces an export. If this throws, the folder is as it was.
WrittenExport writeExport(const Bake& bake, const ExportRequest& request, Progress& progress);

} // namespace boneless
