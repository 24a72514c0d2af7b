#pragma once

#include "core/codegen/shader_code.h"

namespace boneless {

/// What shaders/lib needs to know of one bake, in GLSL.
struct Constants {
    QStringList statements;
    /// For a shared shader: the rows that its statements read.
    std::vector<Vec4> table;
    /// The row at which the parts' numbers start.
    std::size_t valueRow = 0;
};

/// With every number written in.
Constants ownConstants(const Manifest& manifest, ShadingLanguage language);
/// With statements that hold only what fixes the kind. `partNumbers` is PartsCode::table.
Constants sharedConstants(const Manifest& manifest, std::span<const float> partNumbers);

} // namespace boneless
