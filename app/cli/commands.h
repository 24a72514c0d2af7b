#pragma once

#include "app/cli/invocation.h"
#include "core/base/progress.h"

namespace boneless {

/// Throws what it cannot carry on from.
ExitCode runCommand(const Invocation& invocation, Progress& progress);

} // namespace boneless
