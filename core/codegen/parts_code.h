#pragma once

#include "core/bake/format/manifest.h"
#include "core/codegen/template.h"

namespace boneless {

/// How pivots, axes and drivers' values get into the code. A shared shader reads them from its table, as bl_value(N).
enum class PartNumbers : std::uint8_t { Literal, Shared };

/// The calls into shaders/lib that one rig makes, in GLSL.
struct PartsCode {
    /// By their {{KEY}} in shaders/lib.
    TemplateValues blocks;
    /// Unless they are literal.
    std::vector<float> table;
};

PartsCode partsCode(const Manifest& manifest, PartNumbers numbers);

/// Names and values of the constants for parts, parameters and part clips, without the prefix.
std::vector<std::pair<QString, QString>> partConstants(const Manifest& manifest);

Features partFeatures(const Rig& rig);

/// A distinct identifier for each of the things' names.
QStringList identifiersOf(const auto& things)
{
    QStringList identifiers;
    for (const auto& thing : things) {
        QString identifier = identifierFrom(thing.name);
        for (int number = 2; identifiers.contains(identifier); ++number)
            identifier = fill("%1_%2", identifierFrom(thing.name), number);
        identifiers << identifier;
    }
    return identifiers;
}

} // namespace boneless
