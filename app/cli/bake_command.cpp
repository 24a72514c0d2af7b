#include "app/cli/bake_command.h"

#include "app/cli/bake_stamp.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/reports.h"
#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/export/folder/export_folder.h"
#include "core/jobs/sharing.h"

#include <QDir>

namespace boneless {
namespace {

struct Job {
    QString path;
    Input input{};
    std::optional<Error> failure{};
    BakeRecord record{};
};

void attempt(Job& job, const std::function<void()>& work)
{
    try {
        if (!job.failure)
            work();
    } catch (const std::exception&) {
        if (const Error::Kind kind = Error::current().kind();
            kind == Error::Kind::Usage || kind == Error::Kind::Cancelled)
            throw;
        job.failure = Error::current().about(job.path);
    }
}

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

void bakeAlone(Job& job, const Invocation& invocation, Progress& progress)
{
    readModel(job.path, invocation, job.input, progress);
    const Project& project = job.input.project;
    Bake bake = bakeProject(project, job.input.imported, progress);
    const bool isNested = invocation.inputs.size() > 1 && !invocation.out.isEmpty();
    const std::vector<WrittenExport> exports =
        exportBake(project, bake, {folderFor(project, invocation), isNested, invocation.force}, progress);
    job.record = recordOf(job, project, std::move(bake), exports);
}

void bakeTogether(std::span<Job> jobs, const Invocation& invocation, Progress& progress)
{
    Invocation reading = invocation;
    reading.findsZones = false;
    std::vector<Character> characters;
    for (Job& job : jobs) {
        // Flags about clips are for the first character, whose clips all play.
        if (!characters.empty()) {
            reading.clipOverrides.clear();
            job.input.project.import.clipFiles.removeIf(
                [&](const QString& file) { return characters.front().project.import.clipFiles.contains(file); });
        }
        readModel(job.path, reading, job.input, progress);
        characters.push_back({job.input.project, job.input.imported});
    }
    const Project& first = characters.front().project;
    std::vector<Bake> bakes = bakeShared(characters, invocation.findsZones, progress);
    const auto exports = exportShared(first, bakes, folderFor(first, invocation), invocation.force, progress);
    for (std::size_t index = 0; index < jobs.size(); ++index)
        jobs[index].record = recordOf(jobs[index], first, std::move(bakes[index]), exports[index]);
}

/// Several jobs share their motion, and are skipped only together.
void bakeUnlessUpToDate(std::span<Job> jobs, const Invocation& invocation, Progress& progress)
{
    const QStringList company =
        jobs.size() > 1 ? invocation.inputs : QStringList{invocation.inputs.size() > 1 ? "nested" : "alone"};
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
    if (jobs.size() > 1)
        bakeTogether(jobs, invocation, progress);
    else
        bakeAlone(jobs.front(), invocation, progress);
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

ExitCode report(const std::vector<Job>& jobs, const Invocation& invocation)
{
    QStringList results;
    QStringList sources;
    QStringList manifests;
    QStringList outputs;
    for (const Job& job : jobs) {
        if (job.failure) {
            printError(*job.failure);
            continue;
        }
        printWarnings(job.path, job.record.warnings);
        results << (invocation.json ? job.record.json : job.record.text);
        sources << job.record.sources;
        manifests << job.record.manifests;
        outputs << job.record.outputs;
    }
    if (invocation.json && jobs.size() > 1)
        printResult("[\n" + results.join(",\n") + "\n]");
    else if (!results.isEmpty())
        printResult(results.join("\n\n"));
    if (std::cmp_less(results.size(), jobs.size()))
        return BadInput;
    if (!invocation.depfile.isEmpty())
        writeOwnFile(invocation.depfile, (forMake(manifests) + ": " + forMake(sources) + u'\n').toUtf8(),
                     sources + outputs);
    return std::ranges::any_of(jobs, [](const Job& job) { return job.record.missesBudget; }) ? CheckMissed : Done;
}

} // namespace

ExitCode runBake(const Invocation& invocation, Progress& progress)
{
    std::vector<Job> jobs;
    QSet<QString> names;
    // Inputs whose projects name one folder take turns in it.
    std::map<QString, std::vector<std::size_t>> byFolder;
    for (const QString& path : invocation.inputs) {
        Job& job = jobs.emplace_back(Job{path});
        attempt(job, [&] {
            job.input = openInput(path, invocation);
            const QString name = job.input.project.assetName();
            if (claimUniqueName(name.toLower(), names) != name.toLower())
                throw Error(fill(Tr::tr("Another input is also named \"%1\"."), name),
                            Tr::tr("Bake it apart, or with another --name."), path);
            const QString& folder = job.input.project.output.folder;
            byFolder[invocation.out.isEmpty() && !folder.isEmpty() ? QDir(folder).absolutePath() : name].push_back(
                jobs.size() - 1);
        });
    }
    if (invocation.sharesMotion) {
        for (const Job& job : jobs) {
            if (job.failure)
                throw Error(*job.failure);
        }
        bakeUnlessUpToDate(jobs, invocation, progress);
    } else {
        parallelJobs(byFolder.size(), [&](std::size_t group) {
            for (const std::size_t index : std::next(byFolder.begin(), group)->second)
                attempt(jobs[index], [&] { bakeUnlessUpToDate({&jobs[index], 1}, invocation, progress); });
        });
    }
    BakeStamp::dropOldOnes();
    return report(jobs, invocation);
}

} // namespace boneless
