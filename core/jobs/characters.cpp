#include "core/jobs/characters.h"

#include "core/project/project_file.h"

#include <QDir>

namespace boneless {

bool listsCharacter(const Project& first, const QString& path)
{
    const auto placeOf = [](const QString& file) { return QDir::cleanPath(QFileInfo(file).absoluteFilePath()); };
    return std::ranges::count(first.sharesMotionWith, placeOf(path), placeOf) > 0;
}

Project openCharacter(const Project& first, const QString& path, Warnings& warnings)
{
    Project project = openProject(path, warnings);
    if (isProjectFile(path))
        return project;
    project.import.scale = first.import.scale;
    project.import.up = first.import.up;
    project.bake.lods = first.bake.lods;
    project.bake.capsules = first.bake.capsules;
    std::ranges::copy_if(first.bake.sockets, std::back_inserter(project.bake.sockets),
                         [](const Socket& socket) { return socket.kind == Socket::Kind::Bone; });
    return project;
}

ImportSettings importOfCharacter(const Project& first, const Project& character)
{
    ImportSettings settings = character.import;
    settings.clipFiles.removeIf([&](const QString& file) { return first.import.clipFiles.contains(file); });
    settings.blender = first.import.blender;
    settings.revision = first.import.revision;
    return settings;
}

Character readCharacter(const Project& first, const QString& path, const Project& project, Progress& progress)
{
    try {
        return {path, project, importSource(importOfCharacter(first, project), progress)};
    } catch (const Error& error) {
        throw isProjectFile(path) ? Error(error.message(), {}, path, error.kind()) : error;
    }
}

Error ownTextureRefusal()
{
    return Error(Tr::tr("Its paint needs a texture of its own."), Tr::tr("Bake it apart."));
}

Cast castOf(std::span<const Character> characters)
{
    const Project& first = characters.front().project;
    if (first.bake.mode != Mode::Auto && !hasLayout<TransformLayout>(first.bake.mode))
        throw Error(fill(Tr::tr("The %1 mode stores no bones, so other meshes cannot share its motion."),
                         nameOf(first.bake.mode)),
                    Tr::tr("Choose the skin mode, or bake the characters apart."), first.import.model);
    Cast cast = namingFile(first.import.model, [&] { return Cast(characters.front().imported.source); });
    QSet<QString> names;
    for (const auto& [path, project, imported] : characters) {
        if (!project.rig.parts.empty())
            throw ownTextureRefusal().about(path);
        // The names become folders, which some systems do not tell apart by case.
        if (const QString name = project.assetName().toLower(); claimUniqueName(name, names) != name)
            throw Error(fill(Tr::tr("Another character is also named \"%1\"."), project.assetName()),
                        Tr::tr("Rename a model's file. In a project, set Name in the Bake panel, or use --name."),
                        path);
        if (&project == &first)
            continue;
        if (!project.sharesMotionWith.isEmpty())
            throw Error(Tr::tr("Its project shares its motion with characters of its own."),
                        Tr::tr("List all the characters in the first one's project alone."), path);
        namingFile(path, [&] { cast.add(imported.source); });
    }
    return cast;
}

} // namespace boneless
