#include "core/export/exporter.h"

#include "core/base/files.h"
#include "core/export/engine_space.h"
#include "core/export/export_folder.h"
#include "core/export/fbx_file.h"
#include "core/export/folder_update.h"
#include "core/export/glb_file.h"
#include "core/export/godot_seeds.h"
#include "core/export/skeletal_file.h"

#include <set>

namespace boneless {
namespace {

std::optional<ExportManifest> earlierExport(const QString& path, bool force)
{
    if (!QFileInfo::exists(path))
        return std::nullopt;
    try {
        return parseManifest(readFile(path));
    } catch (const Error& error) {
        if (force)
            return std::nullopt;
        throw Error(error.cause(), Tr::tr("Export to another folder, or replace this export with --force."), path,
                    Error::Kind::InTheWay);
    }
}

/// A game refers to clips by number, so a clip keeps its number, and a new one takes the lowest that was free.
void keepClipNumbers(const std::vector<BakedClip>& earlier, std::vector<BakedClip>& clips)
{
    const auto formerOf = [&](const BakedClip& clip) {
        return std::ranges::find(earlier, clip.name, &BakedClip::name);
    };
    if (std::ranges::all_of(clips, [&](const BakedClip& clip) { return formerOf(clip) == earlier.end(); }))
        return;
    std::set<int> taken;
    for (const BakedClip& clip : earlier)
        taken.insert(clip.number);
    int free = 0;
    for (BakedClip& clip : clips) {
        while (taken.contains(free))
            ++free;
        clip.number = formerOf(clip) != earlier.end() ? formerOf(clip)->number : free++;
    }
}

void stageTexture(const Bake& bake, const ExportRequest& request, ExportManifest& manifest, FolderUpdate& update,
                  Progress& progress)
{
    const bool isExr = manifest.textureFile.endsWith(".exr");
    manifest.textureChecksum = checksumOf(bake.texels.bytes);
    manifest.textureSamples = sampleTexels(bake.texels, bake.manifest.usedTexels());
    update.stage(manifest.textureFile, [&](const ByteSink& sink) {
        (isExr ? writeExr : writePng)(bake.texels, request.compression, sink, progress);
    });
}

/// Unity reads glTF only through a package, so it gets FBX wherever that can hold the mesh.
void stageMesh(const Bake& bake, const ExportRequest& request, int layer, int lod, ExportManifest& manifest,
               FolderUpdate& update)
{
    const bool isSkeletal = bake.manifest.mode == Mode::Skeletal;
    const bool isFbx = request.engine == Engine::Unity && !request.alwaysGlb && !isSkeletal;
    Mesh mesh = bake.mesh;
    if (lod > 0)
        mesh.submeshes = bake.lods[lod - 1];
    if (!bake.layers.empty() && !isSkeletal)
        mesh.keepTriangles([&](Index vertex) { return bake.layers[vertex] == layer; });
    if (mesh.triangleCount() == 0)
        return;
    QString name = bake.manifest.name;
    name += layer == 0 ? QString() : u'-' + fileNameFrom(bake.manifest.paint.outfit.layers[layer].name);
    name += lod == 0 ? QString() : fill("_lod%1", lod);
    const QString file = name + (isFbx ? ".fbx" : ".glb");
    std::vector<int> slots;
    if (isSkeletal) {
        const QByteArray bytes = formatSkeletalGlb(bake, mesh.submeshes, manifest.materials);
        update.stage(file, bytes);
        mesh = meshOfFile(bytes, file, false);
    } else {
        mesh.dropUnusedVertices();
        update.stage(file, isFbx ? formatFbx(mesh, bake.materials(), name)
                                 : formatGlb(mesh, bake.materials(), name, manifest.textureChecksum));
        for (const Submesh& submesh : mesh.submeshes)
            slots.push_back(engineMaterialFor(manifest.materials, submesh.material, 0));
    }
    manifest.meshes.push_back({file, mesh.vertexCount(), mesh.triangleCount(),
                               signatureOf(mesh, bake.manifest.channels), layer, lod, slots,
                               Bounds::of(mesh.positions)});
}

void stageMeshes(const Bake& bake, const ExportRequest& request, ExportManifest& manifest, FolderUpdate& update)
{
    const std::size_t layers = bake.manifest.mode == Mode::Skeletal ? 1 : bake.manifest.paint.outfit.layers.size();
    for (int layer = 0; layer == 0 || std::cmp_less(layer, layers); ++layer) {
        for (int lod = 0; std::cmp_less_equal(lod, bake.lods.size()); ++lod)
            stageMesh(bake, request, layer, lod, manifest, update);
    }
}

void stagePictures(const Bake& bake, const ExportManifest& manifest, FolderUpdate& update)
{
    for (const EngineMaterial& entry : manifest.materials) {
        for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
            if (!entry.files[kind].isEmpty() && !update.staged().contains(entry.files[kind]))
                update.stage(entry.files[kind], bake.materials().images[entry.material.maps[kind].image].bytes);
        }
    }
}

void requireReplaceable(const QStringList& files, const QStringList& owned, const QStringList& sources,
                        const ExportRequest& request)
{
    for (const QString& name : files) {
        const QFileInfo target(QDir(request.folder).filePath(name));
        if (!target.exists())
            continue;
        if (std::ranges::any_of(sources, [&](const QString& source) { return QFileInfo(source) == target; }))
            throw Error(Tr::tr("The export would replace its own source."), Tr::tr("Export to another folder."),
                        target.filePath());
        if (!request.force && !owned.contains(name))
            throw Error(Tr::tr("This file is in the way, and is not from an earlier export."),
                        Tr::tr("Export to another folder, or replace it with --force."), target.filePath(),
                        Error::Kind::InTheWay);
    }
}

} // namespace

