#include "core/import/gltf/gltf_document.h"

#include "core/base/byte_reader.h"
#include "core/base/files.h"
#include "core/base/limits.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace boneless {
namespace {

std::string textOf(const tinygltf::Value& object, const char* key)
{
    return object.Has(key) && object.Get(key).IsString() ? object.Get(key).Get<std::string>() : std::string();
}

/// meshoptimizer asserts on sizes that the format forbids, so each is checked before the call.
bool decodeMeshopt(const tinygltf::Value& extension, std::string_view packed, std::size_t count, std::size_t stride,
                   char* out)
{
    const auto* input = reinterpret_cast<const unsigned char*>(packed.data());
    const std::string mode = textOf(extension, "mode");
    const bool isIndexSize = stride == 2 || stride == 4;
    if (mode == "TRIANGLES")
        return isIndexSize && count % 3 == 0 &&
               meshopt_decodeIndexBuffer(out, count, stride, input, packed.size()) == 0;
    if (mode == "INDICES")
        return isIndexSize && meshopt_decodeIndexSequence(out, count, stride, input, packed.size()) == 0;
    if (mode != "ATTRIBUTES" || stride % 4 != 0 ||
        meshopt_decodeVertexBuffer(out, count, stride, input, packed.size()) != 0)
        return false;

    const std::string filter = textOf(extension, "filter");
    if (filter == "OCTAHEDRAL" && stride <= 8)
        meshopt_decodeFilterOct(out, count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(out, count, stride);
    else if (filter == "EXPONENTIAL")
        meshopt_decodeFilterExp(out, count, stride);
    else
        return filter.empty() || filter == "NONE";
    return true;
}

template <typename T>
QByteArray bytesOf(const std::vector<T>& values)
{
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(T))};
}

/// Floats, scaled as a normalised accessor of that type would be.
QByteArray dracoAttribute(const draco::Mesh& mesh, int id, const tinygltf::Accessor& accessor)
{
    const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id);
    const int components = tinygltf::GetNumComponentsInType(accessor.type);
    if (attribute == nullptr || components < 1 || components > 4)
        throw Error::damaged(Tr::tr("its Draco data cannot be decoded"));

    float unit = 1;
    if (accessor.normalized && !attribute->normalized() && attribute->data_type() <= draco::DT_UINT16) {
        const bool isSigned = attribute->data_type() == draco::DT_INT8 || attribute->data_type() == draco::DT_INT16;
        unit = std::ldexp(1.0F, 8 * draco::DataTypeLength(attribute->data_type()) - (isSigned ? 1 : 0)) - 1;
    }
    std::vector<float> values(std::size_t{mesh.num_points()} * components);
    for (std::size_t point = 0; point < mesh.num_points(); ++point) {
        const draco::AttributeValueIndex index = attribute->mapped_index(draco::PointIndex(point));
        if (index.value() >= attribute->size() ||
            !attribute->ConvertValue(index, static_cast<std::int8_t>(components), &values[point * components]))
            throw Error::damaged(Tr::tr("its Draco data cannot be decoded"));
    }
    for (float& value : values)
        value /= unit;
    return bytesOf(values);
}

} // namespace

void GltfDocument::decodeMeshoptViews()
{
    constexpr int widestStride = 256;
    for (tinygltf::BufferView& view : m_model.bufferViews) {
        const auto found = view.extensions.find("EXT_meshopt_compression");
        if (found == view.extensions.end())
            continue;
        const tinygltf::Value& extension = found->second;
        ByteReader reader(viewOf(item(m_buffers, gltfInteger(extension, "buffer", -1))));
        reader.take(gltfInteger(extension, "byteOffset", 0));
        const std::string_view packed = reader.take(gltfInteger(extension, "byteLength", -1));
        const int count = gltfInteger(extension, "count", -1);
        const int stride = gltfInteger(extension, "byteStride", 0);
        // The codec packs at best 64 bytes into one.
        if (count < 0 || stride <= 0 || stride > widestStride ||
            static_cast<std::size_t>(count) * stride / 128 > packed.size())
            throw Error::damaged(Tr::tr("its meshopt data cannot be decoded"));
        spend(static_cast<double>(count) * stride);

        QByteArray bytes(qsizetype{count} * stride, '\0');
        if (!decodeMeshopt(extension, packed, count, stride, bytes.data()))
            throw Error::damaged(Tr::tr("its meshopt data cannot be decoded"));
        view.buffer = static_cast<int>(m_buffers.size());
        view.byteOffset = 0;
        view.byteLength = bytes.size();
        m_buffers.push_back(std::move(bytes));
    }
}

void GltfDocument::replaceAccessorData(int accessor, QByteArray bytes, std::size_t count, int componentType)
{
    spend(static_cast<double>(bytes.size()));
    tinygltf::Accessor& target = m_model.accessors[accessor];
    target.bufferView = static_cast<int>(m_model.bufferViews.size());
    target.byteOffset = 0;
    target.count = count;
    target.componentType = componentType;
    target.normalized = false;
    tinygltf::BufferView& view = m_model.bufferViews.emplace_back();
    view.buffer = static_cast<int>(m_buffers.size());
    view.byteLength = bytes.size();
    m_buffers.push_back(std::move(bytes));
}

void GltfDocument::decodeDracoPrimitives()
{
    // An accessor may serve several primitives with different compressed data, so each gets its own copy.
    const auto copyOf = [&](int accessor) {
        m_model.accessors.push_back(item(m_model.accessors, accessor));
        return static_cast<int>(m_model.accessors.size()) - 1;
    };
    const auto decode = [&](tinygltf::Primitive& primitive, const tinygltf::Value& extension) {
        const std::string_view packed = viewBytes(gltfInteger(extension, "bufferView", -1));
        draco::DecoderBuffer buffer;
        buffer.Init(packed.data(), packed.size());
        const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok() || !extension.Has("attributes") || primitive.indices < 0)
            throw Error::damaged(Tr::tr("its Draco data cannot be decoded"));
        const draco::Mesh& mesh = *decoded.value();
        limits::require(mesh.num_points(), limits::vertices, Tr::tr("vertices"));

        for (auto& [name, accessor] : primitive.attributes) {
            if (const int id = gltfInteger(extension.Get("attributes"), name.c_str(), -1); id >= 0) {
                accessor = copyOf(accessor);
                replaceAccessorData(accessor, dracoAttribute(mesh, id, m_model.accessors[accessor]), mesh.num_points(),
                                    TINYGLTF_COMPONENT_TYPE_FLOAT);
            }
        }
        std::vector<std::uint32_t> indices;
        for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
            for (const draco::PointIndex& point : mesh.face(draco::FaceIndex(face)))
                indices.push_back(point.value());
        }
        primitive.indices = copyOf(primitive.indices);
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        replaceAccessorData(primitive.indices, bytesOf(indices), indices.size(), TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
    };

    for (tinygltf::Mesh& mesh : m_model.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            if (const auto found = primitive.extensions.find("draco"); found != primitive.extensions.end())
                decode(primitive, found->second);
        }
    }
}

} // namespace boneless
