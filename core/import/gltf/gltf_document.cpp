#include "core/import/gltf/gltf_document.h"

#include "core/base/byte_reader.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/limits.h"

#include <QRegularExpression>
#include <QUrl>

namespace boneless {
namespace {

struct GlbChunks {
    QByteArray json;
    QByteArray binary;
};

GlbChunks splitChunks(const QByteArray& bytes)
{
    if (!bytes.startsWith("glTF"))
        return {bytes, {}};
    ByteReader reader(viewOf(bytes));
    reader.take(4);
    if (const auto version = reader.read<std::uint32_t>(); version != 2)
        throw Error(fill(Tr::tr("It is glTF version %1."), version), Tr::tr("Export it as glTF 2.0."));
    const auto length = reader.read<std::uint32_t>();
    if (length > bytes.size())
        throw Error::damaged(Tr::tr("it ends too early"));

    GlbChunks chunks;
    while (reader.position() + 8 <= length) {
        const auto size = reader.read<std::uint32_t>();
        const std::string_view type = reader.take(4);
        const std::string_view data = reader.take(size);
        if (type == "JSON" && chunks.json.isEmpty())
            chunks.json = QByteArrayView(data).toByteArray();
        else if (type.starts_with("BIN") && chunks.binary.isEmpty())
            chunks.binary = QByteArrayView(data).toByteArray();
    }
    while (chunks.json.endsWith('\0'))
        chunks.json.chop(1);
    return chunks;
}

void requireKnownExtensions(const JsonField& root)
{
    // The extensions from KHR_texture_transform onward affect only the look, which is approximated or left out. They
    // never change the shape or the motion.
    static const QStringList known =
        QStringLiteral(
            "KHR_draco_mesh_compression EXT_meshopt_compression KHR_mesh_quantization EXT_mesh_gpu_instancing "
            "KHR_animation_pointer KHR_node_visibility KHR_texture_transform KHR_materials_unlit "
            "KHR_materials_emissive_strength "
            "KHR_materials_pbrSpecularGlossiness "
            "KHR_materials_anisotropy KHR_materials_clearcoat KHR_materials_dispersion KHR_materials_ior "
            "KHR_materials_iridescence KHR_materials_sheen KHR_materials_specular KHR_materials_transmission "
            "KHR_materials_variants KHR_materials_volume KHR_lights_punctual KHR_texture_basisu EXT_texture_webp")
            .split(u' ');
    if (!root["asset"]["version"].text().startsWith(u'2'))
        throw Error(fill(Tr::tr("It is glTF version %1."), root["asset"]["version"].text()),
                    Tr::tr("Export it as glTF 2.0."));
    for (const QString& name : root["extensionsRequired"].texts()) {
        if (!known.contains(name))
            throw Error(fill(Tr::tr("It requires the glTF extension %1, which is not supported."), name),
                        Tr::tr("Export it without that extension."));
    }
}

std::optional<QByteArray> dataUriBytes(const QString& uri)
{
    if (!uri.startsWith("data:"))
        return std::nullopt;
    return QByteArray::fromBase64(QStringView(uri).mid(uri.indexOf(u',') + 1).toLatin1());
}

QByteArray loadBuffer(const JsonField& buffer, const QByteArray& binaryChunk, const QString& folder, FilesRead& files)
{
    if (buffer["extensions"]["EXT_meshopt_compression"]["fallback"].flag())
        return {};
    QByteArray bytes = binaryChunk;
    if (buffer["uri"].exists()) {
        const QString uri = buffer["uri"].text();
        if (std::optional<QByteArray> embedded = dataUriBytes(uri)) {
            bytes = *embedded;
        } else {
            const QString name = QUrl::fromPercentEncoding(uri.toUtf8());
            const std::optional<QString> path = findReferencedFile(name, folder);
            if (!path)
                throw Error(fill(Tr::tr("Its data file \"%1\" is missing."), name),
                            Tr::tr("Put it beside the .gltf file."));
            bytes = files.read(*path);
        }
    }
    if (static_cast<double>(bytes.size()) < buffer["byteLength"].number(0))
        throw Error::damaged(Tr::tr("its binary data ends too early"));
    return bytes;
}

/// tinygltf writes through each mesh accessor's buffer view unchecked, even where it has none, as with Draco and sparse
/// data. So indices are checked here, and such accessors borrow a last, blank view until parseModel() takes it back.
void prepareAccessors(Json& json)
{
    const auto viewCount = static_cast<int>(JsonField(json)["bufferViews"].items().size());
    for (const JsonField& accessor : JsonField(json)["accessors"].items()) {
        if (accessor["bufferView"].exists())
            accessor["bufferView"].integer(0, viewCount - 1);
    }
    json["bufferViews"].push_back({{"buffer", 0}, {"byteLength", 0}});
    for (Json& accessor : json["accessors"]) {
        if (accessor["bufferView"].is_null())
            accessor["bufferView"] = viewCount;
    }
}

/// Also gives the Draco extension a name that tinygltf passes through, since its own decoding fails.
void prepareMeshes(Json& json)
{
    const std::size_t accessorCount = JsonField(json)["accessors"].items().size();
    const auto checkAccessors = [&](const Json& attributes) {
        for (const Json& index : attributes) {
            if (!index.is_number_unsigned() || index.get<std::uint64_t>() >= accessorCount)
                throw Error::damaged(Tr::tr("a mesh has a bad index to its data"));
        }
    };
    for (Json& mesh : json["meshes"]) {
        for (Json& primitive : mesh["primitives"]) {
            checkAccessors(primitive.at("attributes"));
            checkAccessors(primitive.value("indices", Json()));
            for (const Json& target : primitive.value("targets", Json::array()))
                checkAccessors(target);
            if (Json& extensions = primitive["extensions"]; extensions.contains("KHR_draco_mesh_compression")) {
                const Json draco = extensions["KHR_draco_mesh_compression"];
                extensions.erase("KHR_draco_mesh_compression");
                extensions["draco"] = draco;
            }
        }
    }
}

/// Gives a channel of KHR_animation_pointer the node and the path that it points to, if it points into a node.
void resolvePointer(Json& target)
{
    static const QRegularExpression intoNode(
        R"(^/nodes/(\d{1,9})/(?:extensions/KHR_node_visibility/)?(translation|rotation|scale|visible|weights(/\d{1,9})?)$)");
    const JsonField pointer = JsonField(target)["extensions"]["KHR_animation_pointer"]["pointer"];
    if (const QRegularExpressionMatch match = intoNode.match(pointer.exists() ? pointer.text() : QString());
        match.hasMatch())
        target = {{"node", match.captured(1).toInt()}, {"path", jsonOf(match.captured(2))}};
}

/// Returns what those channels point to.
QStringList dropChannelsWithoutNodes(Json& json)
{
    QStringList dropped;
    for (Json& animation : json["animations"]) {
        for (Json& channel : animation.at("channels"))
            resolvePointer(channel.at("target"));
        std::erase_if(animation.at("channels").get_ref<Json::array_t&>(), [&](const Json& channel) {
            if (const JsonField pointer =
                    JsonField(channel)["target"]["extensions"]["KHR_animation_pointer"]["pointer"];
                pointer.exists())
                dropped << pointer.text();
            return !channel.at("target").contains("node");
        });
    }
    dropped.removeDuplicates();
    return dropped;
}

tinygltf::Model parseModel(const Json& json)
{
    const std::string text = json.dump();
    tinygltf::Model model;
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, text.data(), text.size(), {}))
        throw Error::damaged(toText(error).section(u'\n', 0, 0).remove(u'.'));
    model.bufferViews.pop_back();
    for (tinygltf::Accessor& accessor : model.accessors) {
        if (std::cmp_equal(accessor.bufferView, model.bufferViews.size()))
            accessor.bufferView = -1;
    }
    return model;
}

