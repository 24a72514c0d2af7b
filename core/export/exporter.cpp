#include "core/export/exporter.h"

#include "core/base/files.h"
#include "core/export/engines/engines.h"
#include "core/export/folder/export_folder.h"
#include "core/export/folder/folder_update.h"
#include "core/export/folder/shared_textures.h"
#include "core/export/manifest/clip_numbers.h"
#include "core/export/manifest/shared_files.h"
#include "core/export/meshes/fbx_file.h"
#include "core/export/meshes/glb_file.h"
#include "core/export/meshes/skeletal_file.h"

#include <deque>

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

QString textureFileOf(const QString& stem, const Manifest& bake, bool bytesInExr)
{
    const bool isPng = traitsOf(bake.encoding).format == TexelFormat::Rgba8 && !bytesInExr;
    return stem + (isPng ? "_motion.png" : "_motion.exr");
}

void stageTexture(const Bake& bake, const ExportRequest& request, ExportManifest& manifest, FolderUpdate& update,
                  Progress& progress)
{
    const bool isExr = manifest.textureFile.endsWith(".exr");
    const Frozen<Texels> texture = bake.texture();
    manifest.textureChecksum = checksumOf(texture->bytes);
    manifest.textureSamples = sampleTexels(*texture, bake.manifest.usedTexels());
    update.stage(manifest.textureFile, [&](const ByteSink& sink) {
        (isExr ? writeExr : writePng)(*texture, request.compression, sink, progress);
    });
}

void stageMesh(const Bake& bake, const ExportRequest& request, int layer, int lod, ExportManifest& manifest,
               FolderUpdate& update)
{
    const bool isSkeletal = traitsOf(bake.manifest.mode).keepsSkeleton;
    const bool isFbx = exportTraitsOf(request.engine).prefersFbx && !request.alwaysGlb && !isSkeletal;
    Mesh mesh = lodMesh(bake, lod);
    if (const std::optional<int> set = bake.manifest.objectUvSet()) {
        mesh.uvSets.resize(*set + 1, std::vector<Vec2>(mesh.vertexCount(), Vec2(0)));
        std::ranges::transform(bake.objectNumbers(), mesh.uvSets[*set].begin(),
                               [](int number) { return Vec2(number, 1); });
    }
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
                               signatureOf(mesh, bake.manifest.channels), layer, lod, slots, Bounds::of(mesh.positions),
                               lod > 0 ? bake.lods[lod - 1].error : 0});
}

void stageMeshes(const Bake& bake, const ExportRequest& request, ExportManifest& manifest, FolderUpdate& update)
{
    const std::size_t layers =
        traitsOf(bake.manifest.mode).keepsSkeleton ? 1 : bake.manifest.paint.outfit.layers.size();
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

void stagePivotTextures(const Bake& bake, FolderUpdate& update, Progress& progress)
{
    update.stage(bake.manifest.name + "_PivotPos_ParentIndex.exr", [&](const ByteSink& sink) {
        writeExr(bake.pivotTextures->positions, Compression::None, sink, progress);
    });
    update.stage(bake.manifest.name + "_XVector_XExtent.png", [&](const ByteSink& sink) {
        writePng(bake.pivotTextures->directions, Compression::Fast, sink, progress);
    });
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
        // Where a disk ignores case, a file of the earlier export answers to the new name too.
        const bool isOwned =
            owned.contains(name) || (owned.contains(name, Qt::CaseInsensitive) &&
                                     !target.dir().entryList(QDir::Files | QDir::NoSymLinks).contains(name));
        if (!request.force && !isOwned)
            throw Error(Tr::tr("This file is in the way, and is not from an earlier export."),
                        Tr::tr("Export to another folder, or replace it with --force."), target.filePath(),
                        Error::Kind::InTheWay);
    }
}

