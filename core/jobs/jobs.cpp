#include "core/jobs/jobs.h"

#include "core/bake/budget_search.h"
#include "core/export/export_folder.h"
#include "core/export/obj_file.h"
#include "core/project/project_file.h"

#include <QDir>

namespace boneless {
namespace {

const BakedClip& findBakedClip(const Manifest& manifest, const QString& wanted)
{
    const std::vector<BakedClip>& clips = manifest.clips;
    if (const auto named = std::ranges::find(clips, wanted, &BakedClip::name); named != clips.end() || wanted.isEmpty())
        return wanted.isEmpty() ? clips.front() : *named;
    bool isNumber = false;
    const int number = wanted.toInt(&isNumber);
    if (const auto numbered = std::ranges::find(clips, number, &BakedClip::number); isNumber && numbered != clips.end())
        return *numbered;
    if (isNumber && number >= 0 && std::cmp_less(number, clips.size()))
        return clips[number];

    QStringList names;
    for (const BakedClip& clip : clips)
        names << clip.name;
    throw Error(fill(Tr::tr("It has no clip \"%1\"."), wanted),
                fill(Tr::tr("Choose among %1."), quotedList(names, 12)));
}

} // namespace

Project openProject(const QString& path, Warnings& warnings)
{
    if (isProjectFile(path))
        return loadProject(path, warnings);
    Project project;
    project.import.model = path;
    return project;
}

Scene prepareScene(const Project& project, const ImportedSource& imported)
{
    return namingFile(project.import.model, [&] { return Scene::prepare(imported.source, project.bake); });
}

Bake bakeProject(const Project& project, const ImportedSource& imported, Progress& progress)
{
    const bool searches = project.bake.mode == Mode::Auto && project.bake.maxError;
    return namingFile(project.import.model, [&] {
        return (searches ? bakeWithinBudget : bakeScene)(prepareScene(project, imported), project.assetName(),
                                                         progress);
    });
}

std::vector<WrittenExport> exportBake(const Project& project, const Bake& bake, const QString& folder, bool nested,
                                      bool force, Progress& progress)
{
    const ExportSettings& settings = project.output;
    std::vector<WrittenExport> written;
    for (const Engine engine : settings.engines) {
        const QString target = nested || settings.engines.size() > 1
                                   ? QDir(folder).filePath(bake.manifest.name + u'/' + nameOf(engine))
                                   : folder;
        const ExportRequest request{target, engine, settings.compression, settings.bytesInExr, force};
        written.push_back({target, namingFile(target, [&] { return writeExport(bake, request, progress); })});
    }
    return written;
}

QByteArray poseOfSource(Project project, const ImportedSource& imported, const QString& clip, double seconds)
{
    if (!clip.isEmpty())
        project.bake.clips = {clip};
    const Scene scene = prepareScene(project, imported);
    const Model& model = *scene.model;
    return namingFile(project.import.model, [&] {
        return formatPoseAsObj(model.bound().mesh, model.poseAt({0, seconds}, Normals::Normal),
                               model.kinds().visibility);
    });
}

QByteArray poseOfExport(const QString& path, const QString& clip, double seconds)
{
    return namingFile(path, [&] {
        const ExportFolder folder(path);
        const Manifest& manifest = folder.manifest().bake;
        const BakedClip& baked = findBakedClip(manifest, clip);
        const Mesh mesh = folder.readMesh(0);
        const Texels texels = folder.readTexels();
        Pose pose;
        Player(manifest, mesh, texels)
            .pose(framesAt(baked, std::clamp(seconds, 0.0, baked.duration)), Normals::Normal, pose);
        return formatPoseAsObj(mesh, pose, manifest.hidesPieces);
    });
}

} // namespace boneless