template <typename T, typename Stored>
T convertComponent(const char* bytes, bool normalized)
{
    Stored value;
    std::memcpy(&value, bytes, sizeof value);
    if constexpr (std::is_integral_v<T> && !std::is_integral_v<Stored>)
        return value >= 0 && value < 4e9F ? static_cast<T>(value) : std::numeric_limits<T>::max();
    else if constexpr (!std::is_integral_v<T> && std::is_integral_v<Stored>)
        return normalized ? std::max(static_cast<T>(value) / static_cast<T>(std::numeric_limits<Stored>::max()), T{-1})
                          : static_cast<T>(value);
    else
        return static_cast<T>(value); // NOLINT(bugprone-signed-char-misuse): a negative index must come out of range
}

struct ElementLayout {
    std::size_t offset = 0;
    std::size_t stride = 0;
    std::size_t count = 0;
    std::size_t components = 1;
    int componentType = 0;
    bool normalized = false;
};

template <typename T, typename Stored>
std::vector<T> readAs(std::string_view bytes, const ElementLayout& layout)
{
    const std::size_t size = layout.components * sizeof(Stored);
    const std::size_t stride = layout.stride == 0 ? size : layout.stride;
    if (layout.count > 0 &&
        (layout.offset > bytes.size() || (layout.count - 1) * stride + size > bytes.size() - layout.offset))
        throw Error::damaged(Tr::tr("an accessor reaches past the end of its data"));
    std::vector<T> values(layout.count * layout.components);
    for (std::size_t element = 0; element < layout.count; ++element) {
        for (std::size_t i = 0; i < layout.components; ++i)
            values[element * layout.components + i] = convertComponent<T, Stored>(
                &bytes[layout.offset + element * stride + i * sizeof(Stored)], layout.normalized);
    }
    return values;
}

