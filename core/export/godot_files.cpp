#include "core/codegen/literal.h"
#include "core/export/engine_templates.h"

#include <glm/gtc/color_space.hpp>

namespace boneless {
namespace {

QString numbersOf(const auto& vector)
{
    return literal(vector).section(u'(', 1).chopped(1);
}

/// Godot names the first two UV sets, and packs the others in pairs.
QString uvExpression(int set)
{
    if (set < 2)
        return set == 0 ? "UV" : "UV2";
    return fill("CUSTOM%1.%2", set / 2 - 1, set % 2 == 0 ? "xy" : "zw");
}

/// Culling and blending are part of a Godot shader's text, so each kind of material has a shader of its own.
void addMaterial(EngineTemplates templates, const EngineMaterial& entry, std::vector<TextFile>& files)
{
    const Material& material = entry.material;
    const QString& name = templates.manifest.bake.name;
    QStringList traits{std::array{"OPAQUE", "CUT_OUT", "BLENDED_ALPHA"}[static_cast<int>(material.alphaMode)]};
    if (material.twoSided)
        traits << "TWO_SIDED";
    if (material.map(MapKind::Normal).image >= 0)
        traits << "NORMAL_MAP";
    templates.features += QSet<QString>(traits.begin(), traits.end());
    traits.removeAll("OPAQUE");
    const QString shader =
        (QStringList{name} + traits.join(u' ').toLower().split(u' ', Qt::SkipEmptyParts)).join(u'_') + ".gdshader";
    if (std::ranges::count(files, shader, &TextFile::name) == 0)
        files.push_back({shader, templates.filled("godot/lit.gdshader")});

    const TextureMap& base = material.map(MapKind::BaseColor);
    templates.values.insert({{"SHADER", shader},
                             {"BASE_COLOR", numbersOf(glm::convertLinearToSRGB(material.baseColor))},
                             {"EMISSIVE", numbersOf(material.emissive)},
                             {"METALLIC", literal(material.metallic)},
                             {"ROUGHNESS", literal(material.roughness)},
                             {"NORMAL_SCALE", literal(material.normalScale)},
                             {"OCCLUSION_STRENGTH", literal(material.occlusionStrength)},
                             {"ALPHA_CUTOFF", literal(material.alphaCutoff)},
                             {"UV_TRANSFORM", numbersOf(Vec4(base.scale, base.offset))}});
    for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
        if (!entry.files[kind].isEmpty())
            templates.lists["MAP"] << TemplateValues{{"ID", mapKeys[kind]}, {"FILE", entry.files[kind]}};
    }
    files.push_back({fill("%1_%2.tres", name, entry.id), templates.filled("godot/material.tres"), true});
}

} // namespace

void addGodotFiles(EngineTemplates& templates, std::vector<TextFile>& files)
{
    const ExportManifest& manifest = templates.manifest;
    const Manifest& bake = manifest.bake;
    templates.values["RECORD_FLOATS"] =
        toText(12 + bake.paint.rig.parameters.size() + 2 * bake.paint.outfit.layers.size());
    for (TemplateValues& uv : templates.lists["DATA_UV"])
        uv["GODOT_UV"] = uvExpression(uv["SET"].toInt());
    files.push_back({bake.name + ".gdshaderinc", templates.library(ShadingLanguage::Glsl, "godot/entry.gdshaderinc")});
    for (const EngineMaterial& material : manifest.materials)
        addMaterial(templates, material, files);
    files.push_back({bake.name + ".gd", templates.filled("godot/player.gd")});
    files.push_back({bake.name + ".tscn", templates.filled("godot/scene.tscn"), true});
    if (!manifest.textureFile.isEmpty())
        files.push_back({manifest.textureFile + ".import", templates.filled("godot/motion.import"), true});
    for (const ExportManifest::MeshFile& mesh : manifest.meshes)
        files.push_back({mesh.file + ".import", templates.filled("godot/mesh.import"), true});
}

} // namespace boneless
