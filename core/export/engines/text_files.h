#pragma once

#include "core/export/manifest/manifest_file.h"

namespace boneless {

struct TextFile {
    QString name;
    QString text;
};

/// The shaders, read-me and runtime of the manifest's engine, with the shader library first. Names from the model are
/// escaped for each kind of file.
std::vector<TextFile> engineTextFiles(const ExportManifest& manifest);

} // namespace boneless