template <typename T>
std::vector<T> readElements(std::string_view bytes, const ElementLayout& layout)
{
    switch (layout.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return readAs<T, std::int8_t>(bytes, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return readAs<T, std::uint8_t>(bytes, layout);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return readAs<T, std::int16_t>(bytes, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return readAs<T, std::uint16_t>(bytes, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return readAs<T, std::uint32_t>(bytes, layout);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return readAs<T, float>(bytes, layout);
    default:
        throw Error::damaged(Tr::tr("an accessor has an unknown number type"));
    }
}

} // namespace

GltfDocument::GltfDocument(const QByteArray& bytes, const QString& folder)
{
    const GlbChunks chunks = splitChunks(bytes);
    std::vector<int> imageViews;
    try {
        Json json = parseJson(chunks.json);
        const JsonField root(json);
        requireKnownExtensions(root);
        // Buffers and pictures are loaded here, where paths are searched for and a missing picture is no failure.
        for (const JsonField& buffer : root["buffers"].items()) {
            m_buffers.push_back(loadBuffer(buffer, chunks.binary, folder, m_bufferFiles));
            spend(static_cast<double>(m_buffers.back().size()));
        }
        for (const JsonField& image : root["images"].items()) {
            const QString uri = image["uri"].exists() ? image["uri"].text() : QString();
            const std::optional<QByteArray> embedded = dataUriBytes(uri);
            m_images.push_back({image["name"].exists() ? image["name"].text() : fill("image_%1", m_images.size()),
                                embedded ? QString() : QUrl::fromPercentEncoding(uri.toUtf8()),
                                embedded.value_or(QByteArray())});
            imageViews.push_back(image["bufferView"].exists() ? image["bufferView"].integer() : -1);
        }
        for (const char* unused : {"buffers", "images", "cameras", "extensions", "extensionsRequired"})
            json.erase(unused);
        prepareAccessors(json);
        prepareMeshes(json);
        m_droppedPointers = dropChannelsWithoutNodes(json);
        m_model = parseModel(json);
    } catch (const Json::exception&) {
        throw Error::damaged(Tr::tr("its structure is not that of glTF"));
    }

    decodeMeshoptViews();
    decodeDracoPrimitives();
    for (std::size_t image = 0; image < imageViews.size(); ++image) {
        if (imageViews[image] >= 0) {
            const std::string_view view = viewBytes(imageViews[image]);
            spend(static_cast<double>(view.size()));
            m_images[image].bytes = QByteArray(view.data(), static_cast<qsizetype>(view.size()));
        }
    }
}

std::string_view GltfDocument::viewBytes(int view) const
{
    const tinygltf::BufferView& range = item(m_model.bufferViews, view);
    ByteReader reader(viewOf(item(m_buffers, range.buffer)));
    reader.take(range.byteOffset);
    return reader.take(range.byteLength);
}

void GltfDocument::spend(double bytes) const
{
    m_unpackedBytes += bytes;
    limits::require(m_unpackedBytes, limits::unpackedBytes, Tr::tr("bytes of unpacked data"));
}

template <typename T>
std::vector<T> GltfDocument::numbers(int accessor, int components) const
{
    const tinygltf::Accessor& source = item(m_model.accessors, accessor);
    if (tinygltf::GetNumComponentsInType(source.type) != components)
        throw Error::damaged(Tr::tr("an accessor has the wrong type for its use"));
    limits::require(source.count, components == 1 ? 3 * limits::triangles : limits::vertices,
                    Tr::tr("vertices or values in one array"));
    spend(static_cast<double>(source.count * components * sizeof(T)));

    ElementLayout layout{source.byteOffset, 0, source.count, static_cast<std::size_t>(components), source.componentType,
                         source.normalized};
    std::vector<T> values;
    if (source.bufferView >= 0) {
        layout.stride = item(m_model.bufferViews, source.bufferView).byteStride;
        values = readElements<T>(viewBytes(source.bufferView), layout);
    } else {
        values.resize(source.count * components);
    }
    if (!source.sparse.isSparse)
        return values;

    const auto& sparse = source.sparse;
    if (sparse.count < 0 || std::cmp_greater(sparse.count, source.count) || sparse.indices.byteOffset < 0 ||
        sparse.values.byteOffset < 0)
        throw Error::damaged(Tr::tr("a sparse accessor has a bad index"));
    layout.offset = sparse.values.byteOffset;
    layout.stride = 0;
    layout.count = sparse.count;
    const std::vector<T> replacements = readElements<T>(viewBytes(sparse.values.bufferView), layout);
    const std::vector<std::uint32_t> places = readElements<std::uint32_t>(
        viewBytes(sparse.indices.bufferView),
        {static_cast<std::size_t>(sparse.indices.byteOffset), 0, layout.count, 1, sparse.indices.componentType});
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i] >= source.count)
            throw Error::damaged(Tr::tr("a sparse accessor has a bad index"));
        std::copy_n(&replacements[i * components], components, &values[places[i] * layout.components]);
    }
    return values;
}

template std::vector<float> GltfDocument::numbers<float>(int, int) const;
template std::vector<std::uint32_t> GltfDocument::numbers<std::uint32_t>(int, int) const;

int gltfInteger(const tinygltf::Value& object, const char* key, int fallback)
{
    return object.Has(key) && object.Get(key).IsInt() ? object.Get(key).GetNumberAsInt() : fallback;
}

} // namespace boneless
