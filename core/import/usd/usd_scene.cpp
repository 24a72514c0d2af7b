#include "core/import/usd/usd_scene.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/import/common/image_store.h"
#include "core/import/sampled/sampled_scene.h"

namespace boneless {
namespace {

/// An array is given as its offset and its length, in bytes.
template <typename T>
std::vector<T> usdArray(const OpenFile& arrays, const JsonField& json)
{
    const std::vector<JsonField> extent = json.items();
    if (extent.size() != 2)
        return {};
    return arrays.read<T>(static_cast<std::uint64_t>(extent[0].number(0, 1e15)),
                          static_cast<std::uint64_t>(extent[1].number(0, 1e15)) / sizeof(T));
}

ShapeValues usdValues(const OpenFile& arrays, const JsonField& json)
{
    if (!json.exists())
        return {};
    return {ShapeValues::scopeNamed(json["scope"].text()), static_cast<std::size_t>(json["width"].integer(1, 16)),
            usdArray<float>(arrays, json["numbers"])};
}

RawShape usdSample(const OpenFile& arrays, const JsonField& shape, const JsonField& sample)
{
    RawShape raw;
    raw.points = usdArray<Vec3>(arrays, sample["points"]);
    raw.faceCounts = usdArray<Index>(arrays, sample["counts"]);
    raw.faceIndices = usdArray<Index>(arrays, sample["indices"]);
    raw.ids = usdArray<std::uint64_t>(arrays, sample["ids"]);
    raw.isClockwise = shape["clockwise"].flag();
    raw.faceMaterials = usdArray<int>(arrays, shape["face_materials"]);
    raw.normals = usdValues(arrays, sample["normals"]);
    raw.colors = usdValues(arrays, sample["colors"]);
    raw.velocities = usdValues(arrays, sample["velocities"]);
    raw.widths = usdValues(arrays, sample["widths"]);
    raw.spins = usdValues(arrays, sample["spins"]);
    for (const JsonField& uvs : sample["uvs"].items())
        raw.uvSets.push_back(usdValues(arrays, uvs));
    return raw;
}

class UsdSceneReader {
public:
    UsdSceneReader(const QByteArray& description, std::shared_ptr<const OpenFile> arrays, Progress& progress)
        : m_json(std::make_shared<const Json>(parseJson(description))),
          m_root(*m_json),
          m_arrays(std::move(arrays)),
          m_progress(progress)
    {
    }

    Source read() &&
    {
        if (m_root["failure"].exists())
            throw Error(fill(Tr::tr("OpenUSD could not open it: %1."), m_root["failure"].text()),
                        Tr::tr("Export it again."));
        Source& source = m_scene.source();
        const double turn = m_root["up"].text() == "Z" ? -glm::half_pi<double>() : 0;
        source.rootTransform =
            composeMatrix(DVec3(0), glm::angleAxis(turn, DVec3(1, 0, 0)), DVec3(m_root["metres"].number()));
        addMaterials();
        for (const JsonField& node : m_root["nodes"].items())
            addNode(node);
        std::vector<Object> shapes;
        for (const JsonField& shape : m_root["shapes"].items())
            shapes.push_back(readShape(shape));
        for (const JsonField& object : m_root["objects"].items())
            place(shapes[object["shape"].integer(0, static_cast<int>(shapes.size()) - 1)], object);
        for (const QString& path : m_root["files"].texts())
            source.files.note(path, fileChecksum(path));
        if (const QStringList names = m_root["left_out"].texts(); !names.isEmpty())
            source.warnings << curvesLeftOut(names);
        if (const QStringList names = m_root["missing"].texts(); !names.isEmpty())
            source.warnings << Problem(
                "layers_missing",
                fill(Tr::tr("It refers to %1, which could not be read, so some of it is missing."), quotedList(names)),
                About::File, names);
        return std::move(m_scene).finish("Scene", m_root["rate"].number(1e-3));
    }

private:
    template <typename T>
    std::vector<T> array(const JsonField& json) const
    {
        return usdArray<T>(*m_arrays, json);
    }

