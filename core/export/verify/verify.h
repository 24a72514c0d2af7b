#pragma once

#include "core/base/error.h"

#include <vector>

namespace boneless {

struct Fault {
    /// A fixed word for programs, such as "texture_resized".
    QString code;
    /// Names the file, what happened to it and what to do.
    Error error;
};

struct Verdict {
    std::vector<Fault> faults;
    /// What could not be checked.
    Warnings warnings;
};

/// Checks that an export still plays as it was baked. Throws only if it has no readable manifest.
Verdict verifyExport(const QString& path);

} // namespace boneless
