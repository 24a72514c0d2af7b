#pragma once

#include "core/base/progress.h"
#include "core/import/sampled/open_file.h"
#include "core/motion/source.h"

namespace boneless {

/// Takes the two files that usd_convert.py writes.
Source readUsdScene(const QByteArray& description, const std::shared_ptr<const OpenFile>& arrays, Progress& progress);

} // namespace boneless
