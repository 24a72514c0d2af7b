#pragma once

#include "core/bake/manifest.h"

namespace boneless {

enum class ShadingLanguage : std::uint8_t { Glsl, Hlsl };

/// shaders/lib for one bake, without what it does not use. Every name starts with `prefix` and an underscore.
QString shaderCode(const Manifest& manifest, ShadingLanguage language, const QString& prefix);

/// The block of that code that comes from the manifest: one statement an entry.
QStringList shaderConstants(const Manifest& manifest, ShadingLanguage language, const QString& prefix);

} // namespace boneless
