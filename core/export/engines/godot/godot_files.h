#pragma once

#include "core/export/engines/text_files.h"

namespace boneless {

/// A file of a Godot export that the user or Godot goes on to edit.
struct Seed : TextFile {
    /// Playback depends on its values, so they are restored whatever the file now holds.
    bool isBinding = false;
};

/// The scene, the materials and the import options. None for another engine's export.
std::vector<Seed> godotSeeds(const ExportManifest& manifest);

} // namespace boneless
