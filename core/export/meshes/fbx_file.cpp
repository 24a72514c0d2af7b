#include "core/export/meshes/fbx_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <numeric>

namespace boneless {
namespace {

constexpr std::int32_t fbxVersion = 7400;
constexpr qsizetype endMarkBytes = 13;

/// Writes nested records, whose lengths are filled in once they are known.
class RecordWriter {
public:
    RecordWriter() : m_bytes("Kaydara FBX Binary  \0\x1A\0", 23) { append(fbxVersion); }

    template <typename... Values>
    void leaf(const char* name, const Values&... values)
    {
        patchEnd(begin(name, values...));
    }

    template <typename... Values>
    void branch(const std::function<void()>& children, const char* name, const Values&... values)
    {
        const qsizetype start = begin(name, values...);
        children();
        m_bytes.append(endMarkBytes, 0);
        patchEnd(start);
    }

    /// Autodesk's reader holds the footer's id against the header's id and time, so all three are fixed.
    QByteArray finish()
    {
        m_bytes.append(endMarkBytes, 0).append(QByteArray::fromHex("fabcab09d0c8d466b176fb831cf7267e")).append(4, 0);
        m_bytes.append(16 - m_bytes.size() % 16, 0);
        append(fbxVersion);
        m_bytes.append(120, 0).append(QByteArray::fromHex("f85a8c6adef5d97eece90ce3758f290b"));
        limits::require(m_bytes.size(), limits::fileBytes, Tr::tr("bytes of FBX"));
        return m_bytes;
    }

private:
    template <typename T>
    void append(T value)
    {
        m_bytes.append(std::bit_cast<std::array<char, sizeof(T)>>(value).data(), sizeof(T));
    }

    void patch(qsizetype at, qsizetype value)
    {
        std::ranges::copy(std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(value)), &m_bytes[at]);
    }
    void patchEnd(qsizetype start) { patch(start, m_bytes.size()); }

    template <typename... Values>
    qsizetype begin(const char* name, const Values&... values)
    {
        const qsizetype start = m_bytes.size();
        m_bytes.append(12, 0).append(static_cast<char>(std::strlen(name))).append(name);
        const qsizetype first = m_bytes.size();
        (put(values), ...);
        patch(start + 4, sizeof...(values));
        patch(start + 8, m_bytes.size() - first);
        return start;
    }

    void putTagged(char tag, auto value)
    {
        m_bytes.append(tag);
        append(value);
    }
    void put(std::int32_t value) { putTagged('I', value); }
    void put(std::int64_t value) { putTagged('L', value); }
    void put(double value) { putTagged('D', value); }
    void put(const char* text) { put(QString::fromLatin1(text)); }
    void put(const QString& text) { put(text.toUtf8(), 'S'); }
    void put(const QByteArray& bytes, char tag = 'R')
    {
        putTagged(tag, static_cast<std::uint32_t>(bytes.size()));
        m_bytes.append(bytes);
    }
    template <typename T>
    void put(const std::vector<T>& values)
    {
        putTagged(std::is_floating_point_v<T> ? 'd' : 'i', static_cast<std::uint32_t>(values.size()));
        append(std::uint32_t{0});
        append(static_cast<std::uint32_t>(values.size() * sizeof(T)));
        for (const T value : values)
            append(value);
    }

    QByteArray m_bytes;
};

template <typename Vector>
std::vector<double> flattened(const std::vector<Vector>& vectors)
{
    std::vector<double> numbers;
    for (const Vector& vector : vectors)
        numbers.insert(numbers.end(), &vector.x, &vector.x + Vector::length());
    return numbers;
}

/// An object's name is followed by its class.
QString objectName(const QString& name, const char* kind)
{
    return oneLine(name) + QChar(0) + QChar(1) + kind;
}

class FbxWriter {
public:
    FbxWriter(const Mesh& mesh, const MaterialSet& materials, const QString& name)
        : m_mesh(mesh), m_materials(materials), m_name(name)
    {
        for (const Submesh& submesh : mesh.submeshes)
            m_corners.insert(m_corners.end(), submesh.indices.begin(), submesh.indices.end());
    }

