#include "core/base/json.h"
#include "core/export/engines/engine_templates.h"

#include <QRegularExpression>

namespace boneless {
namespace {

/// A Custom node's code is one function's body, so the types come first and the functions become methods.
void insertPieces(EngineTemplates& templates, const ShaderPieces& pieces)
{
    templates.values.insert(
        {{"CONSTANTS", pieces.defines}, {"STRUCTS", pieces.types}, {"FUNCTIONS", pieces.functions}});
}

void addSharedNodes(EngineTemplates templates, std::vector<TextFile>& files)
{
    static const QRegularExpression layoutRows(R"(bl_LAYOUT_ROWS (\d+))");
    const Manifest& bake = templates.manifest.bake;
    const ShaderPieces pieces = sharedShaderPieces(bake, ShadingLanguage::Hlsl);
    insertPieces(templates, pieces);
    templates.lists["LAYOUT_ROW"].resize(layoutRows.match(pieces.defines).captured(1).toInt());
    templates.features["LAYOUT_ROWS"] = !templates.lists["LAYOUT_ROW"].isEmpty();
    templates.values["SHARED_LIBRARY"] = templates.filled("unreal/shared_library.hlsl").trimmed();
    files.push_back({bake.name + "_shared.hlsl", templates.filled("unreal/shared_node.hlsl")});
    if (templates.features["POSES"])
        files.push_back({bake.name + "_pose.hlsl", templates.filled("unreal/pose_node.hlsl")});
}

/// What the component reads of the manifest, as the insides of string literals.
QList<TemplateValues> manifestPieces(const ExportManifest& manifest)
{
    constexpr qsizetype pieceLength = 2000;
    Json json = parseJson(formatManifest(manifest));
    for (const char* unread : {"texture", "meshes", "channels", "layout", "shader", "sources", "files"})
        json.erase(unread);
    const QString ascii = QString::fromStdString(json.dump(-1, ' ', true));
    QList<TemplateValues> pieces;
    // Two question marks could start a trigraph.
    for (qsizetype start = 0; start < ascii.size(); start += pieceLength)
        pieces << TemplateValues{
            {"TEXT", ascii.mid(start, pieceLength).replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'?', "\\?")}};
    return pieces;
}

void addUnrealFiles(EngineTemplates& templates, std::vector<TextFile>& files)
{
    const ExportManifest& manifest = templates.manifest;
    const QString& name = manifest.bake.name;
    const QString component = "Boneless_" + manifest.prefix;
    insertPieces(templates, shaderPieces(manifest.bake, ShadingLanguage::Hlsl, manifest.prefix));
    templates.values["COMPONENT"] = component;
    templates.lists["MANIFEST_PIECE"] = manifestPieces(manifest);
    files = {{name + ".hlsl", templates.filled("unreal/node.hlsl")},
             {name + "_shading.hlsl", templates.filled("unreal/shading.hlsl")},
             {name + "_import.py", templates.filled("unreal/import.py")},
             {name + "_plugin.json", EngineTemplates::bundle("unreal/plugin")},
             {component + ".h", templates.filled("unreal/component.h.in")},
             {component + ".cpp", templates.filled("unreal/component.cpp.in")}};
    addSharedNodes(templates, files);
}

} // namespace

EngineTraits unrealEngine()
{
    return {.addFiles = addUnrealFiles,
            .libraries = {{"%1.hlsl", ShadingLanguage::Hlsl}},
            .record = {RecordField::Clips, RecordField::TriggerAndSeed, RecordField::OwnMask, RecordField::Parameters},
            .listsRecord = true,
            .axes = Mat3(100, 0, 0, 0, 0, 100, 0, 100, 0),
            .axesText = "100 × (x, z, y)",
            .rebuildsMaterials = true,
            .sharesSamplingAs = "Unreal"};
}

} // namespace boneless
