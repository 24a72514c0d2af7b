#include "core/import/obj/shape_sequence.h"

#include "core/base/files.h"
#include "core/import/obj/numbered_files.h"
#include "core/import/obj/obj_reader.h"
#include "core/import/ply/ply_reader.h"
#include "core/import/sampled/sampled_scene.h"

#include <QFileInfo>

namespace boneless {
namespace {

/// A simulation writes an empty file for a frame in which nothing shows.
QByteArray frameBytes(const QString& path)
{
    return QFileInfo(path).size() == 0 ? QByteArray() : readFile(path);
}

RawShape readFrame(const QString& path)
{
    return namingFile(path, [&] {
        const QByteArray bytes = frameBytes(path);
        if (bytes.isEmpty())
            return RawShape();
        return lowerSuffix(path) == "ply" ? readPly(bytes) : readObjShape(bytes);
    });
}

/// Whether OBJ files are more than one mesh's points, which the reader of caches takes with its materials and objects.
bool needsStream(const QStringList& paths, Progress& progress)
{
    const auto outline = [&](const QString& path) {
        progress.throwIfCancelled();
        return namingFile(path, [&] { return outlineOfObj(frameBytes(path)); });
    };
    const ObjOutline first = outline(paths.front());
    return first.faces == 0 || std::ranges::any_of(paths, [&](const QString& path) {
               const ObjOutline own = outline(path);
               return own.points != first.points || (own.faces > 0 && own.faces != first.faces);
           });
}

} // namespace

std::optional<Source> readShapeSequence(const QString& path, double framesPerSecond, Progress& progress)
{
    constexpr std::size_t fewestSureFrames = 5;
    const std::optional<NumberedFiles> numbered = numberedFilesOf(path);
    if (!numbered || !numbered->looksLikeFrames())
        return std::nullopt;
    // Sets of separate models are often named like wall1_left or chair (2).
    const bool isPly = lowerSuffix(path) == "ply";
    const bool isDoubtful = numbered->paths.size() < fewestSureFrames;
    QStringList paths;
    SampledShape shape;
    for (const auto& [number, framePath] : numbered->paths) {
        paths << framePath;
        shape.times.push_back(number / framesPerSecond);
    }
    if ((isDoubtful && !numbered->after.isEmpty()) || (!isPly && !needsStream(paths, progress)))
        return std::nullopt;

    SampledScene scene;
    Source& source = scene.source();
    shape.name = withoutFramePattern(numbered->before + u'#' + numbered->after);
    shape.isPoints = std::ranges::all_of(paths, [](const QString& each) { return readFrame(each).faceCounts.empty(); });
    shape.read = [paths](std::size_t index) { return readFrame(paths[static_cast<qsizetype>(index)]); };
    for (const QString& each : QStringList(path) + paths)
        source.files.note(each, fileChecksum(each));
    const Object object = objectOf(shape, source, progress);
    if (object.stream && isDoubtful)
        source.warnings << Problem(
            "few_changing_frames",
            fill(Tr::tr("The %1 files that are numbered like this one play as its frames. If they are "
                        "separate models, add --no-sequence."),
                 paths.size()));
    source.warnings << gapWarnings(*numbered);
    scene.place(object, shape.name, scene.addNode(shape.name, -1));
    return std::move(scene).finish(shape.name.isEmpty() ? "cache" : shape.name, framesPerSecond / numbered->step());
}

} // namespace boneless
