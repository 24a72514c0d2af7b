#include "core/export/text_files.h"

#include "core/base/files.h"
#include "core/codegen/shader_code.h"
#include "core/codegen/template.h"
#include "core/export/readme_tables.h"

#include <QUrl>

namespace boneless {

std::vector<TextFile> engineTextFiles(const ExportManifest& manifest)
{
    const Manifest& bake = manifest.bake;
    const ChannelPlan& channels = bake.channels;
    // The name has passed fileNameFrom(), so it holds nothing that means something in HTML or a script's string.
    QHash<QString, QString> values{
        {"NAME", bake.name},
        {"URL_NAME", QString::fromLatin1(QUrl::toPercentEncoding(bake.name))},
        {"PREFIX", manifest.prefix},
        {"TEXTURE", manifest.textureFile},
        {"SIZE", fill("%1 × %2", bake.width, bake.height)},
        {"PARAMETER_COUNT", toText(bake.paint.rig.parameters.size())},
        {"RECORD_FLOATS", toText(4 + bake.paint.rig.parameters.size() + 2 * bake.paint.outfit.layers.size())},
        {"MODE", nameOf(bake.mode)},
        {"ENCODING", nameOf(bake.encoding)},
        {"FIRST_UV", toText(channels.firstUvSet)},
        {"LAST_UV", toText(channels.firstUvSet + channels.dataUvSets() - 1)}};
    values.insert(readMeTables(manifest));
    QSet<QString> features = featuresOf(bake) << nameOf(manifest.engine).toUpper();
    // three.js takes the layer as one more data set, and two sets to an attribute.
    for (int attribute = 0; 2 * attribute < channels.dataUvSets() + (features.contains("ZONES") ? 1 : 0); ++attribute)
        features << fill("DATA_%1", attribute);
    const auto filled = [&](const QString& path) {
        return fillTemplate(selectFeatures(builtInText("shaders/engines/" + path), features), values);
    };
    const auto shader = [&](ShadingLanguage language) {
        return fill("// Written by Boneless; exporting again replaces it. The call to make is %1_animate_instance.\n"
                    "#ifndef %1_INCLUDED\n#define %1_INCLUDED\n\n%2\n#endif\n",
                    manifest.prefix, shaderCode(bake, language, manifest.prefix));
    };

    std::vector<TextFile> files{{bake.name + ".glsl", shader(ShadingLanguage::Glsl)},
                                {bake.name + ".hlsl", shader(ShadingLanguage::Hlsl)},
                                {bake.name + ".README.md", filled("README.md")}};
    if (manifest.engine == Engine::Three) {
        files.push_back({bake.name + ".js", filled("three/runtime.js")});
        files.push_back({bake.name + ".vertex.glsl", filled("three/vertex.glsl")});
        files.push_back({bake.name + ".html", filled("three/demo.html")});
    }
    return files;
}

} // namespace boneless