    QByteArray write()
    {
        writeHeader();
        m_out.branch([&] { writeDefinitions(); }, "Definitions");
        m_out.branch([&] { writeObjects(); }, "Objects");
        m_out.branch([&] { writeConnections(); }, "Connections");
        return m_out.finish();
    }

private:
    static constexpr std::int64_t modelId = 1000;
    static constexpr std::int64_t geometryId = 1001;
    static constexpr std::int64_t firstMaterialId = 1002;

    void writeHeader()
    {
        m_out.branch(
            [&] {
                m_out.leaf("FBXHeaderVersion", 1003);
                m_out.leaf("FBXVersion", fbxVersion);
                m_out.leaf("EncryptionType", 0);
                m_out.leaf("Creator", "Boneless");
            },
            "FBXHeaderExtension");
        m_out.leaf("FileId", QByteArray::fromHex("28b32aebb624ccc2bfc8b02aa92bfcf1"));
        m_out.leaf("CreationTime", "1970-01-01 10:00:00:000");
        m_out.leaf("Creator", "Boneless");
        const auto settings = [&] {
            for (const auto& [key, value] : {std::pair("UpAxis", 1),
                                             {"UpAxisSign", 1},
                                             {"FrontAxis", 2},
                                             {"FrontAxisSign", 1},
                                             {"CoordAxis", 0},
                                             {"CoordAxisSign", 1}})
                m_out.leaf("P", key, "int", "Integer", "", value);
            // Centimetres to a unit. In metres, the mesh arrives with no scale on its node.
            for (const char* key : {"UnitScaleFactor", "OriginalUnitScaleFactor"})
                m_out.leaf("P", key, "double", "Number", "", 100.0);
        };
        m_out.branch(
            [&] {
                m_out.leaf("Version", 1000);
                m_out.branch(settings, "Properties70");
            },
            "GlobalSettings");
        m_out.branch(
            [&] {
                m_out.leaf("Count", 1);
                m_out.branch([&] { m_out.leaf("RootNode", std::int64_t{0}); }, "Document", modelId - 1, "Scene",
                             "Scene");
            },
            "Documents");
        m_out.branch([] {}, "References");
    }

    void writeDefinitions()
    {
        const auto slots = static_cast<int>(m_mesh.submeshes.size());
        m_out.leaf("Version", 100);
        m_out.leaf("Count", 3 + slots);
        for (const auto& type : {std::pair("GlobalSettings", 1), {"Geometry", 1}, {"Model", 1}, {"Material", slots}})
            m_out.branch([&] { m_out.leaf("Count", type.second); }, "ObjectType", type.first);
    }

    void writeObjects()
    {
        m_out.branch([&] { writeGeometry(); }, "Geometry", geometryId, objectName(m_name, "Geometry"), "Mesh");
        m_out.branch(
            [&] {
                m_out.leaf("Version", 232);
                m_out.branch([&] { m_out.leaf("P", "DefaultAttributeIndex", "int", "Integer", "", 0); },
                             "Properties70");
            },
            "Model", modelId, objectName(m_name, "Model"), "Mesh");
        std::int64_t id = firstMaterialId;
        for (const Submesh& submesh : m_mesh.submeshes) {
            const Material material =
                submesh.material < 0 ? Material{"default"} : m_materials.materials[submesh.material];
            const DVec4 color(material.baseColor);
            m_out.branch(
                [&] {
                    m_out.leaf("Version", 102);
                    m_out.leaf("ShadingModel", "lambert");
                    m_out.branch([&] { m_out.leaf("P", "DiffuseColor", "Color", "", "A", color.r, color.g, color.b); },
                                 "Properties70");
                },
                "Material", id++, objectName(material.name, "Material"), "");
        }
    }

    void writeConnections()
    {
        m_out.leaf("C", "OO", modelId, std::int64_t{0});
        for (std::int64_t id = geometryId; id < firstMaterialId + std::ssize(m_mesh.submeshes); ++id)
            m_out.leaf("C", "OO", id, modelId);
    }

