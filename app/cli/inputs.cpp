#include "app/cli/inputs.h"

#include "core/base/files.h"

#include <QFileInfo>

namespace boneless {

Input openInput(const QString& path, const Invocation& invocation)
{
    Input input;
    input.project = openProject(path, input.warnings);
    for (const auto& change : invocation.overrides)
        change(input.project);
    return input;
}

void readModel(const QString& path, const Invocation& invocation, Input& input, Progress& progress)
{
    input.imported = importSource(input.project.import, progress);
    for (const auto& change : invocation.clipOverrides)
        namingFile(path, [&] { change(input.project, input.imported.source->clips); });
    if (invocation.findsZones || invocation.command == Command::New)
        input.project = settleProject(input.project, input.imported, invocation.findsZones, input.warnings, progress);
}

void writeOwnFile(const QString& path, const QByteArray& bytes, const QStringList& kept)
{
    if (QFileInfo::exists(path) &&
        std::ranges::any_of(kept, [&](const QString& file) { return QFileInfo(file) == QFileInfo(path); }))
        throw Error(Tr::tr("The output would replace a source, or a file of the export."),
                    Tr::tr("Give it another name."), path);
    makeFolder(QFileInfo(path).path());
    writeFileAtomically(path, bytes);
}

} // namespace boneless
