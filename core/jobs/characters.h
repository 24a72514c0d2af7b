#pragma once

#include "core/import/combine/cast.h"
#include "core/jobs/jobs.h"

/// The characters that share one motion texture. The first has the clips, and its project may list the others.
namespace boneless {

struct Character {
    /// The model or project that the user named, by which errors name it too.
    QString path;
    Project project;
    ImportedSource imported;
};

/// However the path is spelt.
bool listsCharacter(const Project& first, const QString& path);

/// Opens one of `first.sharesMotionWith`. A model, which has no settings of its own, takes the first's scale, up axis,
/// LODs, capsules and bone sockets.
Project openCharacter(const Project& first, const QString& path, Warnings& warnings);

/// How to read the model of a character other than the first.
ImportSettings importOfCharacter(const Project& first, const Project& character);

/// Reads with those settings. A failure names the project as well as its model.
Character readCharacter(const Project& first, const QString& path, const Project& project, Progress& progress);

/// Throws, naming the character at fault, unless they can all share the first's motion.
Cast castOf(std::span<const Character> characters);

/// For a character whose parts or zones cannot play from the shared texture.
Error ownTextureRefusal();

} // namespace boneless
