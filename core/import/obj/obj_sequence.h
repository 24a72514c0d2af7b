#pragma once

#include "core/base/progress.h"
#include "core/import/caches/cache_files.h"

namespace boneless {

/// The first frame's file, if `path` is a folder that holds an OBJ sequence or a pattern such as "cloth_####.obj".
std::optional<QString> firstFileOfSequence(const QString& path);

/// Whether the file has neighbours whose numbers read as frames, rather than as a few unrelated models.
bool startsSequence(const QString& path, Warnings& warnings);

/// Reads every file that is named like `path` but for its number.
CacheFile readObjSequence(const QString& path, double framesPerSecond, Progress& progress);

} // namespace boneless
