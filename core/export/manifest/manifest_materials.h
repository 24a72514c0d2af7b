#pragma once

#include "core/base/json.h"
#include "core/export/manifest/engine_materials.h"

namespace boneless {

Json materialJson(const EngineMaterial& entry);

/// The pictures themselves are not read, so each map that it has is image 0.
EngineMaterial readMaterial(const JsonField& json);

} // namespace boneless
