#pragma once

#include "core/import/caches/cache_files.h"
#include "core/motion/source.h"

namespace boneless {

/// Gives the source's objects their share of a cache: by the file's own point order where it has one that fits, and
/// otherwise by matching the cache's first frame to the mesh. Throws if neither works.
void bindCache(Source& source, const PointCache& cache);

/// Replaces the source's clips by one that spans the cache. Nodes keep the motion of the first clip.
void setCacheClip(Source& source, const CacheFile& file);

} // namespace boneless
