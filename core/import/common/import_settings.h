#pragma once

#include "core/base/enum_names.h"

#include <array>

namespace boneless {

enum class UpAxis : std::uint8_t { Y, Z };

constexpr auto spellings(UpAxis /*unused*/)
{
    return std::array{"y", "z"};
}

/// How a model follows the particles of another file.
enum class ParticleBinding : std::uint8_t {
    /// Copies for a table. Otherwise islands, or vertices if the model is one piece.
    Auto,
    /// Each particle carries a copy of the model.
    Copies,
    /// Each vertex follows its nearest particle.
    Vertices,
    /// Each island follows the particle nearest to its centre.
    Islands,
};

constexpr auto spellings(ParticleBinding /*unused*/)
{
    return std::array{"auto", "copies", "vertices", "islands"};
}

/// Which files make up a Source, and how they are read. Paths are as the file system takes them.
struct ImportSettings {
    QString model;
    /// A PC2 or MDD file, or one file of an OBJ sequence.
    QString cache;
    /// For caches, OBJ sequences and particle tables. Unset: what the file says, or 30.
    std::optional<double> sourceFps;
    /// Whether a numbered OBJ file brings its neighbours along as frames.
    bool sequence = true;
    /// Further models on the same skeleton, whose objects are added to the model's.
    QStringList garmentFiles;
    QStringList clipFiles;
    QString particles;
    ParticleBinding binding = ParticleBinding::Auto;
    /// The objects to keep. Empty keeps all.
    QStringList meshes;
    /// On top of the file's own units.
    double scale = 1;
    /// Replaces the file's own up axis.
    std::optional<UpAxis> up;
    /// Whether the model's own clips play together as one.
    bool mergesClips = false;
    /// The Blender program. Empty: $BONELESS_BLENDER, or else the one on PATH. Never stored in a project.
    QString blender;
    /// Counts the editor's reloads, so that undo can bring back the model as it was. Never stored in a project.
    int revision = 0;

    bool operator==(const ImportSettings&) const = default;
};

inline constexpr double defaultFramesPerSecond = 30;

} // namespace boneless