ExportManifest outlineExport(const Bake& bake, Engine engine, bool bytesInExr)
{
    ExportManifest manifest;
    manifest.bake = bake.manifest;
    manifest.engine = engine;
    manifest.prefix = identifierFrom(bake.manifest.name);
    manifest.hasTangents = !bake.mesh.tangents.empty();
    if (bake.manifest.usedTexels() > 0)
        manifest.textureFile = bake.manifest.name +
                               (bytesPerTexel(bake.texels.encoding) != 4 || bytesInExr ? "_motion.exr" : "_motion.png");
    if (rebuildsMaterials(engine))
        manifest.materials = engineMaterials(bake);
    return manifest;
}

WrittenExport writeExport(const Bake& bake, const ExportRequest& request, Progress& progress)
{
    const QDir folder(QFileInfo(request.folder).absoluteFilePath());
    const QString manifestName = bake.manifest.name + manifestSuffix;
    const QStringList& sources = bake.scene.model->source().files;
    FolderUpdate update(request.folder);
    const std::optional<ExportManifest> earlier =
        earlierExport(QDir(request.folder).filePath(manifestName), request.force);

    ExportManifest manifest = outlineExport(bake, request.engine, request.bytesInExr);
    if (earlier) {
        keepClipNumbers(earlier->bake.clips, manifest.bake.clips);
        keepClipNumbers(earlier->bake.paint.triggers, manifest.bake.paint.triggers);
    }
    for (const QString& path : sources)
        manifest.sources.push_back({folder.relativeFilePath(QFileInfo(path).absoluteFilePath()), fileChecksum(path)});

    if (!manifest.textureFile.isEmpty())
        stageTexture(bake, request, manifest, update, progress);
    stageMeshes(bake, request, manifest, update);
    stagePictures(bake, manifest, update);
    for (const TextFile& file : engineTextFiles(manifest))
        update.stage(file.name, file.text.toUtf8());
    manifest.files = update.staged();

    const QStringList owned = earlier ? earlier->files : QStringList();
    QStringList obsolete = owned;
    obsolete.removeIf([&](const QString& name) { return manifest.files.contains(name); });
    requireReplaceable(manifest.files + obsolete, owned, sources, request);

    for (const Seed& seed : godotSeeds(manifest))
        manifest.seeds << seed.name;
    const SeedChanges seeds = seedChanges(folder, earlier ? &*earlier : nullptr, manifest, obsolete);
    for (const TextFile& file : seeds.written)
        update.stage(file.name, file.text.toUtf8());
    update.stage(manifestName, formatManifest(manifest));
    progress.throwIfCancelled();
    update.commit(obsolete + seeds.removed);
    return {request.folder, manifest, materialWarnings(manifest.materials, request.engine)};
}

} // namespace boneless
