#pragma once

#include <QString>

namespace boneless {

/// The folder of the samples that come with the program.
QString samplesFolder();

} // namespace boneless
