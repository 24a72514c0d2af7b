#include "core/export/text_files.h"

#include "core/base/files.h"
#include "core/codegen/shader_code.h"
#include "core/codegen/template.h"

#include <QRegularExpression>
#include <QUrl>

namespace boneless {
namespace {

QString markdownText(const QString& text)
{
    static const QRegularExpression special(R"([\\`*_\[\]|#!])");
    return oneLine(text).toHtmlEscaped().replace(special, R"(\\0)");
}

QString clipTable(const Manifest& bake)
{
    QStringList rows;
    for (const BakedClip& clip : bake.clips)
        rows << fill("| %1 | %2 | %3 | %4 |", clip.number, markdownText(clip.name), clip.duration, nameOf(clip.loop));
    return rows.join(u'\n');
}

} // namespace

std::vector<TextFile> engineTextFiles(const ExportManifest& manifest)
{
    const Manifest& bake = manifest.bake;
    const ChannelPlan& channels = bake.channels;
    // The name has passed fileNameFrom(), so it holds nothing that means something in HTML or a script's string.
    const QHash<QString, QString> values{{"NAME", bake.name},
                                         {"URL_NAME", QString::fromLatin1(QUrl::toPercentEncoding(bake.name))},
                                         {"PREFIX", manifest.prefix},
                                         {"TEXTURE", manifest.textureFile},
                                         {"SIZE", fill("%1 × %2", bake.width, bake.height)},
                                         {"MODE", nameOf(bake.mode)},
                                         {"ENCODING", nameOf(bake.encoding)},
                                         {"FIRST_UV", toText(channels.firstUvSet)},
                                         {"LAST_UV", toText(channels.firstUvSet + channels.uvSets - 1)},
                                         {"CLIPS", clipTable(bake)}};
    const auto filled = [&](const QString& path) {
        return fillTemplate(builtInText("shaders/engines/" + path), values);
    };
    const auto shader = [&](ShadingLanguage language) {
        return fill("// Written by Boneless; exporting again replaces it. The call to make is %1_animate, at the end.\n"
                    "#ifndef %1_INCLUDED\n#define %1_INCLUDED\n\n%2\n#endif\n",
                    manifest.prefix, shaderCode(bake, language, manifest.prefix));
    };

    const QString readMe = fillTemplate(
        selectFeatures(builtInText("shaders/engines/README.md"), {nameOf(manifest.engine).toUpper()}), values);
    std::vector<TextFile> files{{bake.name + ".glsl", shader(ShadingLanguage::Glsl)},
                                {bake.name + ".hlsl", shader(ShadingLanguage::Hlsl)},
                                {bake.name + ".README.md", readMe}};
    if (manifest.engine == Engine::Three) {
        files.push_back({bake.name + ".js", filled("three/runtime.js")});
        files.push_back({bake.name + ".vertex.glsl", filled("three/vertex.glsl")});
        files.push_back({bake.name + ".html", filled("three/demo.html")});
    }
    return files;
}

} // namespace boneless
