#pragma once

#include "app/cli/invocation.h"

namespace boneless {

/// Bakes the inputs side by side, and reports them in order. One that fails does not stop the others, and one that is
/// up to date is skipped.
ExitCode runBake(const Invocation& invocation, Progress& progress);

} // namespace boneless
