#pragma once

#include "core/base/progress.h"
#include "core/import/sampled/open_file.h"
#include "core/motion/source.h"

namespace boneless {

/// Alembic states no units or axes, so it counts as metres with Y up. The source goes on reading from the file.
Source readAlembic(std::shared_ptr<const OpenFile> file, Progress& progress);

} // namespace boneless
