#pragma once

#include "core/export/engines/godot/godot_files.h"

#include <QDir>

namespace boneless {

/// What an export changes among the files that the user and Godot edit.
struct SeedChanges {
    std::vector<TextFile> written;
    QStringList removed;
};

/// Brings the folder's seeds from the `earlier` export, if there is one, to the `fresh` one. A value that the user has
/// changed stays, unless playback depends on it or it names one of the `obsolete` files. A material or scene that the
/// export no longer has is removed only if nobody has edited it.
SeedChanges seedChanges(const QDir& folder, const ExportManifest* earlier, const ExportManifest& fresh,
                        const QStringList& obsolete);

} // namespace boneless
