#pragma once

#include "core/export/images/image_files.h"
#include "core/export/manifest/manifest_file.h"
#include "core/motion/source.h"

namespace boneless {

/// All the objects of an exported mesh file as one mesh.
Mesh meshOfFile(const QByteArray& bytes, const QString& path, bool needsTangents);

/// The paths of the manifest and of all the files that it lists.
QStringList pathsOfExport(const QString& folder, const ExportManifest& manifest);

/// An export on disk. Failures name the file at fault.
class ExportFolder {
public:
    /// Whether the path is a manifest, or a folder that holds one.
    static bool isAt(const QString& path);

    /// Takes the folder, or the manifest where a folder holds several.
    explicit ExportFolder(const QString& path);

    const ExportManifest& manifest() const { return m_manifest; }
    QString pathOf(const QString& file) const;

    /// Both take an index into the manifest's meshes. The mesh has any node transforms applied.
    Source readSource(std::size_t index) const;
    Mesh readMesh(std::size_t index) const;
    TextureFile readTexture() const;
    /// Throws unless the texture has the size that the manifest states.
    Texels readTexels() const;

private:
    QString m_folder;
    ExportManifest m_manifest;
};

Problem staleExportWarning(const QString& folder);

} // namespace boneless
