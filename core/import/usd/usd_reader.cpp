#include "core/import/usd/usd_reader.h"

#include "core/base/child_process.h"
#include "core/base/files.h"
#include "core/import/usd/usd_scene.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace boneless {
namespace {

QString ownFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/boneless/usd";
}

/// In the order in which they are tried.
QStringList pythons()
{
    if (const QString named = qEnvironmentVariable("BONELESS_USD"); !named.isEmpty())
        return {named};
    QStringList found;
    for (const QString& folder : {ownFolder(), QCoreApplication::applicationDirPath() + "/../usd"})
        found << QStandardPaths::findExecutable("python", {folder + "/bin", folder});
    found << QStandardPaths::findExecutable("python3") << QStandardPaths::findExecutable("python");
    found.removeAll(QString());
    return found;
}

} // namespace

Error openUsdIsMissing()
{
    return Error(
        Tr::tr("USD opens through OpenUSD, which was not found."),
        fill(Tr::tr(
                 "Install it with: micromamba create -c conda-forge -p \"%1\" openusd. Or set BONELESS_USD to a Python "
                 "that has it."),
             QDir::toNativeSeparators(ownFolder())));
}

std::optional<Source> readWithOpenUsd(const QString& path, Progress& progress)
{
    constexpr std::chrono::minutes timeLimit(30);
    const auto scratch = std::make_shared<const QTemporaryDir>();
    if (!scratch->isValid())
        throw Error(Tr::tr("No temporary folder can be made."), Tr::tr("Check the free space."));
    for (const char* module : {"usd_convert.py", "usd_looks.py", "usd_output.py", "usd_shapes.py", "usd_skeletons.py"})
        writeFileAtomically(scratch->filePath(module), builtInText(QString("core/import/usd/") + module).toUtf8());
    for (const QString& python : pythons()) {
        const ChildResult result = runChild(
            python, {"-B", scratch->filePath("usd_convert.py"), QFileInfo(path).absoluteFilePath(), scratch->path()},
            timeLimit, progress);
        // The script makes this file as soon as it has found OpenUSD.
        if (!QFileInfo::exists(scratch->filePath("arrays")))
            continue;
        if (!result.succeeded())
            throw Error(Tr::tr("OpenUSD stopped while reading it."),
                        Tr::tr("Check it with usdchecker, or export it again."));
        // The folder lasts as long as its arrays are read.
        const std::shared_ptr<const OpenFile> arrays(
            new OpenFile(scratch->filePath("arrays")),
            [scratch](const OpenFile* file) { std::default_delete<const OpenFile>()(file); });
        return readUsdScene(readFile(scratch->filePath("scene.json")), arrays, progress);
    }
    return std::nullopt;
}

} // namespace boneless
