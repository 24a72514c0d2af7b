#include "core/export/glb_file.h"

#include "core/base/error.h"

#include <QRegularExpression>

#include <tiny_gltf.h>

#include <sstream>

namespace boneless {
namespace {

template <glm::length_t Length>
std::vector<double> doublesOf(const glm::vec<Length, float>& vector)
{
    return {&vector.x, &vector.x + Length};
}

int gltfWrap(Wrap wrap)
{
    constexpr std::array codes{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                               TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    return codes[static_cast<std::size_t>(wrap)];
}

class GlbWriter {
public:
    GlbWriter(const Mesh& mesh, const MaterialSet& materials) : m_mesh(mesh), m_materials(materials)
    {
        m_model.buffers.emplace_back();
    }

    QByteArray write(const QString& name, const QString& bakeId)
    {
        m_model.asset.generator = "Boneless";
        m_model.asset.extras =
            tinygltf::Value(tinygltf::Value::Object{{"boneless_bake", tinygltf::Value(bakeId.toStdString())}});
        const std::map<std::string, int> attributes = addAttributes();
        tinygltf::Mesh mesh;
        mesh.name = name.toStdString();
        for (const Submesh& submesh : m_mesh.submeshes) {
            tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
            primitive.mode = TINYGLTF_MODE_TRIANGLES;
            primitive.attributes = attributes;
            primitive.indices = addIndices(submesh.indices);
            primitive.material =
                addMaterial(submesh.material < 0 ? Material{"default"} : m_materials.materials[submesh.material]);
        }
        m_model.meshes.push_back(mesh);
        m_model.nodes.emplace_back().mesh = 0;
        m_model.nodes.back().name = mesh.name;
        m_model.scenes.emplace_back().nodes = {0};
        m_model.defaultScene = 0;

        std::ostringstream stream;
        tinygltf::TinyGLTF writer;
        writer.SetImageWriter(nullptr, nullptr);
        if (!writer.WriteGltfSceneToStream(&m_model, stream, false, true))
            throw Error(Tr::tr("The mesh cannot be written as GLB."), Tr::tr("Use fewer vertices."));
        return QByteArray::fromStdString(stream.str());
    }

private:
    int addView(std::span<const std::byte> bytes, int target)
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

    template <typename T>
    int addAccessor(const std::vector<T>& values, int type, int componentType)
    {
        tinygltf::Accessor& accessor = m_model.accessors.emplace_back();
        accessor.bufferView =
            addView(std::as_bytes(std::span(values)),
                    type == TINYGLTF_TYPE_SCALAR ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.count = values.size();
        accessor.type = type;
        accessor.componentType = componentType;
        return static_cast<int>(m_model.accessors.size()) - 1;
    }

    int addIndices(const std::vector<Index>& indices)
    {
        if (m_mesh.vertexCount() < std::numeric_limits<std::uint16_t>::max())
            return addAccessor(std::vector<std::uint16_t>(indices.begin(), indices.end()), TINYGLTF_TYPE_SCALAR,
                               TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
        return addAccessor(indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
    }

    std::map<std::string, int> addAttributes()
    {
        std::map<std::string, int> attributes;
        const auto add = [&](const std::string& name, const auto& values, int type) {
            if (!values.empty())
                attributes[name] = addAccessor(values, type, TINYGLTF_COMPONENT_TYPE_FLOAT);
        };
        add("POSITION", m_mesh.positions, TINYGLTF_TYPE_VEC3);
        const Bounds bounds = Bounds::of(m_mesh.positions);
        m_model.accessors.back().minValues = doublesOf(bounds.min);
        m_model.accessors.back().maxValues = doublesOf(bounds.max);
        add("NORMAL", m_mesh.normals, TINYGLTF_TYPE_VEC3);
        add("TANGENT", m_mesh.tangents, TINYGLTF_TYPE_VEC4);
        std::vector<Vec4> colors = m_mesh.colors;
        for (Vec4& color : colors)
            color = glm::clamp(color, 0.0F, 1.0F);
        add("COLOR_0", colors, TINYGLTF_TYPE_VEC4);
        for (std::size_t set = 0; set < m_mesh.uvSets.size(); ++set)
            add("TEXCOORD_" + std::to_string(set), m_mesh.uvSets[set], TINYGLTF_TYPE_VEC2);
        return attributes;
    }

    void extend(tinygltf::ExtensionMap& extensions, const std::string& name, const tinygltf::Value::Object& values)
    {
        extensions[name] = tinygltf::Value(values);
        if (std::ranges::count(m_model.extensionsUsed, name) == 0)
            m_model.extensionsUsed.push_back(name);
    }

    void setMap(const TextureMap& map, auto& info)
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
        info.texCoord = std::cmp_less(map.uvSet, m_mesh.uvSets.size()) ? map.uvSet : 0;
        m_model.textures.emplace_back().source = entry->second;
        m_model.textures.back().sampler = info.index;

        using Value = tinygltf::Value;
        const auto pair = [](const Vec2& v) { return Value(Value::Array{Value(double{v.x}), Value(double{v.y})}); };
        if (map.isTransformed())
            extend(
                info.extensions, "KHR_texture_transform",
                {{"offset", pair(map.offset)}, {"scale", pair(map.scale)}, {"rotation", Value(double{map.rotation})}});
    }

    int addMaterial(const Material& source)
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
        setMap(source.map(MapKind::BaseColor), pbr.baseColorTexture);
        setMap(source.map(MapKind::Normal), material.normalTexture);
        setMap(source.map(MapKind::MetallicRoughness), pbr.metallicRoughnessTexture);
        setMap(source.map(MapKind::Occlusion), material.occlusionTexture);
        setMap(source.map(MapKind::Emissive), material.emissiveTexture);
        m_model.materials.push_back(std::move(material));
        return static_cast<int>(m_model.materials.size()) - 1;
    }

    const Mesh& m_mesh;
    const MaterialSet& m_materials;
    tinygltf::Model m_model;
    /// From the source's numbers to the file's.
    std::map<int, int> m_images;
};

} // namespace

QByteArray formatGlb(const Mesh& mesh, const MaterialSet& materials, const QString& name, const QString& bakeId)
{
    return GlbWriter(mesh, materials).write(name, bakeId);
}

QString bakeIdOfGlb(const QByteArray& bytes)
{
    static const QRegularExpression id(R"re(^"boneless_bake"\s*:\s*"(\w+)")re");
    const qsizetype start = bytes.indexOf("\"boneless_bake\"");
    return start < 0 ? QString() : id.match(QString::fromLatin1(bytes.mid(start, 64))).captured(1);
}

} // namespace boneless
