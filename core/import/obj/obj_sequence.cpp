#include "core/import/obj/obj_sequence.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/import/obj/numbered_files.h"
#include "core/import/obj/obj_reader.h"

#include <QFileInfo>

namespace boneless {
namespace {

std::vector<Vec3> pointsOf(const QString& path, QString* checksum = nullptr)
{
    return namingFile(path, [&] {
        const QByteArray bytes = readFile(path);
        if (checksum != nullptr)
            *checksum = checksumOf(bytes);
        return readObjPoints(bytes);
    });
}

} // namespace

std::optional<QString> firstFileOfSequence(const QString& path)
{
    const std::optional<NumberedFiles> files = QFileInfo(path).isFile() ? std::nullopt : numberedFilesOf(path);
    return files ? std::optional(files->paths.begin()->second) : std::nullopt;
}

bool startsSequence(const QString& path, Warnings& warnings)
{
    const std::optional<NumberedFiles> files = numberedFilesOf(path);
    if (!files || !files->looksLikeFrames() || lowerSuffix(path) != "obj")
        return false;
    // Sets of separate models are often named like wall1_left or chair (2).
    const auto first = files->paths.begin();
    if (files->after.isEmpty() || pointsOf(first->second).size() == pointsOf(std::next(first)->second).size())
        return true;
    warnings << Problem(
        "not_a_sequence",
        Tr::tr("The files that are numbered like this one differ in their vertex counts, so it is opened alone "
               "and not as a sequence."));
    return false;
}

CacheFile readObjSequence(const QString& path, double framesPerSecond, Progress& progress)
{
    requireReadableFile(path);
    const std::optional<NumberedFiles> numbered = numberedFilesOf(path);
    if (!numbered)
        throw Error(Tr::tr("Its name holds no frame number."), Tr::tr("Name the frames like cloth_0001.obj."));
    const std::vector<std::pair<double, QString>> frames(numbered->paths.begin(), numbered->paths.end());

    CacheFile file;
    file.clipName = withoutFramePattern(numbered->before + u'#' + numbered->after);
    file.sampleRate = framesPerSecond / numbered->step();
    for (const auto& [number, framePath] : frames)
        file.cache.times.push_back(number / framesPerSecond);
    file.warnings << gapWarnings(*numbered);

    const std::size_t pointCount = file.cache.pointCount = pointsOf(frames.front().second).size();
    limits::require(frames.size(), limits::frames, Tr::tr("frames"));
    limits::require(frames.size() * pointCount * sizeof(Vec3), limits::unpackedBytes, Tr::tr("bytes of unpacked data"));
    file.cache.positions.resize(frames.size() * pointCount);

    std::vector<std::size_t> counts(frames.size());
    std::vector<QString> checksums(frames.size());
    progress.begin(Tr::tr("Reading the OBJ sequence"), frames.size());
    parallelFor(frames.size(), [&](std::size_t frame) {
        const std::vector<Vec3> points = pointsOf(frames[frame].second, &checksums[frame]);
        counts[frame] = points.size();
        if (points.size() == pointCount)
            std::ranges::copy(points, file.cache.positions.data() + frame * pointCount);
        progress.advance();
    });
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        file.files.note(frames[frame].second, checksums[frame]);
        if (counts[frame] != pointCount) {
            throw Error(fill(Tr::tr("The vertex count changes at frame %1, from %2 to %3."),
                             QString::number(frames[frame].first, 'g', 12), pointCount, counts[frame]),
                        Tr::tr("Export the same vertices in every frame; or, if these files are separate models, add "
                               "--no-sequence."),
                        frames[frame].second);
        }
    }
    return file;
}

} // namespace boneless
