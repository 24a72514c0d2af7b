#pragma once

#include "core/base/progress.h"
#include "core/motion/source.h"

namespace boneless {

/// Reads any kind of USD file through OpenUSD, in a Python of its own. Nothing if no Python has OpenUSD.
std::optional<Source> readWithOpenUsd(const QString& path, Progress& progress);

/// Says how to get it.
Error openUsdIsMissing();

} // namespace boneless
