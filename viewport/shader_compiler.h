#pragma once

#include "core/bake/format/manifest.h"
#include "core/codegen/template.h"
#include "viewport/compat/rhi.h"

namespace boneless {

/// Compiles Vulkan-style GLSL for the system's graphics APIs. Slow, so for workers; results are cached by their text.
QShader compileShader(const QString& source, QShader::Stage stage);

/// A file in shaders/preview with the blocks that they all share, and for {{LIBRARY}} the manifest's code.
QString previewShaderSource(const QString& file, const Manifest* manifest = nullptr, const Features& own = {});

} // namespace boneless
