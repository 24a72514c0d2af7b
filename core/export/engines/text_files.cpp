#include "core/export/engines/text_files.h"

#include "core/export/engines/engine_templates.h"

#include <QRegularExpression>

namespace boneless {
namespace {

/// An export holds one module, so each import of a neighbouring file gives way to that file's code.
QString threeModule(EngineTemplates& templates)
{
    static const QRegularExpression neighbour(R"(^import .* from '\./(.+)';$)");
    static const QRegularExpression linkage(R"(^(import \* as THREE |/\*\* @import |export \{).*\n)",
                                            QRegularExpression::MultilineOption);
    QStringList lines = templates.filled("three/runtime.js").split(u'\n');
    for (QString& line : lines) {
        if (const QRegularExpressionMatch match = neighbour.match(line); match.hasMatch())
            line = templates.filled("three/" + match.captured(1)).remove(linkage).chopped(2);
    }
    return lines.join(u'\n');
}

void addThreeFiles(EngineTemplates& templates, std::vector<TextFile>& files)
{
    const Manifest& bake = templates.manifest.bake;
    const std::size_t layers = bake.paint.outfit.layers.size();
    templates.values["RECORD_FLOATS"] = toText(4 + bake.paint.rig.parameters.size() + 2 * layers);
    // The layer is one more data set, and two sets go to an attribute.
    for (int attribute = 0; 2 * attribute < bake.channels.dataUvSets() + (layers > 0 ? 1 : 0); ++attribute)
        templates.features << fill("DATA_%1", attribute);
    files.push_back({bake.name + ".js", threeModule(templates)});
    for (const auto& [suffix, file] :
         {std::pair(".d.ts", "types.d.ts"), {".vertex.glsl", "vertex.glsl"}, {".html", "demo.html"}})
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
