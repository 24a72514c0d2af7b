#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/export/engines/engine_templates.h"

#include <QRegularExpression>

namespace boneless {
namespace {

/// The package's modules without the imports that they have no need of in one file. Each follows those it builds on.
QList<TemplateValues> packagePieces()
{
    static const QRegularExpression sharedImport(R"(^(/\*\* @)?import .* from '(three|\./.*)'.*\n)",
                                                 QRegularExpression::MultilineOption);
    QList<TemplateValues> pieces;
    for (const char* name : {"png",   "loading", "shader",  "tables",    "records", "timing",  "playback", "joints",
                             "wind",  "parts",   "root",    "capsules",  "looks",   "sorting", "wgsl",     "webgl",
                             "nodes", "posing",  "shading", "instances", "mesh",    "crowd",   "skeletal", "asset"})
        pieces << TemplateValues{
            {"CODE", builtInText(fill("runtimes/three/%1.js", name)).remove(sharedImport).trimmed()}};
    return pieces;
}

void addThreeFiles(EngineTemplates& templates, std::vector<TextFile>& files)
{
    genericEngine().addFiles(templates, files);
    const Manifest& bake = templates.manifest.bake;
    templates.values["IN_OWN_SHADER"] = templates.filled("generic/usage.md");
    // The layer is one more data set, and two sets go to an attribute.
    const int sets = bake.channels.dataUvSets() + (bake.paint.outfit.layers.empty() ? 0 : 1);
    for (int attribute = 0; attribute < limits::uvSets / 2; ++attribute)
        templates.features[fill("DATA_%1", attribute)] = 2 * attribute < sets;
    templates.lists["PIECE"] = packagePieces();
    files.push_back({bake.name + ".shared.glsl", templates.sharedLibrary(ShadingLanguage::Glsl)});
    for (const auto& [suffix, file] : {std::pair(".js", "module.js.in"),
                                       {".runtime.js", "carried.js.in"},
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