    /// With `indexKey`, the values are for each vertex; without, for each corner.
    void writeElement(const char* type, int layer, const QString& name, const char* key,
                      const std::vector<double>& values, const char* indexKey = nullptr)
    {
        m_layers[layer].push_back(type);
        m_out.branch(
            [&] {
                m_out.leaf("Version", 101);
                m_out.leaf("Name", name);
                m_out.leaf("MappingInformationType", "ByPolygonVertex");
                m_out.leaf("ReferenceInformationType", indexKey != nullptr ? "IndexToDirect" : "Direct");
                m_out.leaf(key, values);
                if (indexKey != nullptr)
                    m_out.leaf(indexKey, m_corners);
            },
            type, layer);
    }

    void writeShading()
    {
        writeElement("LayerElementNormal", 0, {}, "Normals", flattened(gathered(m_mesh.normals, m_corners)));
        std::vector<Vec3> tangents;
        std::vector<Vec3> binormals;
        if (!m_mesh.tangents.empty()) {
            for (const Index vertex : m_corners) {
                tangents.emplace_back(m_mesh.tangents[vertex]);
                binormals.push_back(glm::cross(m_mesh.normals[vertex], tangents.back()) * m_mesh.tangents[vertex].w);
            }
        }
        if (!tangents.empty()) {
            writeElement("LayerElementBinormal", 0, "UV0", "Binormals", flattened(binormals));
            writeElement("LayerElementTangent", 0, "UV0", "Tangents", flattened(tangents));
        }
        if (!m_mesh.colors.empty())
            writeElement("LayerElementColor", 0, "Color", "Colors", flattened(m_mesh.colors), "ColorIndex");
        for (int set = 0; std::cmp_less(set, m_mesh.uvSets.size()); ++set) {
            // V runs up the image in FBX.
            std::vector<double> uvs = flattened(m_mesh.uvSets[set]);
            for (std::size_t v = 1; v < uvs.size(); v += 2)
                uvs[v] = 1 - uvs[v];
            writeElement("LayerElementUV", set, fill("UV%1", set), "UV", uvs, "UVIndex");
        }
    }

    void writeGeometry()
    {
        std::vector<Index> polygons = m_corners;
        for (std::size_t last = 2; last < polygons.size(); last += 3)
            polygons[last] = ~polygons[last];
        m_out.leaf("GeometryVersion", 124);
        m_out.leaf("Vertices", flattened(m_mesh.positions));
        m_out.leaf("PolygonVertexIndex", polygons);
        writeShading();

        std::vector<Index> slots;
        for (Index slot = 0; slot < m_mesh.submeshes.size(); ++slot)
            slots.insert(slots.end(), m_mesh.submeshes[slot].indices.size() / 3, slot);
        m_layers[0].push_back("LayerElementMaterial");
        m_out.branch(
            [&] {
                m_out.leaf("Version", 101);
                m_out.leaf("Name", "");
                m_out.leaf("MappingInformationType", "ByPolygon");
                m_out.leaf("ReferenceInformationType", "IndexToDirect");
                m_out.leaf("Materials", slots);
            },
            "LayerElementMaterial", 0);
        for (const auto& layer : m_layers)
            m_out.branch([&] { writeLayer(layer.first, layer.second); }, "Layer", layer.first);
    }

    void writeLayer(int index, std::span<const char* const> types)
    {
        m_out.leaf("Version", 100);
        for (const char* type : types) {
            m_out.branch(
                [&] {
                    m_out.leaf("Type", type);
                    m_out.leaf("TypedIndex", index);
                },
                "LayerElement");
        }
    }

    const Mesh& m_mesh;
    const MaterialSet& m_materials;
    const QString& m_name;
    std::vector<Index> m_corners;
    /// The kinds of element that each layer has.
    std::map<int, std::vector<const char*>> m_layers;
    RecordWriter m_out;
};

} // namespace

QByteArray formatFbx(const Mesh& mesh, const MaterialSet& materials, const QString& name)
{
    return FbxWriter(mesh, materials, name).write();
}

} // namespace boneless
