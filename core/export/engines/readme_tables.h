#pragma once

#include "core/export/manifest/manifest_file.h"

#include <QHash>

namespace boneless {

/// The rows of a read-me's tables in Markdown, by their {{KEY}}. Pivots and axes are in the engine's axes and unit.
QHash<QString, QString> readMeTables(const ExportManifest& manifest);

} // namespace boneless
