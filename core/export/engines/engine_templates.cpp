#include "core/export/engines/engine_templates.h"

#include "core/bake/paint/channel_map.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/codegen/literal.h"
#include "core/export/engines/readme_tables.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QUrl>

namespace boneless {
namespace {

/// Up to format 2, each influence had a UV set of its own if enough were free, and so had each pair of painted digits.
int formerDataUvSets(const Manifest& bake)
{
    const ChannelPlan& channels = bake.channels;
    const int free = limits::uvSets - channels.firstUvSet - channels.correctionUvSets;
    const int pairs = (bake.paint.digits + 1) / 2;
    const int motion = channels.influences <= free - std::min(pairs, 1) ? channels.influences : 1;
    return motion + channels.correctionUvSets + (pairs <= free - motion ? pairs : 1);
}

} // namespace

EngineTemplates::EngineTemplates(const ExportManifest& exported)
    : manifest(exported), values(readMeTables(exported)), features(featuresOf(exported.bake))
{
    const Manifest& bake = manifest.bake;
    const ChannelPlan& channels = bake.channels;
    const std::vector<Parameter>& parameters = bake.paint.rig.parameters;
    const int uvEnd = channels.firstUvSet + channels.dataUvSets();
    // The name has passed fileNameFrom(), so it holds nothing that means something in HTML or a script's string.
    values.insert({{"NAME", bake.name},
                   {"URL_NAME", QString::fromLatin1(QUrl::toPercentEncoding(bake.name))},
                   {"PREFIX", manifest.prefix},
                   {"TEXTURE", manifest.textureFile},
                   {"SIZE", fill("%1 × %2", bake.width, bake.height)},
                   {"MODE", nameOf(bake.mode)},
                   {"ENCODING", nameOf(bake.encoding)},
                   {"PARAMETER_COUNT", toText(parameters.size())},
                   {"FIRST_UV", toText(channels.firstUvSet)},
                   {"LAST_UV", toText(uvEnd - 1)},
                   {"OBJECT_UV", toText(uvEnd)},
                   {"PIVOT_UV", toText(bake.paint.rig.pivotPainterUvSet.value_or(0))},
                   {"KIND", sharedShaderOf(bake).kind}});
    addChoice(features, manifest.engine);
    features.insert({{"TINT", ownColorChannels(bake.paint.rig).r > 0},
                     {"VERTEX_ALPHA", ownColorChannels(bake.paint.rig).a > 0},
                     {"SOCKETS_ON_PARTS", !bake.sockets.empty() && !bake.paint.rig.parts.empty()},
                     {"GLB", manifest.meshes.empty() || manifest.meshes.front().file.endsWith(".glb")}});

    declareLists({"UV", "DATA_UV", "FORMER_DATA_UV", "PARAMETER", "RECORD"});
    const InstanceRecord record(bake, exportTraitsOf(manifest.engine).record);
    values.insert(record.offsets);
    for (const auto& [name, initial] : record.floats)
        lists["RECORD"] << TemplateValues{{"ID", name}, {"DEFAULT", literal(initial)}};
    for (int set = 0; set < uvEnd; ++set) {
        const TemplateValues uv{{"SET", toText(set)}, {"SUFFIX", set == 0 ? QString() : toText(set)}};
        lists["UV"] << uv;
        if (set >= channels.firstUvSet)
            lists["DATA_UV"] << uv;
    }
    for (int set = channels.firstUvSet; set < channels.firstUvSet + formerDataUvSets(bake); ++set)
        lists["FORMER_DATA_UV"] << TemplateValues{{"SET", toText(set)}, {"SUFFIX", set == 0 ? QString() : toText(set)}};
    const QStringList ids = identifiersOf(parameters);
    for (qsizetype index = 0; index < ids.size(); ++index)
        lists["PARAMETER"] << TemplateValues{{"ID", ids[index]},
                                             {"DEFAULT", literal(parameters[index].initial)},
                                             {"QUOTED", quotedForCpp(parameters[index].name)}};
}

void EngineTemplates::declareLists(const QStringList& names)
{
    for (const QString& name : names)
        lists[name] = {};
}

QString EngineTemplates::filled(const QString& path) const
{
    static const QRegularExpression ownDirective("^    (#(if|else|endif|define|include|pragma))",
                                                 QRegularExpression::MultilineOption);
    return fillTemplate(selectFeatures(builtInText("runtimes/" + path), features).replace(ownDirective, "\\1"), values,
                        lists);
}

QString EngineTemplates::library(ShadingLanguage language, const QString& wrapperPath) const
{
    EngineTemplates whole = *this;
    whole.values.insert({{"LIBRARY", shaderCode(manifest.bake, language, manifest.prefix)},
                         {"WRAPPER", wrapperPath.isEmpty() ? QString() : filled(wrapperPath)}});
    return whole.filled("common/library.glsl");
}

QString EngineTemplates::sharedLibrary(ShadingLanguage language) const
{
    return sharedShaderCode(manifest.bake, language);
}

QString EngineTemplates::bundle(const QString& folder)
{
    const QDir root(":/runtimes/" + folder);
    QStringList paths;
    for (QDirIterator files(root.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
        paths << root.relativeFilePath(files.next());
    paths.sort();
    const auto entryOf = [&](const QString& path) {
        return Json{{"path", jsonOf(path)}, {"text", jsonOf(builtInText(fill("runtimes/%1/%2", folder, path)))}};
    };
    return QString::fromUtf8(formatJson({{"version", BONELESS_VERSION}, {"files", listOf(paths, entryOf)}}));
}

QString quotedForCpp(const QString& text)
{
    QString quoted;
    for (const uint code : text.toUcs4()) {
        if (code < 127 && (QChar::isLetterOrNumber(code) || QStringView(u" _-.|").contains(QChar(code))))
            quoted += QChar(code);
        else
            quoted += code < 0xA0 ? QString::asprintf("\\%03o", code) : QString::asprintf("\\U%08X", code);
    }
    return u'"' + quoted + u'"';
}

} // namespace boneless
