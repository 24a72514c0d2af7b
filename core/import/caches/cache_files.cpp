#include "core/import/caches/cache_files.h"

#include "core/base/byte_reader.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/common/import_settings.h"

#include <QFileInfo>

namespace boneless {
namespace {

void requireCounts(std::int32_t points, std::int32_t frames)
{
    if (points <= 0 || frames <= 0)
        throw Error::damaged(Tr::tr("its header gives no points or no frames"));
    limits::require(points, limits::vertices, Tr::tr("points"));
    limits::require(frames, limits::frames, Tr::tr("frames"));
}

void readPositions(ByteReader& reader, std::size_t frames, std::endian order, PointCache& cache)
{
    const std::size_t framesPresent = reader.remaining() / (cache.pointCount * sizeof(Vec3));
    if (framesPresent < frames)
        throw Error::damaged(fill(Tr::tr("it ends too early, after %1 of its %2 frames"), framesPresent, frames));
    cache.positions.resize(frames * cache.pointCount);
    for (std::size_t index = 0; index < cache.positions.size(); ++index) {
        Vec3& position = cache.positions[index];
        for (int axis = 0; axis < 3; ++axis)
            position[axis] = reader.read<float>(order);
        if (!isFinite(position)) {
            throw Error(fill(Tr::tr("Point %1 of frame %2 is not a number (NaN or infinite)."),
                             index % cache.pointCount, index / cache.pointCount),
                        Tr::tr("The simulation may have blown up there: mend it, and export it again."));
        }
    }
}

std::vector<double> evenTimes(std::size_t count, double first, double rate)
{
    std::vector<double> times(count);
    for (std::size_t index = 0; index < count; ++index)
        times[index] = first + static_cast<double>(index) / rate;
    return times;
}

} // namespace

CacheFile readPc2(std::string_view bytes, double framesPerSecond)
{
    ByteReader reader(bytes);
    if (!reader.take(12).starts_with("POINTCACHE2"))
        throw Error::damaged(Tr::tr("it does not start as a PC2 file does"));
    reader.read<std::int32_t>();
    const auto points = reader.read<std::int32_t>();
    const auto firstFrame = reader.read<float>();
    const auto framesPerSample = reader.read<float>();
    const auto samples = reader.read<std::int32_t>();
    requireCounts(points, samples);
    if (!(std::abs(firstFrame) < 1e7F) || !(framesPerSample >= 1e-3F && framesPerSample <= 1e4F))
        throw Error::damaged(Tr::tr("its start frame or sample rate makes no sense"));

    CacheFile file;
    file.sampleRate = framesPerSecond / framesPerSample;
    file.cache.pointCount = points;
    readPositions(reader, samples, std::endian::little, file.cache);
    file.cache.times = evenTimes(samples, firstFrame / framesPerSecond, file.sampleRate);
    return file;
}

CacheFile readMdd(std::string_view bytes, std::optional<double> framesPerSecond)
{
    ByteReader reader(bytes);
    const auto frames = reader.read<std::int32_t>(std::endian::big);
    const auto points = reader.read<std::int32_t>(std::endian::big);
    requireCounts(points, frames);

    CacheFile file;
    std::vector<double>& times = file.cache.times;
    for (int frame = 0; frame < frames; ++frame)
        times.push_back(reader.read<float>(std::endian::big));
    file.cache.pointCount = points;
    readPositions(reader, frames, std::endian::big, file.cache);

    const bool timesRise = frames > 1 && std::ranges::adjacent_find(times, [](double a, double b) {
                                             return !(b - a > 1e-4 && b - a < 1e4);
                                         }) == times.end();
    if (timesRise && !framesPerSecond) {
        file.sampleRate = (frames - 1) / (times.back() - times.front());
    } else {
        file.sampleRate = framesPerSecond.value_or(defaultFramesPerSecond);
        times = evenTimes(frames, 0, file.sampleRate);
    }
    return file;
}

CacheFile readCacheFile(const QString& path, std::optional<double> framesPerSecond, double fallbackRate)
{
    return namingFile(path, [&] {
        const QString suffix = lowerSuffix(path);
        FilesRead files;
        const QByteArray bytes = files.read(path);
        if (suffix != "pc2" && suffix != "mdd")
            throw Error(Tr::tr("It is not a point cache that can be read."),
                        Tr::tr("Export the cache as PC2, MDD or numbered OBJ files."));
        CacheFile file = suffix == "pc2" ? readPc2(viewOf(bytes), framesPerSecond.value_or(fallbackRate))
                                         : readMdd(viewOf(bytes), framesPerSecond);
        file.clipName = QFileInfo(path).completeBaseName();
        file.files = files;
        return file;
    });
}

} // namespace boneless
