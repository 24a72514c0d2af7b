#pragma once

#include "core/base/error.h"
#include "core/base/files_read.h"
#include "core/motion/point_cache.h"

namespace boneless {

struct CacheFile {
    PointCache cache;
    /// Samples a second.
    double sampleRate = 30;
    QString clipName;
    FilesRead files;
    Warnings warnings;
};

/// PC2 counts in frames, and has no rate of its own.
CacheFile readPc2(std::string_view bytes, double framesPerSecond);

/// MDD has times in seconds, which `framesPerSecond` overrides.
CacheFile readMdd(std::string_view bytes, std::optional<double> framesPerSecond);

/// By the file's suffix. `fallbackRate` serves where neither the user nor the file gives one.
CacheFile readCacheFile(const QString& path, std::optional<double> framesPerSecond, double fallbackRate);

} // namespace boneless
