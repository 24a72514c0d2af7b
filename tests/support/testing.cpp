#include "tests/support/testing.h"

#include "core/mesh/point_tree.h"

#include <QDirIterator>
#include <QProcess>

namespace boneless {
namespace {

bool wasAskedForModels = false;

} // namespace

std::map<QString, std::function<std::unique_ptr<QObject>()>>& testClasses()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

QString refusalOf(const std::function<void()>& work)
{
    try {
        work();
        return "(nothing was thrown)";
    } catch (const Error& error) {
        return error.message();
    }
}

QString repositoryFile(const QString& path)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../../" + path);
}

QString sharedModel(const QString& path)
{
    return repositoryFile("../shared/models/" + path);
}

bool hasSharedModels()
{
    wasAskedForModels = true;
    return !wantedMissingModels();
}

bool wantedMissingModels()
{
    return wasAskedForModels && !QFileInfo::exists(sharedModel("poses/index.tsv"));
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    makeFolder(QFileInfo(path(name)).path());
    writeFileAtomically(path(name), bytes);
    return path(name);
}

ProgramResult runProgram(const QString& program, const QStringList& arguments)
{
    constexpr int hangMilliseconds = 240'000;
    QProcess process;
    process.start(program.startsWith("boneless") ? QCoreApplication::applicationDirPath() + u'/' + program : program,
                  arguments);
    const bool exited = process.waitForFinished(hangMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

std::shared_ptr<const Source> importModel(const ImportSettings& settings)
{
    Progress progress;
    return importSource(settings, progress).source;
}

std::shared_ptr<const Source> importFile(const QString& path)
{
    ImportSettings settings;
    settings.model = path;
    return importModel(settings);
}

Pose poseOf(const std::shared_ptr<const Source>& source, double seconds, std::size_t clip)
{
    return Scene::prepare(source, {}).model->poseAt({clip, seconds}, Normals::Normal);
}

Bake bakeOf(const std::shared_ptr<const Source>& source, const BakeSettings& settings, const QString& name)
{
    Progress progress;
    return bakeScene(Scene::prepare(source, settings), name, progress);
}

ExportManifest exportTo(const Bake& bake, const ExportRequest& request)
{
    Progress progress;
    return writeExports(bake, {&request, 1}, progress).front().manifest;
}

double largestGap(std::span<const Vec3> first, std::span<const Vec3> second)
{
    constexpr double infinite = std::numeric_limits<double>::infinity();
    double largest = first.size() == second.size() && !first.empty() ? 0 : infinite;
    for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i)
        largest =
            isFinite(first[i] - second[i]) ? std::max<double>(largest, glm::distance(first[i], second[i])) : infinite;
    return largest;
}

double shapeDistance(std::span<const Vec3> first, std::span<const Vec3> second)
{
    const auto oneWay = [](std::span<const Vec3> from, std::span<const Vec3> to) {
        const PointTree tree(to);
        std::vector<Vec3> nearest(from.size());
        std::ranges::transform(from, nearest.begin(), [&](const Vec3& point) { return to[tree.nearest(point)]; });
        return largestGap(from, nearest);
    };
    return std::max(oneWay(first, second), oneWay(second, first));
}

std::map<QString, QByteArray> contentsOf(const QString& folder)
{
    std::map<QString, QByteArray> files;
    for (QDirIterator entries(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString path = entries.next();
        files[QDir(folder).relativeFilePath(path)] = readFile(path);
    }
    return files;
}

} // namespace boneless
