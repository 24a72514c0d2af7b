#include "app/cli/commands.h"

#include "app/cli/bake_command.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/reports.h"
#include "core/export/folder/export_folder.h"
#include "core/jobs/characters.h"
#include "core/jobs/pivot_import.h"
#include "core/project/project_file.h"

#include <QDir>

namespace boneless {
namespace {

Input readInput(const QString& path, const Invocation& invocation, Progress& progress)
{
    Input input = openInput(path, invocation);
    readModel(path, invocation, input, progress);
    return input;
}

ExitCode runInfo(const Invocation& invocation, Progress& progress)
{
    const QString& path = invocation.inputs.front();
    const Input input = readInput(path, invocation, progress);
    InfoReport report{path,
                      input.imported.objectNames,
                      prepareScene(input.project, input.imported),
                      {},
                      input.warnings + input.imported.source->warnings,
                      input.project};
    report.costs = estimateCosts(report.scene, progress);
    report.automatic = automaticBake(report.scene, progress);
    printWarnings(path, textsOf(report.warnings));
    printResult(invocation.json ? infoJson(report) : infoText(report));
    return Done;
}

/// Lists the paths after the first in its project. Throws if any listed character cannot share its motion.
void listCharacters(const QStringList& paths, Input& input, Progress& progress)
{
    Project& first = input.project;
    for (const QString& path : paths.mid(1)) {
        if (!listsCharacter(first, path))
            first.sharesMotionWith << path;
    }
    std::vector<Character> characters{{paths.front(), first, input.imported}};
    for (const QString& path : first.sharesMotionWith)
        characters.push_back(readCharacter(first, path, openCharacter(first, path, input.warnings), progress));
    castOf(characters);
}

ExitCode runNew(const Invocation& invocation, Progress& progress)
{
    if (!isProjectFile(invocation.out))
        throw Error::usage(Tr::tr("--out: a project's name must end in .boneless."));
    Input input = readInput(invocation.inputs.front(), invocation, progress);
    if (!invocation.pivotFiles.isEmpty()) {
        if (!input.project.rig.parts.empty())
            throw Error(Tr::tr("The project already has parts."), Tr::tr("Give --pivots-from with the model itself."),
                        invocation.inputs.front());
        const Canvas canvas(prepareScene(input.project, input.imported).model);
        const Rig read = readPivotPainter(canvas, invocation.pivotFiles);
        std::tie(input.project.rig.parts, input.project.rig.faceParts) = std::tie(read.parts, read.faceParts);
        input.project.surface = canvas.surface();
    }
    if (invocation.inputs.size() > 1 || !input.project.sharesMotionWith.isEmpty())
        listCharacters(invocation.inputs, input, progress);
    if (QFileInfo::exists(invocation.out) && !invocation.force)
        throw Error(Tr::tr("The project already exists."), Tr::tr("Choose another name, or replace it with --force."),
                    invocation.out);
    printWarnings(invocation.inputs.front(), textsOf(input.warnings + input.imported.source->warnings));
    writeOwnFile(invocation.out, formatProject(input.project, QFileInfo(invocation.out).path()),
                 input.project.sharesMotionWith);
    printResult(oneLine(invocation.out));
    return Done;
}

ExitCode runPose(const Invocation& invocation, Progress& progress)
{
    const QString& path = invocation.inputs.front();
    if (ExportFolder::isAt(path)) {
        const QByteArray pose = poseOfExport(path, invocation.pose);
        if (!invocation.overrides.empty() || !invocation.clipOverrides.empty() || invocation.findsZones)
            printWarnings(path,
                          {Tr::tr("An export is posed as it was baked, so the flags for baking have no effect.")});
        const ExportFolder folder(path);
        writeOwnFile(invocation.out, pose, pathsOfExport(folder.pathOf("."), folder.manifest()) << path);
        return Done;
    }
    Input input = readInput(path, invocation, progress);
    const QByteArray pose = poseOfSource(input.project, input.imported, invocation.pose, input.warnings);
    printWarnings(path, textsOf(input.warnings + input.imported.source->warnings));
    writeOwnFile(invocation.out, pose, input.imported.source->files.paths() + QStringList{path});
    return Done;
}

ExitCode runVerify(const Invocation& invocation)
{
    const Verdict verdict = verifyExport(invocation.inputs.front());
    printWarnings(invocation.inputs.front(), textsOf(verdict.warnings));
    printResult(invocation.json ? verdictJson(verdict) : verdictText(verdict));
    return verdict.faults.empty() ? Done : CheckMissed;
}

} // namespace

ExitCode runCommand(const Invocation& invocation, Progress& progress)
{
    switch (invocation.command) {
    case Command::Info:
        return runInfo(invocation, progress);
    case Command::New:
        return runNew(invocation, progress);
    case Command::Bake:
        return runBake(invocation, progress);
    case Command::Pose:
        return runPose(invocation, progress);
    case Command::Verify:
        break;
    }
    return runVerify(invocation);
}

} // namespace boneless
