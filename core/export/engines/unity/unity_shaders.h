#pragma once

#include "core/export/engines/engine_templates.h"

namespace boneless {

/// The library and a lit shader under the asset's prefix, with its numbers written in. The library comes first.
std::vector<TextFile> ownUnityShaders(const EngineTemplates& common);

/// The shaders and the Sub Graph that all assets of this kind share, as the JSON that the package's Bundle.cs reads.
/// Its name follows from its text, so no two exports disagree about a file.
QString sharedUnityShaders(const EngineTemplates& common);

} // namespace boneless
