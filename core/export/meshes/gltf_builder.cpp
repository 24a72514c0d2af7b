#include "core/export/meshes/gltf_builder.h"

#include "core/base/error.h"

#include <sstream>

namespace boneless {
namespace {

int gltfWrap(Wrap wrap)
{
    constexpr std::array codes{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                               TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    return codes[static_cast<std::size_t>(wrap)];
}

} // namespace

GltfBuilder::GltfBuilder(const MaterialSet& materials) : m_materials(materials)
{
    m_model.buffers.emplace_back();
    m_model.scenes.emplace_back();
    m_model.defaultScene = 0;
}

QByteArray GltfBuilder::finish(const QString& bakeId)
{
    m_model.asset.generator = "Boneless";
    m_model.asset.extras =
        tinygltf::Value(tinygltf::Value::Object{{"boneless_bake", tinygltf::Value(bakeId.toStdString())}});
    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    if (!writer.WriteGltfSceneToStream(&m_model, stream, false, true))
        throw Error(Tr::tr("The mesh cannot be written as GLB."), Tr::tr("Use fewer vertices."));
    return QByteArray::fromStdString(stream.str());
}

int GltfBuilder::addView(std::span<const std::byte> bytes, int target)
{
    std::vector<unsigned char>& data = m_model.buffers.front().data;
    tinygltf::BufferView& view = m_model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.resize((data.size() + bytes.size() + 3) / 4 * 4);
    std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
    return static_cast<int>(m_model.bufferViews.size()) - 1;
}

int GltfBuilder::addPositions(const std::vector<Vec3>& positions)
{
    const int index = addAccessor(positions, TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER);
    const Bounds bounds = Bounds::of(positions);
    m_model.accessors.back().minValues = doublesOf(bounds.min);
    m_model.accessors.back().maxValues = doublesOf(bounds.max);
    return index;
}

int GltfBuilder::addMesh(const Mesh& mesh, const QString& name, Attributes attributes)
{
    const auto add = [&](const std::string& key, const auto& values, int type) {
        if (!values.empty())
            attributes[key] = addAccessor(values, type, TINYGLTF_TARGET_ARRAY_BUFFER);
    };
    attributes["POSITION"] = addPositions(mesh.positions);
    add("NORMAL", mesh.normals, TINYGLTF_TYPE_VEC3);
    add("TANGENT", mesh.tangents, TINYGLTF_TYPE_VEC4);
    std::vector<Vec4> colors = mesh.colors;
    for (Vec4& color : colors)
        color = glm::clamp(color, 0.0F, 1.0F);
    add("COLOR_0", colors, TINYGLTF_TYPE_VEC4);
    for (std::size_t set = 0; set < mesh.uvSets.size(); ++set)
        add("TEXCOORD_" + std::to_string(set), mesh.uvSets[set], TINYGLTF_TYPE_VEC2);

    tinygltf::Mesh result;
    result.name = name.toStdString();
    for (const auto& [material, indices] : mesh.submeshes) {
        tinygltf::Primitive& primitive = result.primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes = attributes;
        primitive.indices =
            mesh.vertexCount() < std::numeric_limits<std::uint16_t>::max()
                ? addAccessor(std::vector<std::uint16_t>(indices.begin(), indices.end()), TINYGLTF_TYPE_SCALAR,
                              TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT)
                : addAccessor(indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER,
                              TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
        const auto [entry, isNew] = m_writtenMaterials.emplace(material, m_model.materials.size());
        if (isNew)
            addMaterial(material < 0 ? Material{"default"} : m_materials.materials[material], mesh.uvSets.size());
        primitive.material = entry->second;
    }
    m_model.meshes.push_back(std::move(result));
    return static_cast<int>(m_model.meshes.size()) - 1;
}

int GltfBuilder::addNode(const QString& name, int parent)
{
    const auto index = static_cast<int>(m_model.nodes.size());
    m_model.nodes.emplace_back().name = name.toStdString();
    (parent < 0 ? m_model.scenes.front().nodes : m_model.nodes[parent].children).push_back(index);
    return index;
}

void GltfBuilder::extend(tinygltf::ExtensionMap& extensions, const std::string& name,
                         const tinygltf::Value::Object& values)
{
    extensions[name] = tinygltf::Value(values);
    if (std::ranges::count(m_model.extensionsUsed, name) == 0)
        m_model.extensionsUsed.push_back(name);
}

template <typename Info>
void GltfBuilder::setMap(const TextureMap& map, std::size_t uvSets, Info& info)
{
    if (map.image < 0)
        return;
    const auto [entry, isNew] = m_images.emplace(map.image, m_model.images.size());
    if (const Image& source = m_materials.images[map.image]; isNew) {
        tinygltf::Image& image = m_model.images.emplace_back();
        image.name = source.name.toStdString();
        image.mimeType = source.isJpeg() ? "image/jpeg" : "image/png";
        image.bufferView = addView(std::as_bytes(std::span(source.bytes.constData(), source.bytes.size())), 0);
    }
    tinygltf::Sampler& sampler = m_model.samplers.emplace_back();
    sampler.wrapS = gltfWrap(map.wrapU);
    sampler.wrapT = gltfWrap(map.wrapV);
    sampler.magFilter = map.nearest ? TINYGLTF_TEXTURE_FILTER_NEAREST : TINYGLTF_TEXTURE_FILTER_LINEAR;
    sampler.minFilter = map.minFilter;
    info.index = static_cast<int>(m_model.textures.size());
    info.texCoord = std::cmp_less(map.uvSet, uvSets) ? map.uvSet : 0;
    m_model.textures.emplace_back().source = entry->second;
    m_model.textures.back().sampler = info.index;

    using Value = tinygltf::Value;
    const auto pair = [](const Vec2& v) { return Value(Value::Array{Value(double{v.x}), Value(double{v.y})}); };
    if (map.isTransformed())
        extend(info.extensions, "KHR_texture_transform",
               {{"offset", pair(map.offset)}, {"scale", pair(map.scale)}, {"rotation", Value(double{map.rotation})}});
}

void GltfBuilder::addMaterial(const Material& source, std::size_t uvSets)
{
    tinygltf::Material material;
    tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
    material.name = source.name.toStdString();
    pbr.baseColorFactor = doublesOf(glm::clamp(source.baseColor, 0.0F, 1.0F));
    pbr.metallicFactor = std::clamp(source.metallic, 0.0F, 1.0F);
    pbr.roughnessFactor = std::clamp(source.roughness, 0.0F, 1.0F);
    const float strength = std::max({1.0F, source.emissive.r, source.emissive.g, source.emissive.b});
    material.emissiveFactor = doublesOf(glm::max(source.emissive / strength, 0.0F));
    if (strength > 1)
        extend(material.extensions, "KHR_materials_emissive_strength",
               {{"emissiveStrength", tinygltf::Value(double{strength})}});
    if (source.unlit)
        extend(material.extensions, "KHR_materials_unlit", {});
    material.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}[static_cast<std::size_t>(source.alphaMode)];
    if (source.alphaMode == AlphaMode::CutOut)
        material.alphaCutoff = std::max(source.alphaCutoff, 0.0F);
    material.doubleSided = source.twoSided;
    material.normalTexture.scale = source.normalScale;
    material.occlusionTexture.strength = std::clamp(source.occlusionStrength, 0.0F, 1.0F);
    setMap(source.map(MapKind::BaseColor), uvSets, pbr.baseColorTexture);
    setMap(source.map(MapKind::Normal), uvSets, material.normalTexture);
    setMap(source.map(MapKind::MetallicRoughness), uvSets, pbr.metallicRoughnessTexture);
    setMap(source.map(MapKind::Occlusion), uvSets, material.occlusionTexture);
    setMap(source.map(MapKind::Emissive), uvSets, material.emissiveTexture);
    m_model.materials.push_back(std::move(material));
}

} // namespace boneless
