#include "core/base/limits.h"
#include "core/import/fbx/fbx_parts.h"
#include "core/mesh/polygon_mesh.h"

#include <numeric>

namespace boneless {
namespace {

template <glm::length_t Length>
std::vector<glm::vec<Length, float>> vectorsOf(const FbxRecord& record)
{
    const std::vector<double> numbers = record.numbers();
    std::vector<glm::vec<Length, float>> vectors(numbers.size() / Length);
    for (std::size_t i = 0; i < vectors.size() * Length; ++i)
        vectors[i / Length][static_cast<glm::length_t>(i % Length)] = static_cast<float>(numbers[i]);
    return vectors;
}

void readFaces(const FbxObject& object, PolygonMesh& polygons)
{
    const std::vector<std::int64_t> corners = object["PolygonVertexIndex"].integers();
    limits::require(corners.size(), 3 * limits::triangles, Tr::tr("face corners"));
    PolygonMesh::Face face{0, 0, 0};
    for (const std::int64_t corner : corners) {
        // The last corner of each polygon is stored as its complement.
        const std::int64_t point = corner < 0 ? ~corner : corner;
        if (std::cmp_greater_equal(point, polygons.points.size()))
            throw Error::damaged(Tr::tr("a face's index names a vertex that does not exist"));
        polygons.cornerPoints.push_back(static_cast<Index>(point));
        ++face.cornerCount;
        if (corner < 0 || polygons.cornerPoints.size() == corners.size()) {
            polygons.faces.push_back(face);
            face = {face.firstCorner + face.cornerCount, 0, 0};
        }
    }

    const FbxRecord& layer = object["LayerElementMaterial"];
    const std::vector<std::int64_t> materials = layer["Materials"].integers();
    const bool perFace = layer["MappingInformationType"].text() == "ByPolygon";
    constexpr std::int64_t mostSlots = 4096;
    if (!materials.empty()) {
        for (std::size_t index = 0; index < polygons.faces.size(); ++index)
            polygons.faces[index].material = static_cast<int>(
                std::clamp<std::int64_t>(materials[perFace ? std::min(index, materials.size() - 1) : 0], 0, mostSlots));
    }
}

/// For each corner, its place in a layer with that mapping.
std::vector<Index> cornerSlots(std::string_view mapping, const PolygonMesh& polygons)
{
    if (mapping.starts_with("ByVert") || mapping == "ByControlPoint")
        return polygons.cornerPoints;
    std::vector<Index> slots(polygons.cornerPoints.size());
    if (mapping == "ByPolygonVertex")
        std::iota(slots.begin(), slots.end(), 0);
    if (mapping == "ByPolygon") {
        for (Index face = 0; face < polygons.faces.size(); ++face)
            std::fill_n(&slots[polygons.faces[face].firstCorner], polygons.faces[face].cornerCount, face);
    }
    return slots;
}

/// A layer's values spread to the corners. Empty if the layer is absent or holds nothing.
template <typename T>
std::vector<T> cornerValues(const FbxRecord& layer, const std::vector<T>& values, std::string_view indexName,
                            const PolygonMesh& polygons)
{
    if (values.empty())
        return {};
    const std::string_view mapping = layer["MappingInformationType"].text();

    const std::vector<std::int64_t> indices = layer["ReferenceInformationType"].text() == "Direct"
                                                  ? std::vector<std::int64_t>()
                                                  : layer[indexName].integers();

    std::vector<T> result;
    for (std::size_t index : cornerSlots(mapping, polygons)) {
        if (!indices.empty())
            index = index < indices.size() ? static_cast<std::size_t>(indices[index]) : values.size();
        // Programs write -1 for a corner without a value.
        result.push_back(index < values.size() ? values[index] : T(0));
    }
    return result;
}

QStringList readCornerValues(const FbxObject& object, PolygonMesh& polygons)
{
    Mesh& corners = polygons.corners;
    const auto directions = [&](const char* layerName, const std::string& name) {
        return cornerValues(object[layerName], vectorsOf<3>(object[layerName][name]), name + "Index", polygons);
    };
    corners.normals = directions("LayerElementNormal", "Normals");
    const std::vector<Vec3> tangents = directions("LayerElementTangent", "Tangents");
    const std::vector<Vec3> binormals = directions("LayerElementBinormal", "Binormals");
    for (std::size_t corner = 0; corner < std::min({corners.normals.size(), tangents.size(), binormals.size()});
         ++corner)
        corners.tangents.emplace_back(
            tangents[corner],
            glm::dot(glm::cross(corners.normals[corner], tangents[corner]), binormals[corner]) < 0 ? -1 : 1);

    const FbxRecord& colors = object["LayerElementColor"];
    corners.colors = cornerValues(colors, vectorsOf<4>(colors["Colors"]), "ColorIndex", polygons);

    QStringList uvSetNames;
    for (const FbxRecord& layer : object.record->children) {
        if (layer.name != "LayerElementUV" || uvSetNames.size() == limits::uvSets)
            continue;
        std::vector<Vec2> uvs = cornerValues(layer, vectorsOf<2>(layer["UV"]), "UVIndex", polygons);
        for (Vec2& uv : uvs)
            uv.y = 1 - uv.y;
        if (!uvs.empty()) {
            corners.uvSets.push_back(std::move(uvs));
            uvSetNames << toText(layer["Name"].text());
        }
    }
    return uvSetNames;
}

/// Calls visit(point, i) for each entry of a deformer's "Indexes" that has one of `valueCount` values.
template <typename Visit>
void forEachListedPoint(const FbxObject& deformer, std::size_t valueCount, std::size_t pointCount, const Visit& visit)
{
    const std::vector<std::int64_t> points = deformer["Indexes"].integers();
    for (std::size_t i = 0; i < std::min(points.size(), valueCount); ++i) {
        if (points[i] < 0 || std::cmp_greater_equal(points[i], pointCount))
            throw Error::damaged(fill(Tr::tr("\"%1\" has a bad index to a vertex"), deformer.name));
        visit(static_cast<std::size_t>(points[i]), i);
    }
}

void readDualQuaternionShares(const FbxObject& skin, Geometry& geometry)
{
    const std::string_view method = skin["SkinningType"].text();
    if (method != "DualQuaternion" && method != "Blend")
        return;
    std::vector<float> shares(geometry.pointCount, method == "Blend" ? 0.0F : 1.0F);
    const std::vector<double> painted = method == "Blend" ? skin["BlendWeights"].numbers() : std::vector<double>();
    forEachListedPoint(skin, painted.size(), shares.size(), [&](std::size_t point, std::size_t i) {
        shares[point] = painted[i] > 0 ? static_cast<float>(std::min(painted[i], 1.0)) : 0.0F;
    });
    if (std::ranges::any_of(shares, [](float share) { return share > 0; }))
        geometry.dualQuaternionShares = gathered(shares, geometry.points);
}

void readSkin(const FbxObject& object, const QString& owner, FbxGeometry& result, Warnings& warnings)
{
    std::vector<const FbxObject*> skins = object.childrenOf("Deformer", "Skin");
    std::erase_if(skins, [](const FbxObject* skin) { return skin->children.empty(); });
    if (skins.empty())
        return;
    if (skins.size() > 1)
        warnings << Problem(
            "further_skins_ignored",
            fill(Tr::tr("\"%1\" has several skins, and only the first plays. Merge them before exporting."), owner),
            About::Object, {owner});

    Geometry& geometry = result.geometry;
    std::vector<std::vector<Influence>> ofPoints(geometry.pointCount);
    for (const FbxObject* cluster : skins.front()->childrenOf("Deformer", "Cluster")) {
        if (cluster->firstChild("Model") == nullptr)
            continue;
        if ((*cluster)["Mode"].text() == "Additive")
            warnings << Problem(
                "weights_normalised",
                fill(Tr::tr("\"%1\" has additive skin weights, which play as normalised ones. Normalise them "
                            "before exporting."),
                     owner),
                About::Object, {owner});
        const std::vector<double> weights = (*cluster)["Weights"].numbers();
        forEachListedPoint(*cluster, weights.size(), ofPoints.size(), [&](std::size_t point, std::size_t i) {
            ofPoints[point].push_back({static_cast<Index>(result.clusters.size()), static_cast<float>(weights[i])});
        });
        result.clusters.push_back(cluster);
    }
    for (const Index point : geometry.points)
        geometry.influences.append(ofPoints[point]);
    readDualQuaternionShares(*skins.front(), geometry);
}

Morph readMorph(const FbxObject& channel, const Geometry& geometry)
{
    Morph morph{channel.name, {}};
    const std::vector<double> percents = channel["FullWeights"].numbers();
    const std::vector<const FbxObject*> shapes = channel.childrenOf("Geometry", "Shape");
    for (const FbxObject* shape : shapes) {
        const std::vector<Vec3> offsets = vectorsOf<3>((*shape)["Vertices"]);
        std::vector<Vec3> ofPoints(geometry.pointCount, Vec3(0));
        // Blender has no in-betweens, and writes the shape key's vertex group in their place.
        const bool isMasked = shapes.size() == 1 && percents.size() == offsets.size() && offsets.size() > 1;
        forEachListedPoint(*shape, offsets.size(), ofPoints.size(), [&](std::size_t point, std::size_t i) {
            ofPoints[point] += offsets[i] * static_cast<float>(isMasked ? percents[i] / 100 : 1);
        });
        const double percent = percents.size() == shapes.size() ? percents[morph.shapes.size()] : 100;
        morph.shapes.push_back(MorphShape::fromDense(gathered(ofPoints, geometry.points), {}, {}));
        morph.shapes.back().fullWeight = std::isfinite(percent) && percent != 0 ? percent / 100 : 1;
    }
    std::ranges::sort(morph.shapes, {}, &MorphShape::fullWeight);
    return morph;
}

} // namespace

FbxGeometry readFbxGeometry(const FbxObject& object, Warnings& warnings)
{
    PolygonMesh polygons;
    polygons.points = vectorsOf<3>(object["Vertices"]);
    limits::require(polygons.points.size(), limits::vertices, Tr::tr("vertices"));
    readFaces(object, polygons);

    FbxGeometry result;
    result.uvSetNames = readCornerValues(object, polygons);
    Geometry& geometry = result.geometry;
    geometry.pointCount = polygons.points.size();
    const std::vector<Index> cornerPoints = polygons.cornerPoints;
    TriangulatedMesh triangulated = triangulate(std::move(polygons));
    geometry.mesh = std::move(triangulated.mesh);
    geometry.points = gathered(cornerPoints, triangulated.corners);
    geometry.diagonals = std::move(triangulated.diagonals);

    readSkin(object, object.parents.empty() ? object.name : object.parents.front().object->name, result, warnings);
    for (const FbxObject* deformer : object.childrenOf("Deformer", "BlendShape")) {
        for (const FbxObject* channel : deformer->childrenOf("Deformer", "BlendShapeChannel")) {
            geometry.morphs.push_back(readMorph(*channel, geometry));
            result.blendChannels.push_back(channel);
        }
    }
    return result;
}

} // namespace boneless
