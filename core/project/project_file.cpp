#include "core/project/project_file.h"

#include "core/base/limits.h"
#include "core/project/paint_fields.h"

namespace boneless {
namespace {

/// The file's layout, stated once for both directions. `Io` is FieldWriter or FieldReader.
template <typename Io>
void describeRange(Io& io, auto& range)
{
    io.field("start", range.start, ranges::startFrame);
    io.field("frames", range.frames, ranges::frameCount);
    io.field("step", range.step, ranges::step);
}

template <typename Io>
void describeImport(Io& io, auto& settings)
{
    io.path("model", settings.model);
    io.path("cache", settings.cache);
    io.field("fps", settings.sourceFps, ranges::fps);
    io.field("sequence", settings.sequence);
    io.fieldUnless("merge_clips", settings.mergesClips, false);
    io.paths("garments", settings.garmentFiles);
    io.paths("clips_from", settings.clipFiles);
    io.path("particles", settings.particles);
    io.field("bind", settings.binding);
    io.field("meshes", settings.meshes);
    io.field("scale", settings.scale, ranges::scale);
    io.field("up", settings.up);
}

template <typename Io>
void describeClipEdit(Io& io, auto& edit)
{
    io.field("source", edit.source);
    io.field("name", edit.name);
    io.field("split", edit.split);
    describeRange(io, edit.range);
    io.field("loop", edit.loop);
    io.field("stepped", edit.stepped);
    io.fieldUnless("next", edit.next, QString());
    io.fieldUnless("next_fade", edit.nextFade, 0.0, ranges::fade);
    io.list("events", edit.events, [](Io& item, auto& event) {
        item.field("name", event.name);
        item.field("time", event.seconds, Range<double>{0, 1e6});
    });
}

template <typename Io>
void describeBake(Io& io, auto& settings)
{
    io.field("mode", settings.mode);
    io.field("encoding", settings.encoding);
    io.field("normals", settings.normals);
    io.field("components", settings.components);
    io.field("weights", settings.weights, ranges::weights);
    io.field("bones", settings.bones, ranges::bones);
    io.field("corrections", settings.corrections);
    io.field("max_reads", settings.maxReads, ranges::maxReads);
    io.field("size", settings.size);
    io.field("max_size", settings.maxSize, ranges::maxSize);
    io.field("data_channel", settings.dataChannel, ranges::dataChannel);
    io.field("max_error", settings.maxError);
    io.field("fps", settings.fps, ranges::fps);
    describeRange(io, settings.range);
    io.field("loop", settings.loop);
    io.field("stepped", settings.stepped);
    io.field("root_motion", settings.rootMotion);
    io.field("lods", settings.lods, ranges::lods);
    io.fieldUnless("root_turn", settings.rootTurn, false);
    io.fieldUnless("capsules", settings.capsules, false);
    io.fieldUnless("shown", settings.shown, QStringList());
    io.list("looks", settings.looks, [](Io& item, auto& look) {
        item.field("name", look.name);
        item.field("objects", look.objects);
    });
    io.field("clips", settings.clips);
    io.list("clip_edits", settings.clipEdits, [](Io& item, auto& edit) { describeClipEdit(item, edit); });
    io.list("sockets", settings.sockets, [](Io& item, auto& socket) {
        item.field("name", socket.name);
        item.field("kind", socket.kind);
        if (socket.kind == Socket::Kind::Bone)
            item.field("bone", socket.bone);
        else if (socket.kind == Socket::Kind::Piece)
            item.field("piece", socket.piece, Range<int>{0, std::numeric_limits<int>::max()});
        else
            item.field("point", socket.point);
    });
}

template <typename Io>
void describeNumbers(Io& io, const char* key, auto& numbers)
{
    io.list(key, numbers, [](Io& item, auto& held) {
        item.field("name", held.name);
        item.field("number", held.number, ranges::clipNumber);
    });
}

template <typename Io>
void describeProject(Io& io, auto& project)
{
    io.field("name", project.name);
    io.paths("share_motion", project.sharesMotionWith);
    io.section("source", [&](Io& section) { describeImport(section, project.import); });
    io.section("bake", [&](Io& section) { describeBake(section, project.bake); });
    io.section("export", [&](Io& section) {
        section.field("engines", project.output.engines);
        section.field("compress", project.output.compression);
        section.field("bytes_in_exr", project.output.bytesInExr);
        section.fieldUnless("always_glb", project.output.alwaysGlb, false);
        section.path("folder", project.output.folder);
        describeNumbers(section, "clip_numbers", project.output.numbers.clips);
        describeNumbers(section, "trigger_numbers", project.output.numbers.triggers);
    });
    io.section("preview", [&](Io& section) {
        section.path("rigged_model", project.preview.riggedModel);
        section.fieldUnless("instances", project.preview.instances, 1, ranges::instances);
        section.fieldUnless("wind", project.preview.wind.flow, Wind().flow);
        section.fieldUnless("gusts", project.preview.wind.gusts, Wind().gusts, ranges::share);
    });
    describeRig(io, project.rig);
    io.section("outfit", [&](Io& section) { describeOutfit(section, project.outfit); });
}

template <typename Io>
void describeSurface(Io& io, auto& surface)
{
    io.section("surface", [&](Io& section) {
        section.field("objects", surface.objectNames);
        section.field("points", surface.points);
        section.field("point_objects", surface.objectOfPoint);
        section.field("faces", surface.faces);
    });
}

template <typename Io>
void describeShelf(Io& io, auto& shelved)
{
    io.section("shelved_paint", [&](Io& section) {
        describeSurface(section, shelved.surface);
        section.field("face_parts", shelved.faceParts);
        section.field("face_zones", shelved.faceZones);
        section.list("parts", shelved.parts, [](Io& item, auto& part) {
            item.field("id", part.id, Range<int>{1, limits::parts});
            item.field("weights", part.weights);
            item.field("phases", part.phases);
        });
    });
}

/// The earliest version that holds all that the project uses, so that it stays open to as many releases as can bake it.
int versionHolding(const Project& project)
{
    const bool usesSecond = project.dependsOnSurface() || project.bake.corrections || project.bake.maxReads ||
                            std::ranges::max(project.output.engines) > Engine::Three;
    const BakeSettings& bake = project.bake;
    const auto needsThird = [](const ClipEdit& edit) { return edit.loop == LoopMode::Auto || !edit.next.isEmpty(); };
    const bool hasCrowdSettings = !project.sharesMotionWith.isEmpty() || bake.rootTurn || bake.capsules ||
                                  !bake.shown.isEmpty() || !bake.looks.empty() || bake.lods == lodsDownToProxy;
    if (bake.loop == LoopMode::Auto || std::ranges::any_of(bake.clipEdits, needsThird) || hasCrowdSettings ||
        project.import.mergesClips || project.output.numbers != ClipNumbers() || project.shelvedPaint ||
        project.rig.feelsWind() || project.rig.pivotPainterUvSet ||
        std::ranges::any_of(project.rig.parts, [](const Part& part) { return static_cast<bool>(part.givenPieces); }))
        return 3;
    return std::max(usesSecond ? 2 : 1, traitsOf(project.bake.mode).firstFormat);
}

void requirePaintFits(const Surface& surface, const Labels& faceParts, const Labels& faceZones, const auto& parts)
{
    const auto fits = [](const auto& values, std::size_t count, int most) {
        return !values || (values->size() == count && std::ranges::all_of(*values, [&](int v) { return v <= most; }));
    };
    const bool isWhole =
        surface.objectOfPoint.size() == surface.points.size() && surface.faces.empty() == surface.points.empty() &&
        std::ranges::all_of(surface.points,
                            [](const Vec3& point) { return glm::length(point) <= limits::coordinate; }) &&
        std::ranges::all_of(surface.objectOfPoint, [&](Index object) { return object < surface.objectNames.size(); }) &&
        std::ranges::all_of(surface.faces,
                            [&](const Triangle& face) { return std::ranges::max(face) < surface.points.size(); }) &&
        fits(faceParts, surface.faces.size(), limits::parts) &&
        fits(faceZones, surface.faces.size(), limits::zones - 1) && std::ranges::all_of(parts, [&](const auto& part) {
            return fits(part.weights, surface.points.size(), fullWeight) &&
                   fits(part.phases, surface.points.size(), fullWeight);
        });
    if (!isWhole)
        throw Error(Tr::tr("The project's masks do not fit the surface that is stored with them."),
                    Tr::tr("If two versions were merged, take the masks and the surface from the same one."));
}

} // namespace

bool isProjectFile(const QString& path)
{
    return lowerSuffix(path) == "boneless";
}

QByteArray formatProject(const Project& project, const QString& folder)
{
    Json json{{"format", "boneless-project"}, {"version", versionHolding(project)}};
    const QDir base(QFileInfo(folder).absoluteFilePath());
    FieldWriter writer(json, base);
    describeProject(writer, project);
    if (project.surface && project.dependsOnSurface())
        describeSurface(writer, *project.surface);
    if (project.shelvedPaint)
        describeShelf(writer, *project.shelvedPaint);
    return formatJson(json);
}

Project parseProject(const QByteArray& bytes, const QString& folder, Warnings& warnings)
{
    const Json json = parseJson(bytes);
    const QDir base(folder);
    Project project;
    FieldReader::Notes notes;
    FieldReader(JsonField(json), base, notes).read([&](FieldReader& reader) {
        if (reader.take("format").text().toLower() != "boneless-project")
            throw Error(Tr::tr("It is not a Boneless project."),
                        Tr::tr("Open a model, or a project saved by Boneless."));
        const int version = reader.take("version").integer(1);
        if (version > projectFormatVersion)
            throw Error(Tr::tr("The project is from a newer Boneless."), Tr::tr("Update Boneless to open it."));
        if (version < 3)
            project.bake.loop = LoopMode::Loop;
        describeProject(reader, project);
        Surface surface;
        describeSurface(reader, surface);
        if (surface != Surface())
            project.surface = std::move(surface);
        ShelvedPaint shelved;
        describeShelf(reader, shelved);
        if (!shelved.surface.faces.empty())
            project.shelvedPaint = std::move(shelved);
    });
    requirePaintFits(project.surface ? *project.surface : Surface(), project.rig.faceParts, project.outfit.faceZones,
                     project.rig.parts);
    if (const Frozen<ShelvedPaint>& shelved = project.shelvedPaint)
        requirePaintFits(shelved->surface, shelved->faceParts, shelved->faceZones, shelved->parts);
    validate(project.rig);
    validate(project.outfit);
    if (project.import.model.isEmpty())
        JsonField(json)["source"]["model"].reject(Tr::tr("the model's file"));
    warnings << notes.warnings;
    if (!notes.unknownKeys.isEmpty())
        warnings << Problem("unknown_keys",
                            fill(Tr::tr("The project's %1 means nothing, and is ignored. Check the spelling."),
                                 quotedList(notes.unknownKeys)),
                            About::Setting, notes.unknownKeys);
    return project;
}

void saveProject(const Project& project, const QString& path)
{
    writeFileAtomically(path, formatProject(project, QFileInfo(path).path()));
}

Project loadProject(const QString& path, Warnings& warnings)
{
    return namingFile(path, [&] { return parseProject(readFile(path), QFileInfo(path).path(), warnings); });
}

} // namespace boneless
