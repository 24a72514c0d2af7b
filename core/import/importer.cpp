#include "core/import/importer.h"

#include "core/base/files.h"
#include "core/import/alembic/alembic_reader.h"
#include "core/import/caches/cache_binding.h"
#include "core/import/caches/cache_files.h"
#include "core/import/combine/clip_merge.h"
#include "core/import/combine/clip_transfer.h"
#include "core/import/combine/garment_merge.h"
#include "core/import/external/assimp_reader.h"
#include "core/import/external/blender_reader.h"
#include "core/import/fbx/fbx_reader.h"
#include "core/import/gltf/gltf_reader.h"
#include "core/import/obj/obj_reader.h"
#include "core/import/obj/obj_sequence.h"
#include "core/import/obj/shape_sequence.h"
#include "core/import/particles/particle_binding.h"
#include "core/import/particles/particle_streams.h"
#include "core/import/particles/particle_table.h"
#include "core/import/usd/usd_reader.h"

#include <QFileInfo>

#include <map>

namespace boneless {
namespace {

/// A file to be read. A reader that takes bytes gets them from bytes(), so that their checksum is noted.
struct ModelFile {
    QString path;
    const ImportSettings& settings;
    FilesRead& files;
    Progress& progress;

    QByteArray bytes() const { return files.read(path); }
    QString folder() const { return QFileInfo(path).path(); }
    /// For another program, which reads the file just after this.
    const QString& notedPath() const
    {
        files.note(path, fileChecksum(path));
        return path;
    }
};

struct ModelFormat {
    QStringList suffixes;
    Source (*read)(const ModelFile& file);
};

/// Blender's own builds read USD too.
Source readUsd(const ModelFile& file)
{
    if (std::optional<Source> source = readWithOpenUsd(file.notedPath(), file.progress))
        return std::move(*source);
    try {
        return readWithBlender(file.path, file.settings.blender, file.progress);
    } catch (const Error&) {
        file.progress.throwIfCancelled();
        throw openUsdIsMissing();
    }
}

/// The last row also takes every suffix that no row lists.
std::vector<ModelFormat> modelFormats()
{
    return {
        {{"glb", "gltf", "vrm"}, [](const ModelFile& file) { return readGltf(file.bytes(), file.folder()); }},
        {{"fbx"}, [](const ModelFile& file) { return readFbx(file.bytes(), file.folder()); }},
        {{"obj"}, [](const ModelFile& file) { return readObj(file.bytes(), file.folder()); }},
        {{"abc"},
         [](const ModelFile& file) {
             return readAlembic(std::make_shared<const OpenFile>(file.notedPath()), file.progress);
         }},
        {{"usd", "usda", "usdc", "usdz"}, readUsd},
        {{"csv", "tsv"},
         [](const ModelFile& file) {
             return spritesOf(readParticleTable(file.bytes(), file.settings.sourceFps.value_or(defaultFramesPerSecond)),
                              file.progress);
         }},
        {{"blend"},
         [](const ModelFile& file) { return readWithBlender(file.notedPath(), file.settings.blender, file.progress); }},
        {{"dae", "x", "3ds", "md5mesh", "ms3d", "smd", "b3d", "iqm", "ply", "stl"},
         [](const ModelFile& file) { return readWithAssimp(file.notedPath(), file.progress); }}};
}

Source readByFormat(const ModelFile& file)
{
    requireReadableFile(file.path);
    const QString suffix = lowerSuffix(file.path);
    if (suffix == "pc2" || suffix == "mdd")
        throw Error(Tr::tr("A point cache holds no faces."), Tr::tr("Open its mesh, and add this file with --cache."));
    if (QStringList{"ma", "mb", "max", "c4d", "hip", "ztl"}.contains(suffix))
        throw Error(Tr::tr("Only the program that wrote this scene can read it."), Tr::tr("Export it as FBX or glTF."));
    const std::vector<ModelFormat> formats = modelFormats();
    return std::find_if(formats.begin(), formats.end() - 1,
                        [&](const ModelFormat& format) { return format.suffixes.contains(suffix); })
        ->read(file);
}

DMat4 overriddenRoot(const DMat4& root, const ImportSettings& settings)
{
    if (!settings.up)
        return composeMatrix(DVec3(0), DQuat(1, 0, 0, 0), DVec3(settings.scale)) * root;
    const DQuat upright = glm::angleAxis(settings.up == UpAxis::Z ? -glm::half_pi<double>() : 0.0, DVec3(1, 0, 0));
    return composeMatrix(DVec3(0), upright, DVec3(settings.scale * glm::length(root[0])));
}

/// Unless `takesFrames`, a numbered file is read alone.
Source readModel(const QString& path, const ImportSettings& settings, Progress& progress, bool takesFrames = false)
{
    progress.begin(fill(Tr::tr("Reading %1"), QFileInfo(path).fileName()));
    return namingFile(path, [&] {
        FilesRead files;
        std::optional<Source> frames =
            takesFrames ? readShapeSequence(path, settings.sourceFps.value_or(defaultFramesPerSecond), progress)
                        : std::nullopt;
        Source source = frames ? std::move(*frames) : readByFormat({path, settings, files, progress});
        files.add(source.files);
        source.files = files;
        finishSource(source, path);
        source.rootTransform = overriddenRoot(source.rootTransform, settings);
        return source;
    });
}

bool hasUsableDirections(const auto& directions)
{
    return std::ranges::all_of(directions, [](const auto& direction) {
        return isFinite(direction) && glm::dot(Vec3(direction), Vec3(direction)) > 1e-12F;
    });
}

/// Programs write zero or NaN normals for degenerate faces, so these are mended rather than refused.
std::shared_ptr<const Geometry> finishedGeometry(Geometry geometry)
{
    constexpr float creaseDegrees = 45;
    Mesh& mesh = geometry.mesh;
    if (const std::size_t before = mesh.vertexCount(); before > 0) {
        const std::vector<Index> kept = mesh.dropUnusedVertices();
        if (kept.size() < before)
            geometry.followVertices(kept, before);
    }
    if (std::ranges::all_of(mesh.normals, [](const Vec3& normal) { return normal == Vec3(0); }))
        geometry.addNormals(creaseDegrees);
    if (!hasUsableDirections(mesh.normals)) {
        for (Vec3& normal : mesh.normals)
            normal = normalizedOr(normal, Vec3(0, 1, 0));
    }
    if (!hasUsableDirections(mesh.tangents))
        mesh.tangents.clear();
    geometry.deriveMorphNormals();
    return std::make_shared<const Geometry>(std::move(geometry));
}

void keepObjects(Source& source, const QStringList& wanted, const QStringList& available)
{
    if (wanted.isEmpty())
        return;
    QSet<QString> kept;
    for (const QString& name : wanted) {
        const qsizetype exact = available.indexOf(name);
        const auto similar = std::ranges::find_if(
            available, [&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; });
        if (similar == available.end()) {
            throw Error(fill(Tr::tr("It has no mesh named \"%1\"."), name),
                        fill(Tr::tr("Choose among %1."), quotedList(available, 40)));
        }
        kept.insert(exact >= 0 ? name : *similar);
    }
    std::erase_if(source.objects, [&](const Object& object) { return !kept.contains(object.name); });
    std::ranges::copy_if(available, std::back_inserter(source.leftOut),
                         [&](const QString& name) { return !kept.contains(name); });
}

/// Cloth is seen from both sides, which OBJ and FBX have no way to say.
void showBothSidesOfSheets(Source& source)
{
    std::vector<Material>& materials = source.materials.materials;
    std::optional<int> fallback;
    for (Object& object : source.objects) {
        if (!object.cache || std::ranges::none_of(object.geometry->verticesOnOpenEdges(), std::identity()))
            continue;
        Geometry geometry = *object.geometry;
        for (Submesh& submesh : geometry.mesh.submeshes) {
            if (submesh.material < 0 && !fallback) {
                fallback = materials.size();
                materials.push_back({"default"});
            }
            submesh.material = submesh.material < 0 ? fallback.value_or(0) : submesh.material;
            materials[submesh.material].twoSided = true;
        }
        object.geometry = std::make_shared<const Geometry>(std::move(geometry));
    }
}

void addCache(Source& source, const QString& path, const ImportSettings& settings, Progress& progress)
{
    namingFile(path, [&] {
        const double fileRate = source.clips.empty() ? defaultFramesPerSecond : source.clips.front().framesPerSecond;
        CacheFile file = lowerSuffix(path) == "obj"
                             ? readObjSequence(path, settings.sourceFps.value_or(fileRate), progress)
                             : readCacheFile(path, settings.sourceFps, fileRate);
        bindCache(source, file.cache);
        setCacheClip(source, file);
        if (QStringList{"obj", "fbx"}.contains(lowerSuffix(source.files.paths().front())))
            showBothSidesOfSheets(source);
        source.files.add(file.files);
        source.warnings << file.warnings;
    });
}

void addParticles(Source& source, const ImportSettings& settings, Progress& progress)
{
    const QString& path = settings.particles;
    namingFile(path, [&] {
        const bool isTable = QStringList{"csv", "tsv", "txt"}.contains(lowerSuffix(path));
        Particles particles =
            isTable ? readParticleTable(source.files.read(path), settings.sourceFps.value_or(defaultFramesPerSecond))
                    : particlesOf(readModel(path, settings, progress, true), progress);
        if (isTable) {
            finishSource(particles.source, path);
            particles.source.rootTransform = overriddenRoot(DMat4(1), settings);
        }
        const bool copiesByDefault = (isTable || particles.arePoints) && settings.binding == ParticleBinding::Auto;
        source =
            bindToParticles(source, std::move(particles), copiesByDefault ? ParticleBinding::Copies : settings.binding);
    });
}

/// Sockets, masks and parts know a bone by its name. This comes last, so that a made-up name never matches a node
/// of another file.
void nameUnnamedNodes(Source& source)
{
    QSet<QString> names;
    for (const Node& node : source.nodes)
        names.insert(node.name);
    for (std::size_t index = 0; index < source.nodes.size(); ++index) {
        if (QString& name = source.nodes[index].name; name.isEmpty())
            name = claimUniqueName(fill("node_%1", index), names);
    }
}

} // namespace

void finishSource(Source& source, const QString& path)
{
    validate(source);
    const QString fileName = QFileInfo(path).completeBaseName();

    std::erase_if(source.objects, [](const Object& object) { return object.geometry->mesh.triangleCount() == 0; });
    std::map<std::shared_ptr<const Geometry>, std::shared_ptr<const Geometry>> finished;
    QSet<QString> objectNames;
    for (Object& object : source.objects) {
        std::shared_ptr<const Geometry>& geometry = finished[object.geometry];
        if (!geometry)
            geometry = object.stream ? object.geometry : finishedGeometry(*object.geometry);
        object.geometry = geometry;
        object.name = claimUniqueName(object.name.isEmpty() ? "mesh" : object.name, objectNames);
    }

    QSet<QString> clipNames;
    for (Clip& clip : source.clips) {
        if (clip.name.isEmpty())
            clip.name = fill("clip_%1", clipNames.size());
        else if (clip.name.endsWith("mixamo.com") || clip.name.endsWith("mixamo.com|Layer0"))
            clip.name = fileName;
        clip.name = claimUniqueName(clip.name, clipNames);
    }
    dropRepeats(source.warnings);
}

ImportedSource importSource(const ImportSettings& settings, Progress& progress)
{
    const QString path = firstFileOfSequence(settings.model).value_or(settings.model);
    const bool takesFrames = settings.sequence && settings.particles.isEmpty() && settings.cache.isEmpty();
    Source source = readModel(path, settings, progress, takesFrames);

    if (settings.mergesClips)
        mergeClips(source, QFileInfo(path).completeBaseName());
    else if (hasClipForEachObject(source))
        source.warnings << Problem(
            "clip_for_each_object",
            Tr::tr("Each of its clips moves other objects, as when Blender writes one for each object. "
                   "To play them together as one clip, add --merge-clips."),
            About::Nothing, {},
            Tr::tr("Each of its clips moves other objects, as when Blender writes one for each object. To play them "
                   "together as one clip, tick Merge clips in the Source panel."));

    const bool isSequence = takesFrames && source.clips.empty() && startsSequence(path, source.warnings);
    if (!settings.cache.isEmpty() || isSequence)
        addCache(source, settings.cache.isEmpty() ? path : firstFileOfSequence(settings.cache).value_or(settings.cache),
                 settings, progress);
    for (const QString& garmentFile : settings.garmentFiles)
        namingFile(garmentFile, [&] { addGarment(readModel(garmentFile, settings, progress), source); });
    for (const QString& clipFile : settings.clipFiles)
        namingFile(clipFile, [&] { transferClips(readModel(clipFile, settings, progress), source); });

    ImportedSource imported;
    for (const Object& object : source.objects)
        imported.objectNames << object.name;
    namingFile(path, [&] { keepObjects(source, settings.meshes, imported.objectNames); });
    if (!settings.particles.isEmpty() && !source.objects.empty())
        addParticles(source, settings, progress);

    namingFile(path, [&] { validate(source); });
    nameUnnamedNodes(source);
    imported.source = std::make_shared<const Source>(std::move(source));
    return imported;
}

QStringList modelSuffixes()
{
    QStringList suffixes;
    for (const ModelFormat& format : modelFormats())
        suffixes << format.suffixes;
    return suffixes;
}

} // namespace boneless