/// A model that has moved has the same checksum, and one that was edited has the same path.
Warnings checkModel(const ExportManifest& earlier, const QDir& earlierFolder, const FilesRead& files,
                    const ExportRequest& request)
{
    if (earlier.sources.empty() || files.paths().isEmpty())
        return {};
    const auto& [path, checksum] = earlier.sources.front();
    const QString model = files.paths().front();
    const QString formerModel = QDir::cleanPath(earlierFolder.absoluteFilePath(path));
    const auto isSame = [&](const QString& file) {
        return QDir::cleanPath(QFileInfo(file).absoluteFilePath()) == formerModel;
    };
    if (checksum == files.checksumOf(model) || std::ranges::any_of(files.paths(), isSame))
        return {};
    if (request.guardsOtherModels && !request.force)
        throw Error(fill(Tr::tr("The export of this name here is of another model, %1."),
                         QDir::toNativeSeparators(formerModel)),
                    Tr::tr("Replace it, or choose another name or folder."), request.folder, Error::Kind::InTheWay);
    if (request.guardsOtherModels)
        return {};
    return {{"other_model_replaced",
             fill(Tr::tr("This has replaced the export of another model, %1. To keep both, give each its own --name or "
                         "folder."),
                  QDir::toNativeSeparators(formerModel)),
             About::File,
             {formerModel}}};
}

Warnings renumberingWarnings(const Manifest& earlier, const Manifest& fresh)
{
    const ClipNumbers changed = differing(numbersOf(fresh), numbersOf(earlier));
    QStringList names;
    for (const auto& list : {changed.clips, changed.triggers})
        std::ranges::transform(list, std::back_inserter(names), &ClipNumber::name);
    if (names.isEmpty())
        return {};
    return {{"clips_renumbered",
             fill(Tr::tr("The project gives %1 other numbers than the earlier export did. A game that plays them by "
                         "number must follow."),
                  quotedList(names)),
             About::Clip, names}};
}

/// The texture that several exports share, staged in the folder above them.
class StagedSharedTexture {
public:
    /// `request` is for that folder.
    StagedSharedTexture(const Bake& bake, const QString& stem, ExportRequest request, Progress& progress)
        : m_request(std::move(request)), m_update(m_request.folder), m_earlier(m_request.folder)
    {
        m_texture.textureFile = textureFileOf(stem, bake.manifest, m_request.bytesInExr);
        stageTexture(bake, m_request, m_texture, m_update, progress);
    }

    /// Gives the texture to an export that is written to `manifestPath`.
    void lendTo(ExportManifest& manifest, const QString& manifestPath, const QStringList& sources)
    {
        requireReplaceable({m_texture.textureFile}, m_earlier.names(), sources, m_request);
        m_earlier.replace(manifestPath);
        manifest.textureFile = toSharedFolder + m_texture.textureFile;
        manifest.textureChecksum = m_texture.textureChecksum;
        manifest.textureSamples = m_texture.textureSamples;
    }

    /// Takes over the seeds that lie beside the texture.
    void takeSeeds(SeedChanges& seeds)
    {
        for (const TextFile& file : seeds.written) {
            if (const QString name = sharedFileName(file.name); !name.isEmpty() && !m_update.staged().contains(name))
                m_update.stage(name, file.text.toUtf8());
        }
        std::erase_if(seeds.written, [](const TextFile& file) { return file.name.startsWith(toSharedFolder); });
        seeds.names.removeIf([](const QString& name) { return name.startsWith(toSharedFolder); });
    }

    void apply() { m_update.apply(m_earlier.obsoleteBeside(m_texture.textureFile)); }

    Warnings finish()
    {
        m_update.finish();
        return m_earlier.warningsOfChange(m_texture.textureFile, m_texture.textureChecksum);
    }

private:
    ExportRequest m_request;
    FolderUpdate m_update;
    SharedTextures m_earlier;
    /// Only what it says of the texture.
    ExportManifest m_texture;
};

