#pragma once

#include "core/export/engines/engine_templates.h"

namespace boneless {

/// The add-on's runtime as one script that needs no other file, so that an export plays without the add-on.
QString godotRuntime(const EngineTemplates& templates);

/// The script that holds all the add-on's files, and writes them into the project.
QString godotInstaller(EngineTemplates templates);

} // namespace boneless
