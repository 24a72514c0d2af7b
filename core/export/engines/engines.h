#pragma once

#include "core/codegen/shader_code.h"
#include "core/export/engines/instance_record.h"
#include "core/export/manifest/manifest_file.h"

#include <QDir>

namespace boneless {

struct EngineTemplates;

struct TextFile {
    QString name;
    QString text;
};

/// Seeds are the files of an export that the user or the engine goes on to edit. This is what an export does to them.
struct SeedChanges {
    /// All seeds of the new export.
    QStringList names;
    std::vector<TextFile> written;
    QStringList removed;
};

/// All that sets one engine's export apart. Each engine's folder defines its own.
struct EngineTraits {
    /// Adds the shaders and scripts, with the shader library first, and the values that its read-me needs.
    void (*addFiles)(EngineTemplates& templates, std::vector<TextFile>& files) = nullptr;
    /// The files that hold the shader library. %1 stands for the asset's name, and %2 for its prefix.
    std::map<QString, ShadingLanguage> libraries;
    std::vector<RecordField> record{};
    /// Whether the manifest lists the record, for the engine's import script.
    bool listsRecord = false;
    /// What its importer does to a position in metres, right-handed, Y up; and the same in the read-me's words.
    Mat3 axes{1};
    QString axesText = "the same";
    /// Whether its importer turns the V of our mesh into 1 - V.
    bool flipsV = false;
    bool prefersFbx = false;
    /// Whether it gets its materials from the manifest and loose pictures, since its own cannot play the motion.
    bool rebuildsMaterials = false;
    /// Its name, if the maps of a material must share one UV transform there, and each picture one sampler.
    QString sharesSamplingAs{};
    /// Null for an engine without seeds. `earlier` is null for a first export, and `obsolete` are the files that go.
    SeedChanges (*seedChanges)(const QDir& folder, const ExportManifest* earlier, const ExportManifest& fresh,
                               const QStringList& obsolete) = nullptr;
};

EngineTraits exportTraitsOf(Engine engine);

EngineTraits genericEngine();
EngineTraits threeEngine();
EngineTraits unityEngine();
EngineTraits unrealEngine();
EngineTraits godotEngine();

/// The shaders, read-me and runtime of the manifest's engine, with the shader library first. Names from the model are
/// escaped for each kind of file.
std::vector<TextFile> engineTextFiles(const ExportManifest& manifest);

} // namespace boneless
