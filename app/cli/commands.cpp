#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/reports.h"
#include "core/base/files.h"
#include "core/export/export_folder.h"
#include "core/project/project_file.h"

#include <QDir>

namespace boneless {
namespace {

struct Input {
    Project project;
    ImportedSource imported;
    /// The project's; the source's are in it.
    Warnings warnings;
};

Input readInput(const QString& path, const Invocation& invocation, Progress& progress)
{
    Input input;
    input.project = openProject(path, input.warnings);
    for (const auto& change : invocation.overrides)
        change(input.project);
    input.imported = importSource(input.project.import, progress);
    for (const auto& change : invocation.clipOverrides)
        namingFile(path, [&] { change(input.project.bake, input.imported.source->clips); });
    if (invocation.findsZones || invocation.command == Command::New)
        input.project = settleProject(input.project, input.imported, invocation.findsZones, input.warnings, progress);
    return input;
}

void writeOwnFile(const QString& path, const QByteArray& bytes, const QStringList& sources)
{
    if (QFileInfo::exists(path) &&
        std::ranges::any_of(sources, [&](const QString& source) { return QFileInfo(source) == QFileInfo(path); }))
        throw Error(Tr::tr("The output would replace its own source."), Tr::tr("Give it another name."), path);
    makeFolder(QFileInfo(path).path());
    writeFileAtomically(path, bytes);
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
    printWarnings(path, report.warnings);
    printResult(invocation.json ? infoJson(report) : infoText(report));
    return Done;
}

ExitCode runNew(const Invocation& invocation, Progress& progress)
{
    if (!isProjectFile(invocation.out))
        throw Error::usage(Tr::tr("--out: a project's name must end in .boneless."));
    const Input input = readInput(invocation.inputs.front(), invocation, progress);
    if (QFileInfo::exists(invocation.out) && !invocation.force)
        throw Error(Tr::tr("The project already exists."), Tr::tr("Choose another name, or replace it with --force."),
                    invocation.out);
    printWarnings(invocation.inputs.front(), input.warnings + input.imported.source->warnings);
    writeOwnFile(invocation.out, formatProject(input.project, QFileInfo(invocation.out).path()), {});
    printResult(oneLine(invocation.out));
    return Done;
}

ExitCode runPose(const Invocation& invocation, Progress& progress)
{
    const QString& path = invocation.inputs.front();
    if (ExportFolder::isAt(path)) {
        writeOwnFile(invocation.out, poseOfExport(path, invocation.pose), {path});
        return Done;
    }
    Input input = readInput(path, invocation, progress);
    const QByteArray pose = poseOfSource(input.project, input.imported, invocation.pose, input.warnings);
    printWarnings(path, input.warnings + input.imported.source->warnings);
    writeOwnFile(invocation.out, pose, input.imported.source->files + QStringList{path});
    return Done;
}

ExitCode runVerify(const Invocation& invocation)
{
    const Verdict verdict = verifyExport(invocation.inputs.front());
    printWarnings(invocation.inputs.front(), verdict.warnings);
    printResult(invocation.json ? verdictJson(verdict) : verdictText(verdict));
    return verdict.faults.empty() ? Done : CheckMissed;
}

/// One input that fails does not stop the others.
class BakeRun {
public:
    BakeRun(const Invocation& invocation, Progress& progress) : m_invocation(invocation), m_progress(progress) {}

    ExitCode run()
    {
        bool failed = false;
        for (const QString& path : m_invocation.inputs) {
            try {
                bakeOne(path);
            } catch (const Error& error) {
                if (error.kind() != Error::Kind::BadInput)
                    throw;
                printError(error);
                failed = true;
            }
        }
        if (m_invocation.json && isBatch())
            printResult("[\n" + m_results.join(",\n") + "\n]");
        else if (!m_results.isEmpty())
            printResult(m_results.join("\n\n"));
        if (failed)
            return BadInput;
        if (!m_invocation.depfile.isEmpty())
            writeOwnFile(m_invocation.depfile, (forMake(m_manifests) + ": " + forMake(m_sources) + u'\n').toUtf8(),
                         m_sources);
        return m_missedTolerance ? CheckMissed : Done;
    }

private:
    bool isBatch() const { return m_invocation.inputs.size() > 1; }

    static QString forMake(QStringList paths)
    {
        paths.removeDuplicates();
        for (QString& path : paths)
            path = oneLine(path).replace(u'$', "$$").replace(u' ', "\\ ").replace(u'#', "\\#").replace(u':', "\\:");
        return paths.join(u' ');
    }

    void bakeOne(const QString& path)
    {
        const Input input = readInput(path, m_invocation, m_progress);
        const Project& project = input.project;
        if (claimUniqueName(project.assetName().toLower(), m_names) != project.assetName().toLower())
            throw Error(fill(Tr::tr("Another input is also named \"%1\"."), project.assetName()),
                        Tr::tr("Bake it apart, or with another --name."), path);
        Bake bake = bakeProject(project, input.imported, m_progress);
        bake.warnings = input.warnings + bake.warnings;

        QString folder = m_invocation.out.isEmpty() ? project.output.folder : m_invocation.out;
        if (folder.isEmpty())
            folder = project.assetName() + "_export";
        const std::vector<WrittenExport> exports =
            exportBake(project, bake, folder, isBatch() && !m_invocation.out.isEmpty(), m_invocation.force, m_progress);

        printWarnings(path, bake.warnings);
        m_results << (m_invocation.json ? bakeJson(bake, exports) : bakeText(bake, exports)).trimmed();
        m_missedTolerance = m_missedTolerance || bake.missesTolerance() || bake.exceedsReads();
        m_sources << path << input.imported.source->files;
        for (const WrittenExport& written : exports)
            m_manifests << QDir(written.folder).filePath(bake.manifest.name + manifestSuffix);
    }

    const Invocation& m_invocation;
    Progress& m_progress;
    QStringList m_results;
    QStringList m_sources;
    QStringList m_manifests;
    QSet<QString> m_names;
    bool m_missedTolerance = false;
};

} // namespace

ExitCode runCommand(const Invocation& invocation, Progress& progress)
{
    switch (invocation.command) {
    case Command::Info:
        return runInfo(invocation, progress);
    case Command::New:
        return runNew(invocation, progress);
    case Command::Bake:
        return BakeRun(invocation, progress).run();
    case Command::Pose:
        return runPose(invocation, progress);
    case Command::Verify:
        break;
    }
    return runVerify(invocation);
}

} // namespace boneless
