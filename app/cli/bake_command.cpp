#include "app/cli/bake_command.h"

#include "app/cli/bake_jobs.h"
#include "app/cli/console.h"
#include "app/cli/reports.h"
#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/export/folder/export_folder.h"
#include "core/jobs/sharing.h"

#include <QDir>

namespace boneless {
namespace {

QString folderFor(const Project& project, const Invocation& invocation)
{
    const QString& folder = invocation.out.isEmpty() ? project.output.folder : invocation.out;
    return folder.isEmpty() ? project.assetName() + "_export" : folder;
}

/// `project` is the one whose export settings were used.
BakeRecord recordOf(const Job& job, const Project& project, Bake bake, std::span<const WrittenExport> exports)
{
    bake.warnings = job.input.warnings + bake.warnings;
    for (const WrittenExport& written : exports)
        bake.warnings << written.warnings;
    bake.warnings << unheldNumberWarnings(project, bake, exports);
    dropRepeats(bake.warnings);

    BakeRecord record{bakeJson(bake, exports).trimmed(),
                      bakeText(bake, exports).trimmed(),
                      textsOf(bake.warnings),
                      bake.missesTolerance() || bake.exceedsReads(),
                      QStringList{job.path} + bake.scene.model->source().files.paths(),
                      {},
                      {}};
    record.sources.removeDuplicates();
    for (const WrittenExport& written : exports) {
        record.manifests << QDir(written.folder).filePath(bake.manifest.name + manifestSuffix);
        record.outputs << pathsOfExport(written.folder, written.manifest);
    }
    return record;
}

/// The first job's model has been read.
std::vector<Bake> bakesOf(std::span<const Job> jobs, bool findsZones, Progress& progress)
{
    const Input& first = jobs.front().input;
    std::vector<Bake> bakes;
    if (jobs.size() == 1) {
        bakes.push_back(bakeProject(first.project, first.imported, progress));
        return bakes;
    }
    std::vector<Character> characters{{jobs.front().path, first.project, first.imported}};
    for (const Job& job : jobs.subspan(1))
        characters.push_back(readCharacter(first.project, job.path, job.input.project, progress));
    return bakeShared(characters, findsZones, progress);
}

void bakeAndExport(std::span<Job> jobs, const Invocation& invocation, Progress& progress)
{
    // Flags about clips are for the first character, whose clips all play.
    readModel(jobs.front().path, invocation, jobs.front().input, progress);
    const Project& first = jobs.front().input.project;
    std::vector<Bake> bakes = bakesOf(jobs, invocation.findsZones, progress);
    std::vector<const Bake*> exported(bakes.size());
    std::ranges::transform(bakes, exported.begin(), [](const Bake& bake) { return &bake; });
    const bool isNested = invocation.inputs.size() > 1 && !invocation.out.isEmpty();
    const auto exports =
        exportBakes(first, exported, {folderFor(first, invocation), isNested, invocation.force}, progress);
    for (std::size_t index = 0; index < jobs.size(); ++index)
        jobs[index].record = recordOf(jobs[index], first, std::move(bakes[index]), exports[index]);
}

/// Several jobs share their motion, and are skipped only together.
void bakeUnlessUpToDate(std::span<Job> jobs, const Invocation& invocation, Progress& progress)
{
    QStringList company{invocation.inputs.size() > 1 ? "nested" : "alone"};
    std::ranges::transform(jobs, std::back_inserter(company), &Job::path);
    std::vector<BakeStamp> stamps;
    bool isUpToDate = !invocation.force;
    for (Job& job : jobs) {
        stamps.emplace_back(invocation.flags + QStringList{job.path, installedLanguage()} + company);
        const std::optional<BakeRecord> earlier = isUpToDate ? stamps.back().upToDate() : std::nullopt;
        isUpToDate = earlier.has_value();
        if (earlier) {
            job.record = *earlier;
            job.record.json = skippedJson(earlier->json);
            job.record.text += "\n  " + Tr::tr("Nothing has changed, so it was skipped.");
        }
    }
    if (isUpToDate)
        return;
    bakeAndExport(jobs, invocation, progress);
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        stamps[index].keep(jobs[index].record);
        jobs[index].input = {};
    }
}

QString forMake(QStringList paths)
{
    paths.removeDuplicates();
    for (QString& path : paths)
        path = oneLine(path).replace(u'$', "$$").replace(u' ', "\\ ").replace(u'#', "\\#").replace(u':', "\\:");
    return paths.join(u' ');
}

ExitCode report(const std::vector<JobGroup>& groups, const Invocation& invocation)
{
    QStringList results;
    QStringList sources;
    QStringList manifests;
    QStringList outputs;
    bool missesBudget = false;
    for (const JobGroup& group : groups) {
        if (group.failure) {
            printError(*group.failure);
            continue;
        }
        for (const Job& job : group.jobs) {
            printWarnings(job.path, job.record.warnings);
            results << (invocation.json ? job.record.json : job.record.text);
            sources << job.record.sources;
            manifests << job.record.manifests;
            outputs << job.record.outputs;
            missesBudget = missesBudget || job.record.missesBudget;
        }
    }
    if (invocation.json && (groups.size() > 1 || results.size() > 1))
        printResult("[\n" + results.join(",\n") + "\n]");
    else if (!results.isEmpty())
        printResult(results.join("\n\n"));
    if (std::ranges::any_of(groups, [](const JobGroup& group) { return group.failure.has_value(); }))
        return BadInput;
    if (!invocation.depfile.isEmpty())
        writeOwnFile(invocation.depfile, (forMake(manifests) + ": " + forMake(sources) + u'\n').toUtf8(),
                     sources + outputs);
    return missesBudget ? CheckMissed : Done;
}

} // namespace

ExitCode runBake(const Invocation& invocation, Progress& progress)
{
    std::vector<JobGroup> groups = openJobs(invocation);
    // Groups that write to one folder take turns in it. Under --out, a model alone has a folder of its own.
    std::map<QString, std::vector<JobGroup*>> byFolder;
    for (JobGroup& group : groups) {
        const Project& first = group.jobs.front().input.project;
        const bool isApart = !invocation.out.isEmpty() && group.jobs.size() == 1;
        byFolder[isApart ? first.assetName() : QDir(folderFor(first, invocation)).absolutePath()].push_back(&group);
    }
    parallelJobs(byFolder.size(), [&](std::size_t folder) {
        for (JobGroup* group : std::next(byFolder.begin(), folder)->second)
            group->attempt([&] { bakeUnlessUpToDate(group->jobs, invocation, progress); });
    });
    BakeStamp::dropOldOnes();
    return report(groups, invocation);
}

} // namespace boneless
