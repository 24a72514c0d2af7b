#include "core/import/obj_sequence.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/import/obj_reader.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace boneless {
namespace {

struct NumberedName {
    QString stem;
    int number = 0;
};

std::optional<NumberedName> numberedName(const QString& fileName)
{
    static const QRegularExpression pattern(R"(^(.*?)([0-9]{1,9}|#+|%0?\d?d|\*)\.obj$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(fileName);
    return match.hasMatch() ? std::optional(NumberedName{match.captured(1), match.captured(2).toInt()}) : std::nullopt;
}

/// Paths by frame number.
std::map<int, QString> filesLike(const QString& path)
{
    std::map<int, QString> files;
    const QFileInfo info(path);
    const std::optional<NumberedName> own = numberedName(info.fileName());
    if (!own)
        return files;
    for (const QString& entry : info.dir().entryList(QDir::Files, QDir::Name)) {
        if (const std::optional<NumberedName> other = numberedName(entry); other && other->stem == own->stem)
            files.emplace(other->number, info.dir().filePath(entry));
    }
    return files;
}

/// The smallest difference between frame numbers.
int frameStep(const std::map<int, QString>& files)
{
    int step = std::numeric_limits<int>::max();
    for (auto file = std::next(files.begin()); file != files.end(); ++file)
        step = std::min(step, file->first - std::prev(file)->first);
    return files.size() > 1 ? step : 1;
}

std::size_t missingFrames(const std::map<int, QString>& files)
{
    return (files.rbegin()->first - files.begin()->first) / frameStep(files) + 1 - files.size();
}

} // namespace

std::optional<QString> firstFileOfSequence(const QString& path)
{
    const QFileInfo info(path);
    if (info.isFile())
        return std::nullopt;
    QString pattern = path;
    if (info.isDir()) {
        const QFileInfoList entries = QDir(path).entryInfoList({"*[0-9].obj"}, QDir::Files, QDir::Name);
        pattern = entries.isEmpty() ? QString() : entries.front().filePath();
    } else if (!info.fileName().contains(QRegularExpression("[#%*]"))) {
        return std::nullopt;
    }
    const std::map<int, QString> files = filesLike(pattern);
    return files.empty() ? std::nullopt : std::optional(files.begin()->second);
}

bool startsSequence(const QString& path)
{
    const std::map<int, QString> files = filesLike(path);
    constexpr std::size_t fewestSpacedFrames = 5;
    return files.size() >= 2 && missingFrames(files) < files.size() / 2 &&
           (frameStep(files) == 1 || files.size() >= fewestSpacedFrames);
}

CacheFile readObjSequence(const QString& path, double framesPerSecond, Progress& progress)
{
    requireReadableFile(path);
    const std::map<int, QString> numbered = filesLike(path);
    if (numbered.empty())
        throw Error(Tr::tr("Its name does not end in a frame number."), Tr::tr("Name the frames like cloth_0001.obj."));
    const std::vector<std::pair<int, QString>> frames(numbered.begin(), numbered.end());

    CacheFile file;
    file.clipName =
        numberedName(QFileInfo(path).fileName()).value_or(NumberedName{}).stem.remove(QRegularExpression("[-_. ]+$"));
    file.sampleRate = framesPerSecond / frameStep(numbered);
    for (const auto& [number, framePath] : frames) {
        file.cache.times.push_back(number / framesPerSecond);
        file.files << framePath;
    }
    if (const std::size_t missing = missingFrames(numbered); missing > 0)
        file.warnings << fill(Tr::tr("The OBJ sequence lacks %1 of its frames, which are interpolated."), missing);

    const auto pointsOf = [](const QString& framePath) {
        return namingFile(framePath, [&] { return readObjPoints(readFile(framePath)); });
    };
    const std::size_t pointCount = file.cache.pointCount = pointsOf(frames.front().second).size();
    limits::require(frames.size(), limits::frames, Tr::tr("frames"));
    limits::require(frames.size() * pointCount * sizeof(Vec3), limits::unpackedBytes, Tr::tr("bytes of unpacked data"));
    file.cache.positions.resize(frames.size() * pointCount);

    std::vector<std::size_t> counts(frames.size());
    progress.begin(Tr::tr("Reading the OBJ sequence"), frames.size());
    parallelFor(frames.size(), [&](std::size_t frame) {
        const std::vector<Vec3> points = pointsOf(frames[frame].second);
        counts[frame] = points.size();
        if (points.size() == pointCount)
            std::ranges::copy(points, file.cache.positions.data() + frame * pointCount);
        progress.advance();
    });
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        if (counts[frame] != pointCount) {
            throw Error(fill(Tr::tr("The vertex count changes at frame %1, from %2 to %3."), frames[frame].first,
                             pointCount, counts[frame]),
                        Tr::tr("Export the same vertices in every frame; or, if these files are separate models, add "
                               "--no-sequence."),
                        frames[frame].second);
        }
    }
    return file;
}

} // namespace boneless
