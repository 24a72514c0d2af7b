#include "core/export/engines/unity/unity_shaders.h"

#include "core/base/json.h"
#include "core/export/engines/unity/sub_graph.h"

#include <QLocale>
#include <QRegularExpression>

namespace boneless {
namespace {

constexpr auto language = ShadingLanguage::UnityHlsl;

QString shaderText(const EngineTemplates& templates, const QString& file)
{
    return templates.filled("unity/shaders/" + file);
}

EngineTemplates forShaders(EngineTemplates templates)
{
    QList<TemplateValues>& uvs = templates.lists["UV"];
    // Unity hands a skinned vertex's last position over in UV set 4.
    templates.features["OLD_POSITION"] = traitsOf(templates.manifest.bake.mode).keepsSkeleton && uvs.size() <= 4;
    // Lightmaps and Unity's own code around a surface shader read UV set 1.
    for (qsizetype set = uvs.size(); set < 2; ++set)
        uvs << TemplateValues{{"SET", toText(set)}, {"SUFFIX", set == 0 ? QString() : toText(set)}};

    QList<TemplateValues> own;
    const auto add = [&](const char* type, const QString& name) {
        own << TemplateValues{{"TYPE", type}, {"ID", "_Boneless" + name}};
    };
    for (const char* name : {"Play", "Previous", "Trigger", "Hidden"})
        add("float4", name);
    const qsizetype parameters = templates.lists["PARAMETER"].size();
    for (qsizetype index = 0; index < parameters; ++index) {
        add("float", "Parameter" + toText(index));
        add("float", "Step" + toText(index));
    }
    if (parameters > 0)
        add("float", "StepFrame");
    templates.lists["PER_INSTANCE"] = own;
    templates.features.insert({{"SHARED", false}, {"READS_POSES", false}});
    return templates;
}

/// Holds nothing of the asset that its kind does not fix.
EngineTemplates forSharedShaders(const EngineTemplates& common)
{
    EngineTemplates templates = forShaders(common);
    templates.features["SHARED"] = true;
    templates.values.insert({{"PREFIX", "bl"},
                             {"STEM", "Boneless"},
                             {"NOTICE", "Written by Boneless. To change it, copy its folder."},
                             {"LIBRARY", templates.sharedLibrary(language)}});
    int number = 0;
    for (TemplateValues& parameter : templates.lists["PARAMETER"])
        parameter = {{"ID", "Parameter " + toText(number++)}, {"PLAIN_DEFAULT", "0"}};
    return templates;
}

QString hostedLibrary(EngineTemplates templates)
{
    templates.values["IN_UNITY"] = shaderText(templates, "axes.hlsl");
    return shaderText(templates, "library.hlsl");
}

/// Makes the table the first argument of each function that the code defines.
QString passingTheTable(QString code)
{
    static const QRegularExpression definition(R"(^(\w+ (bl_\w+)\())", QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch& match : definition.globalMatch(code))
        names << match.captured(2);
    return code.replace(QRegularExpression(fill(R"(\b(%1)\()", names.join(u'|'))), R"(\1(_BonelessTable, )")
        .replace(definition, R"(\1Texture2D<float4> )")
        .replace("_BonelessTable, )", "_BonelessTable)");
}

std::vector<TextFile> sharedFiles(EngineTemplates templates, const QString& name)
{
    templates.values.insert(
        {{"SHADER_NAME", "Shared/" + name}, {"TABLE_PASSING_LIBRARY", passingTheTable(hostedLibrary(templates))}});
    const ChannelPlan& channels = templates.manifest.bake.channels;
    const SubGraphPorts ports{.firstUvSet = channels.firstUvSet,
                              .uvSets = channels.dataUvSets(),
                              .parameters = static_cast<int>(templates.lists["PARAMETER"].size())};
    // The package's Bundle.cs derives each file's GUID in this way.
    const QString functionGuid = unityDigest(fill("Boneless/%1/Boneless_Graph.hlsl", name));
    std::vector<TextFile> files{{"Boneless_Graph.hlsl", shaderText(templates, "graph.hlsl")},
                                {fill("Boneless %1.shadersubgraph", name), animationSubGraph(ports, functionGuid)}};

    templates.features["READS_POSES"] = templates.features["POSES"];
    templates.values["HOSTED_LIBRARY"] = hostedLibrary(templates);
    for (const auto& [path, file] : {std::pair("Boneless.hlsl", "shared.hlsl"),
                                     {"Boneless_Surface.hlsl", "surface.hlsl"},
                                     {"Boneless_Urp.hlsl", "urp.hlsl"},
                                     {"Lit.shader", "lit.shader"}})
        files.push_back({path, shaderText(templates, file)});
    if (templates.features["POSES"])
        files.push_back({"Pose.shader", shaderText(templates, "pose.shader")});
    return files;
}

} // namespace

std::vector<TextFile> ownUnityShaders(const EngineTemplates& common)
{
    EngineTemplates templates = forShaders(common);
    // An include's path must be plain, so the files take the prefix.
    const QString& prefix = templates.manifest.prefix;
    templates.values.insert({{"STEM", prefix},
                             {"SHADER_NAME", prefix},
                             {"NOTICE", "Written by Boneless; exporting again replaces it."},
                             {"IN_UNITY", shaderText(templates, "axes.hlsl")}});
    templates.features["FORMER_UVS"] = templates.lists["FORMER_DATA_UV"].size() > templates.lists["DATA_UV"].size();
    // ShaderLab cannot read an exponent.
    for (TemplateValues& parameter : templates.lists["PARAMETER"])
        parameter.insert("PLAIN_DEFAULT",
                         QString::number(parameter.value("DEFAULT").toDouble(), 'f', QLocale::FloatingPointShortest));
    return {{prefix + ".hlsl", templates.library(language, "unity/shaders/entry.hlsl")},
            {prefix + ".shader", shaderText(templates, "lit.shader")},
            {prefix + "_Surface.hlsl", shaderText(templates, "surface.hlsl")},
            {prefix + "_Urp.hlsl", shaderText(templates, "urp.hlsl")}};
}

QString sharedUnityShaders(const EngineTemplates& common)
{
    const EngineTemplates templates = forSharedShaders(common);
    QString unnamed;
    for (const TextFile& file : sharedFiles(templates, {}))
        unnamed += file.text;
    const QString name = templates.values["KIND"] + u'_' + unityDigest(unnamed).left(6);
    const auto entryOf = [](const TextFile& file) {
        return Json{{"path", jsonOf(file.name)}, {"text", jsonOf(file.text)}};
    };
    return QString::fromUtf8(formatJson({{"name", jsonOf(name)},
                                         {"tangents", templates.manifest.hasTangents},
                                         {"files", listOf(sharedFiles(templates, name), entryOf)}}));
}

} // namespace boneless
