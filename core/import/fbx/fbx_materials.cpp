#include "core/import/common/image_store.h"
#include "core/import/fbx/fbx_parts.h"

#include <QFileInfo>

namespace boneless {
namespace {

/// The same input under the names of the standard, Maya, Stingray and 3ds Max materials.
using PropertyNames = std::initializer_list<std::string_view>;

const FbxObject* textureOn(const FbxObject& material, PropertyNames names)
{
    for (const std::string_view name : names) {
        for (const FbxObject::Link& link : material.children) {
            if (link.property == name && link.object->type() == "Texture")
                return link.object;
            if (link.property == name && link.object->type() == "LayeredTexture")
                return link.object->firstChild("Texture");
        }
    }
    return nullptr;
}

std::optional<std::string_view> firstPresent(const FbxObject& material, PropertyNames names)
{
    const auto* found = std::ranges::find_if(names, [&](std::string_view name) { return material.has(name); });
    return found == names.end() ? std::nullopt : std::optional(*found);
}

QByteArray embeddedBytes(const FbxScene& scene, const FbxObject& video)
{
    QByteArray bytes;
    const FbxRecord& content = video["Content"];
    for (std::size_t index = 0; index < content.values.size(); ++index) {
        const QByteArray part(content.text(index).data(), static_cast<qsizetype>(content.text(index).size()));
        bytes += scene.document().isAscii ? QByteArray::fromBase64(part) : part;
    }
    return bytes;
}

int imageOf(const FbxScene& scene, const FbxObject* texture, ImageStore& images)
{
    if (texture == nullptr)
        return -1;
    const std::string_view relative = (*texture)["RelativeFilename"].text();
    const QString reference = toText(relative.empty() ? (*texture)["FileName"].text() : relative);
    // A picture that several textures use is embedded only with the first of them.
    const FbxObject* own = texture->firstChild("Video");
    for (const FbxObject* video : scene.objectsOf("Video")) {
        if (video != own && (relative.empty() || (*video)["RelativeFilename"].text() != relative))
            continue;
        if (const QByteArray bytes = embeddedBytes(scene, *video); !bytes.isEmpty())
            return images.addBytes(QFileInfo(QString(reference).replace(u'\\', u'/')).fileName(), bytes);
    }
    return reference.isEmpty() ? -1 : images.addFile(reference);
}

TextureMap mapOf(const FbxScene& scene, const FbxObject* texture, const QStringList& uvSetNames, ImageStore& images)
{
    TextureMap map;
    map.image = imageOf(scene, texture, images);
    if (map.image < 0)
        return map;
    map.uvSet = static_cast<int>(std::max<qsizetype>(0, uvSetNames.indexOf(texture->text("UVSet"))));
    map.wrapU = texture->integer("WrapModeU", 0) == 1 ? Wrap::Clamp : Wrap::Repeat;
    map.wrapV = texture->integer("WrapModeV", 0) == 1 ? Wrap::Clamp : Wrap::Repeat;
    map.scale = Vec2(texture->vector("Scaling", DVec3(1)));
    const Vec2 shift(texture->vector("Translation"));
    map.offset = {shift.x, 1 - map.scale.y - shift.y};
    return map;
}

void readFactors(const FbxScene& scene, const FbxObject& object, Material& material)
{
    const bool fromBlender = scene.application().contains("Blender");
    const auto number = [&](PropertyNames names, double fallback) {
        return static_cast<float>(
            std::clamp(object.number(firstPresent(object, names).value_or(""), fallback), 0.0, 1.0));
    };
    const std::string_view colorName = firstPresent(object, {"Maya|baseColor", "Maya|base_color",
                                                             "3dsMax|Parameters|base_color", "3dsMax|main|basecolor"})
                                           .value_or("DiffuseColor");
    material.baseColor = Vec4(glm::clamp(Vec3(object.vector(colorName, DVec3(0.8))), 0.0F, 1.0F), 1);
    material.emissive = glm::max(Vec3(object.vector("EmissiveColor") * object.number("EmissiveFactor", 1)), 0.0F);

    // Blender keeps its PBR values in the Phong properties.
    const double shininess = std::max(0.0, object.number("ShininessExponent", object.number("Shininess", 6)));
    material.metallic =
        number({"Maya|metalness", "Maya|metallic", "3dsMax|Parameters|metalness", "3dsMax|main|metalness"},
               fromBlender ? object.number("ReflectionFactor", 0) : 0);
    material.roughness = number({"Maya|specularRoughness", "Maya|roughness", "3dsMax|Parameters|roughness"},
                                fromBlender ? 1 - std::sqrt(shininess) / 10 : roughnessFromShininess(shininess));

    // Exporters disagree about transparency, and an opacity of 0 is nearly always such a mistake.
    if (const float opacity = number({"Opacity"}, 1); opacity > 0 && opacity < 1) {
        material.baseColor.a = opacity;
        material.alphaMode = AlphaMode::Blend;
    }
}

} // namespace

Material readFbxMaterial(const FbxScene& scene, const FbxObject& object, const QStringList& uvSetNames,
                         ImageStore& images)
{
    Material material;
    material.name = object.name;
    readFactors(scene, object, material);

    const auto map = [&](PropertyNames names) { return mapOf(scene, textureOn(object, names), uvSetNames, images); };
    material.map(MapKind::BaseColor) = map({"DiffuseColor", "Maya|baseColor", "Maya|TEX_color_map",
                                            "3dsMax|Parameters|base_color_map", "3dsMax|main|base_color_map"});
    material.map(MapKind::Normal) =
        map({"NormalMap", "Maya|normalCamera", "Maya|TEX_normal_map", "3dsMax|main|norm_map"});
    material.map(MapKind::Occlusion) = map({"Maya|TEX_ao_map", "3dsMax|main|ao_map"});
    material.map(MapKind::Emissive) = map({"EmissiveColor", "Maya|emissionColor", "Maya|TEX_emissive_map",
                                           "3dsMax|Parameters|emit_color_map", "3dsMax|main|emit_color_map"});
    images.setMetallicRoughness(material,
                                map({"ReflectionFactor", "Maya|metalness", "Maya|TEX_metallic_map",
                                     "3dsMax|Parameters|metalness_map", "3dsMax|main|metalness_map"})
                                    .image,
                                map({"ShininessExponent", "Maya|specularRoughness", "Maya|TEX_roughness_map",
                                     "3dsMax|Parameters|roughness_map", "3dsMax|main|roughness_map"})
                                    .image);

    const int colorImage = material.map(MapKind::BaseColor).image;
    if (colorImage >= 0)
        material.baseColor = Vec4(Vec3(1), material.baseColor.a);
    if (material.map(MapKind::Emissive).image >= 0)
        material.emissive = Vec3(1);
    if (textureOn(object, {"TransparentColor", "TransparencyFactor", "Maya|opacity"}) != nullptr &&
        images.hasHoles(colorImage))
        material.alphaMode = AlphaMode::CutOut;
    return material;
}

} // namespace boneless
