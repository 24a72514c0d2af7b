#include "core/export/engines/godot/godot_files.h"

#include "core/codegen/literal.h"
#include "core/export/engines/godot/godot_addon.h"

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

/// What follows a sampler's own hints. Empty for Godot's default.
QString samplerHints(const TextureMap& map)
{
    QString hints;
    if (map.nearest || !map.hasMipmaps())
        hints += fill(", filter_%1%2", map.nearest ? "nearest" : "linear", map.hasMipmaps() ? "_mipmap" : "");
    if (map.wrapU != Wrap::Repeat && map.wrapV != Wrap::Repeat)
        hints += ", repeat_disable";
    return map.image < 0 ? QString() : hints;
}

/// A sampler can repeat on both axes or on neither, and cannot mirror.
bool wrapsInShader(const TextureMap& map)
{
    return map.image >= 0 && (map.wrapU != map.wrapV || map.wrapU == Wrap::Mirror);
}

QStringList traitsOf(const Material& material)
{
    QStringList traits;
    if (material.alphaMode != AlphaMode::Opaque)
        traits << (material.alphaMode == AlphaMode::CutOut ? "CUT_OUT" : "BLENDED_ALPHA");
    if (material.twoSided)
        traits << "TWO_SIDED";
    if (material.unlit)
        traits << "UNLIT";
    else if (material.map(MapKind::Normal).image >= 0)
        traits << "NORMAL_MAP";
    return traits;
}

/// Culling, blending and samplers are part of a Godot shader's text. Materials with the same traits share a shader,
/// unless one reads a map in a way of its own.
QString shaderFileOf(const QString& name, const EngineMaterial& entry)
{
    QStringList words{name};
    for (const QString& trait : traitsOf(entry.material))
        words << trait.toLower();
    bool isShared = true;
    for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
        const TextureMap& map = entry.material.maps[kind];
        isShared = isShared && !entry.placesApart(kind) && !wrapsInShader(map) && samplerHints(map).isEmpty();
    }
    if (!isShared)
        words << "for" << entry.id;
    return words.join(u'_') + ".gdshader";
}

QString shaderOf(EngineTemplates templates, const EngineMaterial& entry)
{
    for (const char* trait : {"CUT_OUT", "BLENDED_ALPHA", "TWO_SIDED", "UNLIT", "NORMAL_MAP"})
        templates.features[trait] = traitsOf(entry.material).contains(trait);
    templates.features.insert({{"OPAQUE", entry.material.alphaMode == AlphaMode::Opaque},
                               {"WRAPS", std::ranges::any_of(entry.material.maps, wrapsInShader)}});
    templates.declareLists({"PLACED_MAP", "CLAMP_AXIS", "MIRROR_AXIS"});
    for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
        const TextureMap& map = entry.material.maps[kind];
        const QString id = mapKeys[kind];
        const Vec2 turn(std::cos(map.rotation), std::sin(map.rotation));
        templates.values[id.toUpper() + "_HINTS"] = samplerHints(map);
        if (entry.placesApart(kind))
            templates.lists["PLACED_MAP"] << TemplateValues{{"ID", id},
                                                            {"GODOT_UV", uvExpression(map.uvSet)},
                                                            {"ALONG_U", literal(map.scale.x * Vec2(turn.x, -turn.y))},
                                                            {"ALONG_V", literal(map.scale.y * Vec2(turn.y, turn.x))},
                                                            {"OFFSET", literal(map.offset)}};
        if (wrapsInShader(map)) {
            for (const auto& [axis, wrap] : {std::pair("x", map.wrapU), {"y", map.wrapV}})
                templates.lists[nameOf(wrap).toUpper() + "_AXIS"] << TemplateValues{{"ID", id}, {"AXIS", axis}};
        }
    }
    return templates.filled("godot/lit.gdshader");
}

