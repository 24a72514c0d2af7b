#pragma once

#include "core/codegen/parts_code.h"

namespace boneless {

/// Unity's differs only in that a texture's row 0 is the image's last.
enum class ShadingLanguage : std::uint8_t { Glsl, Hlsl, UnityHlsl };

/// shaders/lib for one bake, without what it does not use. Every name starts with `prefix` and an underscore.
QString shaderCode(const Manifest& manifest, ShadingLanguage language, const QString& prefix);

/// The same code taken apart, for a host that has no place for global functions. The clip tables are inside the one
/// function that reads them.
struct ShaderPieces {
    QString defines;
    QString types;
    QString functions;
};
ShaderPieces shaderPieces(const Manifest& manifest, ShadingLanguage language, const QString& prefix);

/// Bakes whose shared code is the same are of one kind. All else about them is in the table.
struct SharedShader {
    /// An identifier.
    QString kind;
    std::vector<Vec4> table;
};
SharedShader sharedShaderOf(const Manifest& manifest);

/// The code of the bake's kind, with the posing pass. Its host defines bl_row(), bl_layout() and bl_posed_row().
QString sharedShaderCode(const Manifest& manifest, ShadingLanguage language);
ShaderPieces sharedShaderPieces(const Manifest& manifest, ShadingLanguage language);

/// What the bake uses, as the words that follow "#if" in shaders/.
Features featuresOf(const Manifest& manifest);

/// The block of that code that comes from the manifest: one statement an entry.
QStringList shaderConstants(const Manifest& manifest, ShadingLanguage language, const QString& prefix);

} // namespace boneless
