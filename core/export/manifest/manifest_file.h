#pragma once

#include "core/export/manifest/engine_materials.h"
#include "core/export/manifest/signatures.h"

namespace boneless {

inline constexpr int manifestFormatVersion = 3;
inline constexpr auto manifestSuffix = ".boneless.json";

/// What NAME.boneless.json holds: the bake's manifest, and the files around it. File names have no folder.
struct ExportManifest {
    struct MeshFile {
        QString file;
        std::size_t vertices = 0;
        std::size_t triangles = 0;
        MeshSignature signature;
        /// Into the outfit's layers. A skeletal export has all layers in one file, as layer 0.
        int layer = 0;
        int lod = 0;
        /// For an engine's script, and not read back: each slot's index into the materials, and the box at rest.
        std::vector<int> materials{};
        Bounds bounds{};
        /// Of a LOD, in metres.
        double error = 0;
    };

    struct SourceFile {
        /// Relative to the export's folder.
        QString path;
        QString checksum;
    };

    Manifest bake;
    Engine engine = Engine::Generic;
    /// What the shaders' names start with.
    QString prefix;
    /// Empty if the bake needs no texture.
    QString textureFile;
    /// The checksum of the decoded texels. It also serves as the bake's id.
    QString textureChecksum;
    std::vector<float> textureSamples;
    /// For each layer, the full mesh and then each LOD.
    std::vector<MeshFile> meshes;
    /// For an engine's script.
    std::vector<EngineMaterial> materials;
    bool hasTangents = false;
    std::vector<SourceFile> sources;
    /// Every file that the next export may replace, but the manifest.
    QStringList files;
    /// The files that the user or the engine goes on to edit. The next export changes only what it must in them.
    QStringList seeds;
};

QByteArray formatManifest(const ExportManifest& manifest);

/// What passes is safe to play with a texture of the size that it states.
ExportManifest parseManifest(const QByteArray& bytes);

/// Whether the name stays inside the folder that it is joined to.
bool isPlainFileName(const QString& name);

} // namespace boneless
