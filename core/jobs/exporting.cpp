#include "core/jobs/exporting.h"

#include "core/base/files.h"
#include "core/export/folder/export_folder.h"
#include "core/export/manifest/clip_numbers.h"
#include "core/export/manifest/shared_files.h"

#include <QDir>
#include <QTemporaryDir>

namespace boneless {
namespace {

/// One that cannot be read counts as absent here, and is reported by the export that would replace it.
std::optional<ExportManifest> exportIn(const QString& folder, const QString& name)
{
    try {
        return parseManifest(readFile(QDir(folder).filePath(name + manifestSuffix)));
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool holdsSame(const QDir& folder, const WrittenExport& fresh)
{
    // The paths of the sources count from the export's own folder.
    const auto portably = [](ExportManifest manifest) {
        for (auto& [path, checksum] : manifest.sources)
            path.clear();
        return formatManifest(manifest);
    };
    const std::optional<ExportManifest> there = exportIn(folder.path(), fresh.manifest.bake.name);
    const std::optional<ExportManifest> here = exportIn(fresh.folder, fresh.manifest.bake.name);
    if (!there || !here || portably(*there) != portably(*here))
        return false;
    QStringList files = here->files;
    if (!sharedFileName(here->textureFile).isEmpty())
        files << here->textureFile;
    return std::ranges::all_of(files, [&](const QString& file) {
        const QString path = QDir(fresh.folder).filePath(file);
        return QFileInfo(folder.filePath(file)).size() == QFileInfo(path).size() &&
               readFile(folder.filePath(file)) == readFile(path);
    });
}

/// With `mayMove`, an export that lay in the destination itself moves into its engine's folder.
std::vector<ExportRequest> requestsFor(const Project& project, const Bake& bake, const Destination& destination,
                                       bool mayMove, Warnings& warnings)
{
    const ExportSettings& settings = project.output;
    const QString& name = bake.manifest.name;
    const bool isNested = destination.isNested || settings.engines.size() > 1;
    const auto nestedFolderOf = [&](const QString& engine) {
        return QDir(destination.folder).filePath(name + u'/' + engine);
    };

    // An engine that is new here numbers the clips as the others do.
    const std::optional<ExportManifest> flat = exportIn(destination.folder, name);
    ClipNumbers otherNumbers = flat ? numbersOf(flat->bake) : ClipNumbers();
    for (const QString& engine : allNames<Engine>()) {
        if (const std::optional<ExportManifest> nested = exportIn(nestedFolderOf(engine), name)) {
            otherNumbers = combined(otherNumbers, numbersOf(nested->bake));
            if (!isNested)
                warnings << staleExportWarning(nestedFolderOf(engine));
        }
    }

    std::vector<ExportRequest> requests;
    for (const Engine engine : settings.engines) {
        const QString folder = isNested ? nestedFolderOf(nameOf(engine)) : destination.folder;
        const bool moves = mayMove && isNested && flat && flat->engine == engine && !exportIn(folder, name);
        requests.push_back({folder, engine, settings.compression, settings.bytesInExr, destination.force,
                            settings.alwaysGlb, settings.numbers, otherNumbers, moves ? destination.folder : QString(),
                            destination.guardsOtherModels});
        if (moves)
            warnings << Problem(
                "export_moved",
                fill(Tr::tr("The earlier export has moved to %1, since each engine now has a folder of its own."),
                     QDir::toNativeSeparators(folder)),
                About::File, {folder});
    }
    if (isNested && flat && std::ranges::count(requests, destination.folder, &ExportRequest::formerFolder) == 0)
        warnings << staleExportWarning(destination.folder);
    return requests;
}

/// Gives every character's clips the numbers that the first one's get.
void numberAlike(std::span<CharacterExports> characters)
{
    ClipNumbers known = characters.front().requests.front().numbers;
    for (const CharacterExports& character : characters)
        known = combined(known, character.requests.front().otherNumbers);
    Manifest numbered = characters.front().bake->manifest;
    applyNumbers(known, numbered);
    for (CharacterExports& character : characters) {
        for (ExportRequest& request : character.requests)
            request.numbers = combined(numbersOf(numbered), known);
    }
}

} // namespace

std::vector<WrittenExport> exportBake(const Project& project, const Bake& bake, const Destination& destination,
                                      Progress& progress)
{
    Warnings warnings;
    std::vector<WrittenExport> written =
        writeExports(bake, requestsFor(project, bake, destination, true, warnings), progress);
    written.front().warnings << warnings;
    return written;
}

std::vector<std::vector<WrittenExport>> exportBakes(const Project& project, std::span<const Bake* const> bakes,
                                                    Destination destination, Progress& progress)
{
    if (bakes.size() == 1)
        return {exportBake(project, *bakes.front(), destination, progress)};
    destination.isNested = true;
    const QString& folder = destination.folder;
    std::vector<Warnings> warnings(bakes.size());
    std::vector<CharacterExports> characters;
    characters.reserve(bakes.size());
    for (std::size_t index = 0; index < bakes.size(); ++index)
        characters.push_back({bakes[index], requestsFor(project, *bakes[index], destination, false, warnings[index])});
    numberAlike(characters);
    std::vector<std::vector<WrittenExport>> written =
        namingFile(folder, [&] { return writeSharedExports(characters, folder, progress); });
    for (std::size_t index = 0; index < bakes.size(); ++index)
        written[index].front().warnings << warnings[index];
    return written;
}

bool isExportCurrent(const Project& project, std::span<const Bake* const> bakes, Progress& progress)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid() || !QFileInfo::exists(project.output.folder))
        return false;
    const auto isThere = [&](const WrittenExport& fresh) {
        return holdsSame(QDir(project.output.folder).filePath(QDir(scratch.path()).relativeFilePath(fresh.folder)),
                         fresh);
    };
    return std::ranges::all_of(exportBakes(project, bakes, {scratch.path()}, progress),
                               [&](const auto& exports) { return std::ranges::all_of(exports, isThere); });
}

ClipNumbers numbersAfter(const Project& project, std::span<const WrittenExport> written)
{
    ClipNumbers numbers = combined(numbersOf(written.front().manifest.bake), project.output.numbers);
    std::ranges::sort(numbers.clips, {}, &ClipNumber::number);
    std::ranges::sort(numbers.triggers, {}, &ClipNumber::number);
    return numbers;
}

Warnings unheldNumberWarnings(const Project& project, const Bake& bake, std::span<const WrittenExport> written)
{
    Manifest fresh = bake.manifest;
    applyNumbers(project.output.numbers, fresh);
    QStringList flags;
    for (const WrittenExport& each : written) {
        const ClipNumbers unheld = differing(numbersOf(each.manifest.bake), numbersOf(fresh));
        for (const auto& [name, number] : unheld.clips)
            flags << fill("--number \"%1=%2\"", name, number);
        for (const auto& [name, number] : unheld.triggers)
            flags << fill("--trigger-number \"%1=%2\"", name, number);
    }
    flags.removeDuplicates();
    if (flags.isEmpty())
        return {};
    return {{"numbers_not_in_project",
             fill(Tr::tr("Some clips keep numbers that only this folder holds, so a fresh folder would get others. To "
                         "keep them, export once from the editor and save the project, or add: %1"),
                  flags.join(u' '))}};
}

} // namespace boneless