    void addMaterials()
    {
        ImageStore images(m_scene.source(), {});
        for (const JsonField& json : m_root["materials"].items()) {
            Material material{json["name"].text(), json["color"].vector<4>(), json["emissive"].vector<3>(),
                              static_cast<float>(json["metallic"].number()),
                              static_cast<float>(json["roughness"].number())};
            material.twoSided = json["two_sided"].flag();
            material.alphaMode = json["alpha"].choice<AlphaMode>();
            const auto image = [&](const char* key) {
                const JsonField map = json["maps"][key];
                if (!map.exists())
                    return -1;
                const std::vector<char> bytes = array<char>(map["bytes"]);
                return bytes.empty() ? images.addFile(map["name"].text())
                                     : images.addBytes(map["name"].text(), QByteArray(bytes.data(), std::ssize(bytes)));
            };
            material.map(MapKind::BaseColor).image = image("diffuseColor");
            material.map(MapKind::Normal).image = image("normal");
            material.map(MapKind::Emissive).image = image("emissiveColor");
            material.map(MapKind::Occlusion).image = image("occlusion");
            images.setMetallicRoughness(material, image("metallic"), image("roughness"));
            m_scene.source().materials.materials.push_back(material);
        }
    }

    void addNode(const JsonField& json)
    {
        const int node = m_scene.addNode(json["name"].text(), json["parent"].integer(-1));
        m_scene.setTransforms(node, array<double>(json["times"]), array<DMat4>(json["matrices"]));
        const std::vector<std::uint8_t> shown = array<std::uint8_t>(json["shown"]);
        m_scene.setVisibility(node, array<double>(json["shown_times"]), {shown.begin(), shown.end()});
    }

    Object readShape(const JsonField& json)
    {
        const auto read = [held = m_json, arrays = m_arrays, json, samples = json["samples"].items()](
                              std::size_t index) { return usdSample(*arrays, json, samples.at(index)); };
        const SampledShape shape{
            json["name"].text(),         json["is_points"].flag(), array<double>(json["times"]), read, {},
            json["material"].integer(-1)};
        Object object = objectOf(shape, m_scene.source(), m_progress);
        if (object.geometry && !object.stream) {
            Geometry geometry = *object.geometry;
            addSkin(json["skin"], geometry);
            for (const JsonField& morph : json["morphs"].items())
                addMorph(morph, geometry);
            object.geometry = std::make_shared<const Geometry>(std::move(geometry));
        }
        return object;
    }

    void addSkin(const JsonField& json, Geometry& geometry) const
    {
        const std::vector<Index> joints = array<Index>(json["joints"]);
        const std::vector<float> weights = array<float>(json["weights"]);
        const std::size_t each = std::min(joints.size(), weights.size()) / geometry.pointCount;
        std::vector<Influence> own;
        for (std::size_t vertex = 0; vertex < geometry.points.size() && each > 0; ++vertex) {
            own.clear();
            for (std::size_t slot = each * geometry.points[vertex]; own.size() < each; ++slot)
                own.push_back({joints[slot], weights[slot]});
            geometry.influences.append(own);
        }
    }

    void addMorph(const JsonField& json, Geometry& geometry) const
    {
        Morph& morph = geometry.morphs.emplace_back(json["name"].text(), std::vector<MorphShape>());
        const std::vector<Index> points = array<Index>(json["points"]);
        for (const JsonField& shape : json["shapes"].items()) {
            std::vector<Vec3> offsets(geometry.pointCount, Vec3(0));
            for (std::size_t index = 0; const Vec3& offset : array<Vec3>(shape["offsets"])) {
                if (const std::size_t point = index < points.size() ? points[index] : index; point < offsets.size())
                    offsets[point] = offset;
                ++index;
            }
            morph.shapes.push_back(MorphShape::fromDense(gathered(offsets, geometry.points), {}, {}));
            morph.shapes.back().fullWeight = shape["weight"].number();
        }
    }

    void place(Object object, const JsonField& json)
    {
        if (!object.geometry)
            return;
        const std::vector<DMat4> binds = array<DMat4>(json["binds"]);
        for (const int node : object.geometry->influences.isEmpty() ? std::vector<int>() : array<int>(json["joints"]))
            object.joints.push_back({node, binds.at(object.joints.size())});
        const std::vector<JsonField> weights = json["morph_weights"].items();
        for (std::size_t morph = 0; morph < object.geometry->morphs.size(); ++morph)
            object.morphWeights.push_back(
                m_scene.addMorphWeight(array<double>(json["morph_times"]),
                                       morph < weights.size() ? array<float>(weights[morph]) : std::vector<float>()));
        m_scene.place(std::move(object), json["name"].text(), json["node"].integer());
    }

    std::shared_ptr<const Json> m_json;
    JsonField m_root;
    std::shared_ptr<const OpenFile> m_arrays;
    Progress& m_progress;
    SampledScene m_scene;
};

} // namespace

Source readUsdScene(const QByteArray& description, const std::shared_ptr<const OpenFile>& arrays, Progress& progress)
{
    return UsdSceneReader(description, arrays, progress).read();
}

} // namespace boneless
