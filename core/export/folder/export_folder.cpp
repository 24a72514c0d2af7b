#include "core/export/folder/export_folder.h"

#include "core/base/files.h"
#include "core/export/folder/folder_update.h"
#include "core/export/manifest/shared_files.h"
#include "core/import/fbx/fbx_reader.h"
#include "core/import/gltf/gltf_reader.h"
#include "core/import/importer.h"
#include "core/motion/bound_mesh.h"

namespace boneless {
namespace {

QStringList manifestsIn(const QString& folder)
{
    FolderUpdate::recover(folder);
    return QDir(folder).entryList({QString("*") + manifestSuffix}, QDir::Files, QDir::Name);
}

QString manifestPath(const QString& path)
{
    if (!QFileInfo(path).isDir()) {
        FolderUpdate::recover(QFileInfo(path).path());
        return path;
    }
    const QStringList found = manifestsIn(path);
    if (found.isEmpty())
        throw Error(Tr::tr("The folder holds no export: it has no NAME.boneless.json."),
                    Tr::tr("Name the folder that bake wrote."), path);
    if (found.size() > 1)
        throw Error(Tr::tr("The folder holds several exports."), fill(Tr::tr("Name one of %1."), quotedList(found)),
                    path);
    return QDir(path).filePath(found.front());
}

Source sourceOfFile(const QByteArray& bytes, const QString& path)
{
    Source source =
        lowerSuffix(path) == "fbx" ? readFbx(bytes, QFileInfo(path).path()) : readGltf(bytes, QFileInfo(path).path());
    finishSource(source, path);
    return source;
}

} // namespace

Mesh meshOfFile(const QByteArray& bytes, const QString& path, bool needsTangents)
{
    return bindObjects(sourceOfFile(bytes, path), {}, needsTangents, false).mesh;
}

QStringList pathsOfExport(const QString& folder, const ExportManifest& manifest)
{
    QStringList paths = QStringList{manifest.bake.name + manifestSuffix} + manifest.files + manifest.seeds;
    if (manifest.textureFile.startsWith(toSharedFolder))
        paths << manifest.textureFile << manifest.textureFile + ".import";
    for (QString& path : paths)
        path = QDir(folder).filePath(path);
    return paths;
}

bool ExportFolder::isAt(const QString& path)
{
    return QFileInfo(path).isDir() ? !manifestsIn(path).isEmpty() : path.endsWith(manifestSuffix, Qt::CaseInsensitive);
}

ExportFolder::ExportFolder(const QString& path)
{
    const QString file = manifestPath(path);
    m_folder = QFileInfo(file).path();
    m_manifest = namingFile(file, [&] { return parseManifest(readFile(file)); });
}

QString ExportFolder::pathOf(const QString& file) const
{
    return QDir(m_folder).filePath(file);
}

Source ExportFolder::readSource(std::size_t index) const
{
    const QString path = pathOf(m_manifest.meshes[index].file);
    return namingFile(path, [&] { return sourceOfFile(readFile(path), path); });
}

Mesh ExportFolder::readMesh(std::size_t index) const
{
    const QString path = pathOf(m_manifest.meshes[index].file);
    return namingFile(path,
                      [&] { return meshOfFile(readFile(path), path, m_manifest.bake.normals == Normals::Tangent); });
}

TextureFile ExportFolder::readTexture() const
{
    const QString path = pathOf(m_manifest.textureFile);
    return namingFile(path, [&] {
        const Manifest& bake = m_manifest.bake;
        const QByteArray bytes = readFile(path);
        if (!bytes.startsWith("\x89PNG") && !bytes.startsWith("v/1\x01"))
            throw Error(Tr::tr("It is neither PNG nor EXR: it was recompressed into another format, or is damaged."),
                        Tr::tr("Export again."));
        return (bytes.startsWith("\x89PNG") ? readPng : readExr)(bytes, traitsOf(bake.encoding).format, bake.width,
                                                                 bake.height);
    });
}

Texels ExportFolder::readTexels() const
{
    if (m_manifest.textureFile.isEmpty())
        return {};
    Texels texels = readTexture().texels;
    if (texels.bytes.empty()) {
        throw Error(fill(Tr::tr("The texture was resized from %1x%2 to %3x%4."), m_manifest.bake.width,
                         m_manifest.bake.height, texels.width, texels.height),
                    Tr::tr("Export again, and turn off resizing for it."), pathOf(m_manifest.textureFile));
    }
    return texels;
}

Problem staleExportWarning(const QString& folder)
{
    return {"export_is_stale",
            fill(Tr::tr("The earlier export in %1 is no longer updated. Delete it, unless a game still uses it."),
                 QDir::toNativeSeparators(folder)),
            About::File,
            {folder}};
}

} // namespace boneless
