#include "app/cli/bake_command.h"

#include "app/cli/bake_stamp.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/reports.h"
#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/export/folder/export_folder.h"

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

BakeRecord bakeAnew(const QString& path, Input input, const Invocation& invocation, Progress& progress)
{
    readModel(path, invocation, input, progress);
    const Project& project = input.project;
    Bake bake = bakeProject(project, input.imported, progress);
    bake.warnings = input.warnings + bake.warnings;

    QString folder = invocation.out.isEmpty() ? project.output.folder : invocation.out;
    if (folder.isEmpty())
        folder = project.assetName() + "_export";
    const std::vector<WrittenExport> exports = exportBake(
        project, bake, {folder, invocation.inputs.size() > 1 && !invocation.out.isEmpty(), invocation.force}, progress);
    for (const WrittenExport& written : exports)
        bake.warnings << written.warnings;
    bake.warnings << unheldNumberWarnings(project, bake, exports);
    dropRepeats(bake.warnings);

    BakeRecord record{bakeJson(bake, exports).trimmed(),
                      bakeText(bake, exports).trimmed(),
                      textsOf(bake.warnings),
                      bake.missesTolerance() || bake.exceedsReads(),
                      QStringList{path} + input.imported.source->files.paths(),
                      {},
                      {}};
    record.sources.removeDuplicates();
    for (const WrittenExport& written : exports) {
        record.manifests << QDir(written.folder).filePath(bake.manifest.name + manifestSuffix);
        record.outputs << pathsOfExport(written.folder, written.manifest);
    }
    return record;
}

void bakeUnlessUpToDate(Job& job, const Invocation& invocation, Progress& progress)
{
    const BakeStamp stamp(invocation.flags + QStringList{job.path, invocation.inputs.size() > 1 ? "nested" : "alone",
                                                         installedLanguage()});
    if (const std::optional<BakeRecord> earlier = invocation.force ? std::nullopt : stamp.upToDate()) {
        job.record = *earlier;
        job.record.json = skippedJson(earlier->json);
        job.record.text += "\n  " + Tr::tr("Nothing has changed, so it was skipped.");
        return;
    }
    job.record = bakeAnew(job.path, std::move(job.input), invocation, progress);
    stamp.keep(job.record);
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
    parallelJobs(byFolder.size(), [&](std::size_t group) {
        for (const std::size_t index : std::next(byFolder.begin(), group)->second)
            attempt(jobs[index], [&] { bakeUnlessUpToDate(jobs[index], invocation, progress); });
    });
    BakeStamp::dropOldOnes();
    return report(jobs, invocation);
}

} // namespace boneless
