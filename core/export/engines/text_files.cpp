#include "core/export/engines/text_files.h"

#include "core/export/engines/engine_templates.h"

namespace boneless {
namespace {

void addThreeFiles(EngineTemplates& templates, std::vector<TextFile>& files)
{
    const Manifest& bake = templates.manifest.bake;
    const std::size_t layers = bake.paint.outfit.layers.size();
    templates.values["RECORD_FLOATS"] = toText(4 + bake.paint.rig.parameters.size() + 2 * layers);
    // The layer is one more data set, and two sets go to an attribute.
    for (int attribute = 0; attribute < limits::uvSets / 2; ++attribute)
        templates.features[fill("DATA_%1", attribute)] =
            2 * attribute < bake.channels.dataUvSets() + (layers > 0 ? 1 : 0);
    // An export holds one module, made of these without the lines that import and export between them.
    templates.features["SEPARATE_MODULES"] = false;
    for (const char* piece : {"loading", "records", "sockets", "timing", "runtime"})
        templates.lists["PIECE"] << TemplateValues{{"CODE", templates.filled(fill("three/%1.js", piece)).trimmed()}};
    for (const auto& [suffix, file] : {std::pair(".js", "module.js.in"),
                                       {".d.ts", "types.d.ts"},
                                       {".vertex.glsl", "vertex.glsl"},
                                       {".html", "demo.html"}})
        files.push_back({bake.name + suffix, templates.filled(QString("three/") + file)});
}

} // namespace

std::vector<TextFile> engineTextFiles(const ExportManifest& manifest)
{
    const QString& name = manifest.bake.name;
    EngineTemplates templates(manifest);
    std::vector<TextFile> files;
    if (manifest.engine == Engine::Unity)
        addUnityFiles(templates, files);
    else if (manifest.engine == Engine::Unreal)
        addUnrealFiles(templates, files);
    else if (manifest.engine == Engine::Godot)
        addGodotFiles(templates, files);
    else
        files = {{name + ".glsl", templates.library(ShadingLanguage::Glsl)},
                 {name + ".hlsl", templates.library(ShadingLanguage::Hlsl)}};
    if (manifest.engine == Engine::Three)
        addThreeFiles(templates, files);
    files.push_back({name + ".README.md", templates.filled("common/README.md")});
    return files;
}

} // namespace boneless
