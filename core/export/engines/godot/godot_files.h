#pragma once

#include "core/export/engines/engines.h"

namespace boneless {

/// A file of a Godot export that the user or Godot goes on to edit.
struct Seed : TextFile {
    /// Playback depends on its values, so they are restored whatever the file now holds.
    bool isBinding = false;
};

/// The scene, the materials and the import options. None for another engine's export.
std::vector<Seed> godotSeeds(const ExportManifest& manifest);

/// Brings the folder's seeds from the `earlier` export, if there is one, to the `fresh` one. A value that the user has
/// changed stays, unless playback depends on it or it names one of the `obsolete` files. A material or scene that the
/// export no longer has is removed only if nobody has edited it.
SeedChanges godotSeedChanges(const QDir& folder, const ExportManifest* earlier, const ExportManifest& fresh,
                             const QStringList& obsolete);

} // namespace boneless
