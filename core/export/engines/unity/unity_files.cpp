#include "core/export/engines/engine_templates.h"

#include <QLocale>

namespace boneless {
namespace {

void addUnityFiles(EngineTemplates& templates, std::vector<TextFile>& files)
{
    const ExportManifest& manifest = templates.manifest;
    const QString& prefix = manifest.prefix;
    templates.values.insert({{"PLAYER", prefix + "_Player"},
                             {"CROWD", prefix + "_Crowd"},
                             {"TANGENTS", manifest.hasTangents ? "Import" : "CalculateMikk"}});
    // Unity hands a skinned vertex's last position over in UV set 4.
    templates.features["OLD_POSITION"] =
        traitsOf(manifest.bake.mode).keepsSkeleton && templates.lists["UV"].size() <= 4;
    // ShaderLab cannot read an exponent.
    for (TemplateValues& parameter : templates.lists["PARAMETER"])
        parameter.insert("PLAIN_DEFAULT",
                         QString::number(parameter.value("DEFAULT").toDouble(), 'f', QLocale::FloatingPointShortest));
    // Code files take the prefix, since a class must match its file's name and an include's path must be plain.
    files.push_back({prefix + ".hlsl", templates.library(ShadingLanguage::UnityHlsl, "unity/entry.hlsl")});
    for (const auto& [suffix, file] : {std::pair(".shader", "lit.shader"),
                                       {"_Surface.hlsl", "surface.hlsl"},
                                       {"_Urp.hlsl", "urp.hlsl"},
                                       {"_Instance.cs", "Instance.cs"},
                                       {"_Sockets.cs", "Sockets.cs"},
                                       {"_Player.cs", "Player.cs"},
                                       {"_Crowd.cs", "Crowd.cs"},
                                       {"_Importer.cs", "Importer.cs"}})
        files.push_back({prefix + suffix, templates.filled(QString("unity/") + file)});
}

} // namespace

EngineTraits unityEngine()
{
    return {.addFiles = addUnityFiles,
            .libraries = {{"%2.hlsl", ShadingLanguage::UnityHlsl}},
            .axes = Mat3(-1, 0, 0, 0, 1, 0, 0, 0, 1),
            .axesText = "(-x, y, z)",
            .flipsV = true,
            .prefersFbx = true, // It reads glTF only through a package.
            .rebuildsMaterials = true,
            .sharesSamplingAs = "Unity"};
}

} // namespace boneless