/// An export whose files are all staged, and which has changed nothing yet.
class StagedExport {
public:
    /// Without `shared`, it has a texture of its own.
    StagedExport(const Bake& bake, const ExportRequest& request, StagedSharedTexture* shared, Progress& progress)
        : m_update(request.folder),
          m_earlierFolder(request.formerFolder.isEmpty() ? request.folder : request.formerFolder)
    {
        const QString manifestName = bake.manifest.name + manifestSuffix;
        const FilesRead& sources = bake.scene.model->source().files;
        if (!request.formerFolder.isEmpty())
            m_formerUpdate.emplace(request.formerFolder);
        m_earlier = earlierExport(m_earlierFolder.filePath(manifestName), request.force);

        m_written = {request.folder, outlineExport(bake, request.engine, request.bytesInExr), {}};
        ExportManifest& manifest = m_written.manifest;
        applyNumbers(combined(combined(request.numbers, m_earlier ? numbersOf(m_earlier->bake) : ClipNumbers()),
                              request.otherNumbers),
                     manifest.bake);
        if (m_earlier)
            m_written.warnings << checkModel(*m_earlier, m_earlierFolder, sources, request)
                               << renumberingWarnings(m_earlier->bake, manifest.bake);
        m_written.warnings << materialWarnings(manifest.materials, request.engine);
        const QDir folder(QFileInfo(request.folder).absoluteFilePath());
        for (const QString& path : sources.paths())
            manifest.sources.push_back(
                {folder.relativeFilePath(QFileInfo(path).absoluteFilePath()), sources.checksumOf(path)});

        if (shared != nullptr)
            shared->lendTo(manifest, folder.filePath(manifestName), sources.paths());
        else if (!manifest.textureFile.isEmpty())
            stageTexture(bake, request, manifest, m_update, progress);
        stageMeshes(bake, request, manifest, m_update);
        stagePictures(bake, manifest, m_update);
        if (bake.pivotTextures)
            stagePivotTextures(bake, m_update, progress);
        for (const TextFile& file : engineTextFiles(manifest))
            m_update.stage(file.name, file.text.toUtf8());
        manifest.files = m_update.staged();

        const QStringList owned = m_earlier ? m_earlier->files : QStringList();
        m_obsolete = owned;
        m_obsolete.removeIf([&](const QString& name) { return manifest.files.contains(name); });
        requireReplaceable(manifest.files + m_obsolete, m_formerUpdate ? QStringList() : owned, sources.paths(),
                           request);
        stageSeeds(shared);
        if (m_formerUpdate)
            stageMove(manifestName);
        m_update.stage(manifestName, formatManifest(manifest));
    }

    void apply()
    {
        m_update.apply(m_formerUpdate ? QStringList() : m_obsolete);
        if (m_formerUpdate)
            m_formerUpdate->apply(m_obsolete);
    }

    WrittenExport finish()
    {
        m_update.finish();
        if (m_formerUpdate)
            m_formerUpdate->finish();
        return std::move(m_written);
    }

private:
    void stageSeeds(StagedSharedTexture* shared)
    {
        ExportManifest& manifest = m_written.manifest;
        // The seeds of an earlier export for another engine are that engine's to clear away.
        auto seedChanges = exportTraitsOf(manifest.engine).seedChanges;
        if (seedChanges == nullptr && m_earlier)
            seedChanges = exportTraitsOf(m_earlier->engine).seedChanges;
        if (seedChanges == nullptr)
            return;
        SeedChanges seeds = seedChanges(m_earlierFolder, m_earlier ? &*m_earlier : nullptr, manifest, m_obsolete);
        if (shared != nullptr)
            shared->takeSeeds(seeds);
        manifest.seeds = seeds.names;
        for (const TextFile& file : seeds.written)
            m_update.stage(file.name, file.text.toUtf8());
        m_obsolete << seeds.removed;
    }

