#pragma once

#include "core/export/manifest_file.h"

namespace boneless {

struct TextFile {
    QString name;
    QString text;
    /// The engine or the user goes on to edit it, so it is written only where it is missing, and never deleted.
    bool isSeed = false;
};

/// The shaders, read-me and runtime of the manifest's engine, with the shader library first. Names from the model are
/// escaped for each kind of file.
std::vector<TextFile> engineTextFiles(const ExportManifest& manifest);

} // namespace boneless
