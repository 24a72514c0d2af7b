#include "core/import/common/image_store.h"
#include "core/import/gltf/gltf_document.h"
#include "core/import/gltf/gltf_parts.h"

namespace boneless {
namespace {

template <glm::length_t Length>
glm::vec<Length, float> vectorOr(const std::vector<double>& numbers, glm::vec<Length, float> fallback)
{
    if (numbers.size() == Length) {
        for (glm::length_t i = 0; i < Length; ++i)
            fallback[i] = static_cast<float>(numbers[i]);
    }
    return fallback;
}

/// A number or list of numbers in an extension object; empty if there is none.
std::vector<double> numbersOf(const tinygltf::Value& object, const char* key)
{
    const tinygltf::Value value = object.Has(key) ? object.Get(key) : tinygltf::Value();
    if (value.IsNumber())
        return {value.GetNumberAsDouble()};
    std::vector<double> numbers;
    for (int i = 0; std::cmp_less(i, value.ArrayLen()); ++i)
        numbers.push_back(value.Get(i).GetNumberAsDouble());
    return numbers;
}

float numberOr(const tinygltf::Value& object, const char* key, float fallback)
{
    return vectorOr(numbersOf(object, key), glm::vec<1, float>(fallback)).x;
}

tinygltf::Value extensionOf(const tinygltf::ExtensionMap& extensions, const char* name)
{
    const auto found = extensions.find(name);
    return found == extensions.end() ? tinygltf::Value() : found->second;
}

Wrap wrapOf(int gltfWrap)
{
    if (gltfWrap == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE)
        return Wrap::Clamp;
    return gltfWrap == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

class GltfMaterialReader {
public:
    GltfMaterialReader(const GltfDocument& document, const QString& folder, Source& source)
        : m_document(document), m_images(source, folder), m_warnings(source.warnings)
    {
    }

    Material read(const tinygltf::Material& source)
    {
        const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
        Material material;
        material.name = toText(source.name);
        material.baseColor = vectorOr(pbr.baseColorFactor, Vec4(1));
        material.emissive =
            vectorOr(source.emissiveFactor, Vec3(0)) *
            numberOr(extensionOf(source.extensions, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
        material.metallic = static_cast<float>(pbr.metallicFactor);
        material.roughness = static_cast<float>(pbr.roughnessFactor);
        material.normalScale = static_cast<float>(source.normalTexture.scale);
        material.occlusionStrength = static_cast<float>(source.occlusionTexture.strength);
        material.alphaCutoff = static_cast<float>(source.alphaCutoff);
        if (source.alphaMode == "MASK" || source.alphaMode == "BLEND")
            material.alphaMode = source.alphaMode == "MASK" ? AlphaMode::CutOut : AlphaMode::Blend;
        material.twoSided = source.doubleSided;
        material.unlit = source.extensions.contains("KHR_materials_unlit");
        material.maps = {map(pbr.baseColorTexture), map(source.normalTexture), map(pbr.metallicRoughnessTexture),
                         map(source.occlusionTexture), map(source.emissiveTexture)};

        if (const tinygltf::Value old = extensionOf(source.extensions, "KHR_materials_pbrSpecularGlossiness");
            old.IsObject()) {
            material.baseColor = vectorOr(numbersOf(old, "diffuseFactor"), Vec4(1));
            material.metallic = 0;
            material.roughness = std::max(0.3F, 1 - numberOr(old, "glossinessFactor", 1));
            tinygltf::TextureInfo diffuse;
            diffuse.index = old.Has("diffuseTexture") ? gltfInteger(old.Get("diffuseTexture"), "index", -1) : -1;
            material.map(MapKind::BaseColor) = map(diffuse);
        }
        return material;
    }

private:
    TextureMap map(const auto& info)
    {
        TextureMap result;
        if (info.index < 0)
            return result;
        const tinygltf::Texture& texture = GltfDocument::item(m_document.model().textures, info.index);
        // A plain picture beside the other kinds is their stand-in for programs that cannot read those.
        int source = texture.source;
        for (const char* kind : {"EXT_texture_webp", "KHR_texture_basisu"})
            source = source < 0 ? gltfInteger(extensionOf(texture.extensions, kind), "source", -1) : source;
        if (source < 0) {
            m_warnings << Problem("texture_unreadable",
                                  Tr::tr("A texture has no picture that can be read. Export it as PNG, JPEG or WebP."));
            return result;
        }
        const GltfDocument::ImageSource& image = GltfDocument::item(m_document.images(), source);
        result.image =
            image.reference.isEmpty() ? m_images.addBytes(image.name, image.bytes) : m_images.addFile(image.reference);
        if (texture.sampler >= 0) {
            const tinygltf::Sampler& sampler = GltfDocument::item(m_document.model().samplers, texture.sampler);
            result.wrapU = wrapOf(sampler.wrapS);
            result.wrapV = wrapOf(sampler.wrapT);
            result.nearest = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
            if (sampler.minFilter == TINYGLTF_TEXTURE_FILTER_NEAREST ||
                sampler.minFilter == TINYGLTF_TEXTURE_FILTER_LINEAR ||
                (sampler.minFilter >= TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST &&
                 sampler.minFilter <= result.minFilter))
                result.minFilter = sampler.minFilter;
        }
        const tinygltf::Value transform = extensionOf(info.extensions, "KHR_texture_transform");
        result.uvSet = gltfInteger(transform, "texCoord", info.texCoord);
        result.offset = vectorOr(numbersOf(transform, "offset"), Vec2(0));
        result.scale = vectorOr(numbersOf(transform, "scale"), Vec2(1));
        result.rotation = numberOr(transform, "rotation", 0);
        return result;
    }

    const GltfDocument& m_document;
    ImageStore m_images;
    Warnings& m_warnings;
};

} // namespace

void readGltfMaterials(const GltfDocument& document, const QString& folder, Source& source)
{
    GltfMaterialReader reader(document, folder, source);
    for (const tinygltf::Material& material : document.model().materials)
        source.materials.materials.push_back(reader.read(material));
}

} // namespace boneless
