#pragma once

#include "core/import/alembic/ogawa.h"
#include "core/import/sampled/sampled_scene.h"

namespace boneless {

/// A polygon mesh, a subdivision cage or points. Its face sets become the scene's materials.
SampledShape alembicShape(const std::shared_ptr<const ogawa::Archive>& archive, const ogawa::Node& node, bool isPoints,
                          SampledScene& scene);

} // namespace boneless
