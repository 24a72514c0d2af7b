#include "core/jobs/jobs.h"

#include "core/bake/bake_warnings.h"
#include "core/bake/modes/channels.h"
#include "core/bake/paint/paint_bake.h"
#include "core/bake/paint/part_clips.h"
#include "core/bake/search/budget_search.h"
#include "core/bake/tracks/sockets.h"
#include "core/export/meshes/skeletal_error.h"
#include "core/project/project_file.h"
#include "core/zones/zone_finder.h"

namespace boneless {
namespace {

Warnings refusalsToCome(const Scene& scene)
{
    try {
        for (const Socket& socket : scene.settings.sockets)
            SocketFollower(*scene.model, socket).at({});
        planChannels(scene, 0);
        return {};
    } catch (const Error& error) {
        return {error.asProblem("bake_will_fail")};
    }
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
    return namingFile(project.import.model,
                      [&] { return Scene::prepare(imported.source, project.bake, PaintNeeds::of(project)); });
}

Bake bakeMotion(const Project& project, const Scene& scene, Progress& progress)
{
    return namingFile(project.import.model, [&] {
        Bake bake = bakeAsSet(scene, project.assetName(), progress);
        if (traitsOf(bake.manifest.mode).keepsSkeleton)
            measureSkeletal(bake, progress);
        return bake;
    });
}

Bake bakePaint(Bake motion, const FittedProject& fitted, const Canvas& canvas, Progress& progress)
{
    motion.warnings << fitted.warnings << idlePaintWarnings(fitted.project);
    if (!fitted.project.hasPaint() && !replacesRig(motion.scene, fitted.project.rig))
        return motion;
    return namingFile(fitted.project.import.model,
                      [&] { return applyPaint(std::move(motion), fitted.project, canvas, progress); });
}

Bake bakeProject(const Project& project, const ImportedSource& imported, Progress& progress)
{
    Scene scene = prepareScene(project, imported);
    if (!project.dependsOnSurface()) {
        Bake bake = bakeMotion(project, scene, progress);
        bake.warnings << idlePaintWarnings(project);
        return bake;
    }
    const Canvas canvas(scene.model);
    const FittedProject fitted =
        namingFile(project.import.model, [&] { return fitProject(project, canvas, progress); });
    scene.settings = fitted.project.bake;
    return bakePaint(bakeMotion(fitted.project, scene, progress), fitted, canvas, progress);
}

Project settleProject(const Project& project, const ImportedSource& imported, bool findsZones, Warnings& warnings,
                      Progress& progress)
{
    const Scene scene = prepareScene(project, imported);
    warnings << refusalsToCome(scene);
    if (!project.dependsOnSurface() && !findsZones)
        return project;
    return namingFile(project.import.model, [&] {
        const Canvas canvas(scene.model);
        FittedProject fitted = fitProject(project, canvas, progress);
        validate(fitted.project.outfit);
        warnings << fitted.warnings;
        if (findsZones)
            fitted.project.outfit = findZones(canvas, fitted.project.outfit, progress);
        return fitted.project;
    });
}

} // namespace boneless
