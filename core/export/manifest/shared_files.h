#pragma once

#include "core/export/manifest/manifest_file.h"

namespace boneless {

/// From an export in FOLDER/NAME/ENGINE to FOLDER, where the files lie that several characters share.
inline constexpr QLatin1StringView toSharedFolder("../../");

/// The name of the shared file that a path from an export leads to. Empty for any other path.
inline QString sharedFileName(const QString& path)
{
    const QString name = path.mid(toSharedFolder.size());
    return path.startsWith(toSharedFolder) && isPlainFileName(name) ? name : QString();
}

} // namespace boneless