QString materialOf(EngineTemplates templates, const EngineMaterial& entry)
{
    const Material& material = entry.material;
    templates.values.insert({{"SHADER", shaderFileOf(templates.manifest.bake.name, entry)},
                             {"BASE_COLOR", numbersOf(glm::convertLinearToSRGB(material.baseColor))},
                             {"EMISSIVE", numbersOf(material.emissive)},
                             {"METALLIC", literal(material.metallic)},
                             {"ROUGHNESS", literal(material.roughness)},
                             {"NORMAL_SCALE", literal(material.normalScale)},
                             {"OCCLUSION_STRENGTH", literal(material.occlusionStrength)},
                             {"ALPHA_CUTOFF", literal(material.alphaCutoff)},
                             {"UV_TRANSFORM", numbersOf(entry.uvTransform())}});
    templates.features["PROXY"] = material.name == "proxy";
    templates.declareLists({"MAP"});
    for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
        if (!entry.files[kind].isEmpty())
            templates.lists["MAP"] << TemplateValues{{"ID", mapKeys[kind]}, {"FILE", entry.files[kind]}};
    }
    return templates.filled("godot/material.tres");
}

QString sharedIncludeOf(EngineTemplates templates)
{
    templates.values["PREFIX"] = "bl";
    templates.values.insert({{"LIBRARY", templates.sharedLibrary(ShadingLanguage::Glsl)},
                             {"ENTRY", templates.filled("godot/entry.gdshaderinc")}});
    return templates.filled("godot/shared.gdshaderinc");
}

void addGodotFiles(EngineTemplates& templates, std::vector<TextFile>& files)
{
    const Manifest& bake = templates.manifest.bake;
    for (TemplateValues& uv : templates.lists["DATA_UV"])
        uv["GODOT_UV"] = uvExpression(uv["SET"].toInt());
    files.push_back({bake.name + ".gdshaderinc", templates.library(ShadingLanguage::Glsl, "godot/entry.gdshaderinc")});
    for (const EngineMaterial& material : templates.manifest.materials) {
        if (const QString file = shaderFileOf(bake.name, material);
            std::ranges::count(files, file, &TextFile::name) == 0)
            files.push_back({file, shaderOf(templates, material)});
    }
    files.push_back({bake.name + "_shared.gdshaderinc", sharedIncludeOf(templates)});
    files.push_back({bake.name + "_clock.gdshader", templates.filled("godot/clock.gdshader")});
    if (templates.features["POSES"])
        files.push_back({bake.name + "_poses.gdshader", templates.filled("godot/poses.gdshader")});
    files.push_back({bake.name + ".gd", templates.filled("godot/export.gd")});
    files.push_back({bake.name + "_runtime.gd", godotRuntime(templates)});
    files.push_back({bake.name + "_addon.gd", godotInstaller(templates)});
}

} // namespace

std::vector<Seed> godotSeeds(const ExportManifest& manifest)
{
    if (manifest.engine != Engine::Godot)
        return {};
    const QString& name = manifest.bake.name;
    const EngineTemplates templates(manifest);
    std::vector<Seed> seeds{{{name + ".tscn", templates.filled("godot/scene.tscn")}}};
    for (const EngineMaterial& material : manifest.materials) {
        seeds.push_back({{fill("%1_%2.tres", name, material.id), materialOf(templates, material)}});
        for (const QString& map : material.files) {
            if (!map.isEmpty() && std::ranges::count(seeds, map + ".import", &Seed::name) == 0)
                seeds.push_back({{map + ".import", templates.filled("godot/map.import")}});
        }
    }
    if (!manifest.textureFile.isEmpty())
        seeds.push_back({{manifest.textureFile + ".import", templates.filled("godot/motion.import")}, true});
    for (const ExportManifest::MeshFile& mesh : manifest.meshes)
        seeds.push_back({{mesh.file + ".import", templates.filled("godot/mesh.import")}, true});
    return seeds;
}

EngineTraits godotEngine()
{
    return {
        .addFiles = addGodotFiles,
        .libraries = {{"%1.gdshaderinc", ShadingLanguage::Glsl}},
        .record = {RecordField::Clips, RecordField::TriggerAndSeed, RecordField::Parameters, RecordField::LayerMasks},
        .rebuildsMaterials = true,
        .seedChanges = godotSeedChanges};
}

} // namespace boneless
