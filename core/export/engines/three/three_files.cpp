#include "core/base/limits.h"
#include "core/export/engines/engine_templates.h"

namespace boneless {
namespace {

void addThreeFiles(EngineTemplates& templates, std::vector<TextFile>& files)
{
    genericEngine().addFiles(templates, files);
    const Manifest& bake = templates.manifest.bake;
    templates.values["IN_OWN_SHADER"] = templates.filled("generic/usage.md");
    // The layer is one more data set, and two sets go to an attribute.
    const int sets = bake.channels.dataUvSets() + (bake.paint.outfit.layers.empty() ? 0 : 1);
    for (int attribute = 0; attribute < limits::uvSets / 2; ++attribute)
        templates.features[fill("DATA_%1", attribute)] = 2 * attribute < sets;
    // An export holds one module, made of these without the lines that import and export between them.
    templates.features["SEPARATE_MODULES"] = false;
    for (const char* piece : {"loading", "png", "passes", "records", "sockets", "timing", "runtime"})
        templates.lists["PIECE"] << TemplateValues{{"CODE", templates.filled(fill("three/%1.js", piece)).trimmed()}};
    for (const auto& [suffix, file] : {std::pair(".js", "module.js.in"),
                                       {".d.ts", "types.d.ts"},
                                       {".vertex.glsl", "vertex.glsl"},
                                       {".html", "demo.html"}})
        files.push_back({bake.name + suffix, templates.filled(QString("three/") + file)});
}

} // namespace

EngineTraits threeEngine()
{
    // The clips travel in attributes, and so not in the record.
    return {addThreeFiles,
            genericEngine().libraries,
            {RecordField::TriggerAndSeed, RecordField::Parameters, RecordField::LayerMasks}};
}

} // namespace boneless
