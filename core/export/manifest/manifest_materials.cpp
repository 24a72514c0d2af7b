#include "core/export/manifest/manifest_materials.h"

#include "core/base/limits.h"

namespace boneless {
namespace {

Json samplingJson(const TextureMap& map)
{
    return {{"uv_set", map.uvSet},
            {"uv_transform", jsonOf(Vec4(map.scale, map.offset))},
            {"rotation", jsonOf(map.rotation)},
            {"wrap_u", jsonOf(map.wrapU)},
            {"wrap_v", jsonOf(map.wrapV)},
            {"nearest", map.nearest},
            {"mipmaps", map.hasMipmaps()}};
}

void readUvTransform(const JsonField& json, TextureMap& map)
{
    const Vec4 transform = json["uv_transform"].vector<4>();
    map.scale = {transform.x, transform.y};
    map.offset = {transform.z, transform.w};
}

void readSampling(const JsonField& json, TextureMap& map)
{
    map.uvSet = json["uv_set"].integer(0, limits::uvSets - 1);
    readUvTransform(json, map);
    map.rotation = static_cast<float>(json["rotation"].number());
    map.wrapU = json["wrap_u"].choice<Wrap>();
    map.wrapV = json["wrap_v"].choice<Wrap>();
    map.nearest = json["nearest"].flag();
    map.minFilter = json["mipmaps"].flag() ? TextureMap::trilinearFilter : TextureMap::linearFilter;
}

} // namespace

Json materialJson(const EngineMaterial& entry)
{
    const Material& material = entry.material;
    Json json{{"name", jsonOf(material.name)},
              {"id", jsonOf(entry.id)},
              {"layer", entry.layer},
              {"base_color", jsonOf(material.baseColor)},
              {"emissive", jsonOf(material.emissive)},
              {"metallic", jsonOf(material.metallic)},
              {"roughness", jsonOf(material.roughness)},
              {"normal_scale", jsonOf(material.normalScale)},
              {"occlusion_strength", jsonOf(material.occlusionStrength)},
              {"alpha", jsonOf(material.alphaMode)},
              {"alpha_cutoff", jsonOf(material.alphaCutoff)},
              {"two_sided", material.twoSided},
              {"unlit", material.unlit},
              {"uv_transform", jsonOf(entry.uvTransform())}};
    Json sampling = Json::object();
    for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
        json[mapKeys[kind]] = jsonOf(entry.files[kind]);
        if (!entry.files[kind].isEmpty())
            sampling[mapKeys[kind]] = samplingJson(material.maps[kind]);
    }
    json["sampling"] = sampling;
    return json;
}

EngineMaterial readMaterial(const JsonField& json)
{
    const auto number = [&](const char* key) { return static_cast<float>(json[key].number()); };
    EngineMaterial entry;
    entry.id = json["id"].text();
    entry.layer = json["layer"].integer();
    entry.material = {.name = json["name"].text(),
                      .baseColor = json["base_color"].vector<4>(),
                      .emissive = json["emissive"].vector<3>(),
                      .metallic = number("metallic"),
                      .roughness = number("roughness"),
                      .normalScale = number("normal_scale"),
                      .occlusionStrength = number("occlusion_strength"),
                      .alphaCutoff = number("alpha_cutoff"),
                      .alphaMode = json["alpha"].choice<AlphaMode>(),
                      .twoSided = json["two_sided"].flag(),
                      .unlit = json["unlit"].flag()};
    for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
        TextureMap& map = entry.material.maps[kind];
        entry.files[kind] = json[mapKeys[kind]].text();
        map.image = entry.files[kind].isEmpty() ? -1 : 0;
        readUvTransform(json, map);
        if (const JsonField sampling = json["sampling"][mapKeys[kind]]; sampling.exists())
            readSampling(sampling, map);
    }
    return entry;
}

} // namespace boneless