    /// Takes along what the user and the engine have made of the files, by which the engine still knows them.
    void stageMove(const QString& manifestName)
    {
        const ExportManifest& manifest = m_written.manifest;
        for (const QString& file : manifest.files + manifest.seeds + QStringList{manifestName}) {
            for (const char* suffix : {"", ".meta", ".uid"}) {
                const QString name = file + suffix;
                const QFileInfo former(m_earlierFolder.filePath(name));
                const bool isForeign = manifest.files.contains(name) && !(m_earlier && m_earlier->files.contains(name));
                if (!former.isFile() || isForeign || m_obsolete.contains(name))
                    continue;
                if (name != manifestName && !m_update.staged().contains(name) && former.size() > 0)
                    m_update.stage(name, readFile(former.filePath()));
                m_obsolete << name;
            }
        }
    }

    /// For an export that moves. The former folder contains the new one, so its update must end last.
    std::optional<FolderUpdate> m_formerUpdate;
    FolderUpdate m_update;
    QDir m_earlierFolder;
    std::optional<ExportManifest> m_earlier;
    /// What goes from the earlier export's folder.
    QStringList m_obsolete;
    WrittenExport m_written;
};

/// Exports that change together or not at all.
class StagedExports {
public:
    StagedExports() = default;
    StagedExports(const StagedExports&) = delete;
    StagedExports& operator=(const StagedExports&) = delete;

    /// Undoes in reverse, so that each export finds the folders that it made empty again and can remove them.
    ~StagedExports()
    {
        while (!m_staged.empty())
            m_staged.pop_back();
    }

    void add(const Bake& bake, std::span<const ExportRequest> requests, StagedSharedTexture* shared, Progress& progress)
    {
        for (const ExportRequest& request : requests)
            namingFile(request.folder, [&] { m_staged.emplace_back(bake, request, shared, progress); });
        progress.throwIfCancelled();
    }

    std::vector<WrittenExport> write()
    {
        for (StagedExport& each : m_staged)
            each.apply();
        std::vector<WrittenExport> written;
        written.reserve(m_staged.size());
        for (StagedExport& each : m_staged)
            written.push_back(each.finish());
        return written;
    }

private:
    std::deque<StagedExport> m_staged;
};

} // namespace

ExportManifest outlineExport(const Bake& bake, Engine engine, bool bytesInExr)
{
    ExportManifest manifest;
    manifest.bake = bake.manifest;
    manifest.engine = engine;
    manifest.prefix = identifierFrom(bake.manifest.name);
    manifest.hasTangents = !bake.mesh.tangents.empty();
    if (bake.manifest.usedTexels() > 0)
        manifest.textureFile = textureFileOf(bake.manifest.name, bake.manifest, bytesInExr);
    if (exportTraitsOf(engine).rebuildsMaterials)
        manifest.materials = engineMaterials(bake);
    return manifest;
}

std::vector<WrittenExport> writeExports(const Bake& bake, std::span<const ExportRequest> requests, Progress& progress)
{
    StagedExports staged;
    staged.add(bake, requests, nullptr, progress);
    return staged.write();
}

std::vector<std::vector<WrittenExport>> writeSharedExports(std::span<const CharacterExports> characters,
                                                           const QString& folder, Progress& progress)
{
    QStringList names;
    for (const CharacterExports& character : characters)
        names << character.bake->manifest.name;
    ExportRequest request = characters.front().requests.front();
    request.folder = folder;
    StagedSharedTexture texture(*characters.front().bake, sharedTextureStem(names), request, progress);
    StagedExports staged;
    for (const auto& [bake, requests] : characters)
        staged.add(*bake, requests, &texture, progress);
    texture.apply();
    std::vector<WrittenExport> all = staged.write();
    all.front().warnings << texture.finish();

    std::vector<std::vector<WrittenExport>> written;
    auto next = std::make_move_iterator(all.begin());
    for (const CharacterExports& character : characters) {
        written.emplace_back(next, next + std::ssize(character.requests));
        next += std::ssize(character.requests);
    }
    return written;
}

} // namespace boneless
