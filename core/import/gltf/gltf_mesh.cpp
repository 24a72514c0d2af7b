#include "core/base/limits.h"
#include "core/import/gltf/gltf_document.h"
#include "core/import/gltf/gltf_parts.h"

#include <numeric>

namespace boneless {
namespace {

using Attributes = std::map<std::string, int>;

template <glm::length_t Length>
std::vector<glm::vec<Length, float>> attribute(const GltfDocument& document, const Attributes& attributes,
                                               const std::string& name)
{
    const auto found = attributes.find(name);
    return found == attributes.end() ? std::vector<glm::vec<Length, float>>() : document.vectors<Length>(found->second);
}

std::vector<Vec4> readColors(const GltfDocument& document, const Attributes& attributes)
{
    const auto found = attributes.find("COLOR_0");
    if (found == attributes.end() ||
        GltfDocument::item(document.model().accessors, found->second).type == TINYGLTF_TYPE_VEC4)
        return attribute<4>(document, attributes, "COLOR_0");
    std::vector<Vec4> colors;
    for (const Vec3& color : document.vectors<3>(found->second))
        colors.emplace_back(color, 1);
    return colors;
}

std::vector<Index> readTriangles(const GltfDocument& document, const tinygltf::Primitive& primitive,
                                 std::size_t vertexCount)
{
    std::vector<Index> indices;
    if (primitive.indices >= 0) {
        indices = document.numbers<Index>(primitive.indices, 1);
    } else {
        indices.resize(vertexCount);
        std::iota(indices.begin(), indices.end(), 0);
    }
    if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }
    std::vector<Index> triangles;
    for (std::size_t i = 2; i < indices.size(); ++i) {
        if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN)
            triangles.insert(triangles.end(), {indices[0], indices[i - 1], indices[i]});
        else
            triangles.insert(triangles.end(), {indices[i - 2 + i % 2], indices[i - 1 - i % 2], indices[i]});
    }
    return triangles;
}

Influences readInfluences(const GltfDocument& document, const Attributes& attributes, std::size_t vertexCount)
{
    constexpr int mostSets = 16;
    std::vector<std::vector<Index>> joints;
    std::vector<std::vector<float>> weights;
    for (int set = 0; set < mostSets; ++set) {
        const auto jointSet = attributes.find("JOINTS_" + std::to_string(set));
        const auto weightSet = attributes.find("WEIGHTS_" + std::to_string(set));
        if (jointSet == attributes.end() || weightSet == attributes.end())
            break;
        joints.push_back(document.numbers<Index>(jointSet->second, 4));
        weights.push_back(document.numbers<float>(weightSet->second, 4));
        if (joints.back().size() != 4 * vertexCount || weights.back().size() != 4 * vertexCount)
            throw Error::damaged(Tr::tr("a mesh's arrays differ in length"));
    }

    Influences influences;
    std::vector<Influence> ofVertex;
    for (std::size_t vertex = 0; vertex < vertexCount; ++vertex) {
        ofVertex.clear();
        for (std::size_t set = 0; set < joints.size(); ++set) {
            for (std::size_t i = 4 * vertex; i < 4 * vertex + 4; ++i)
                ofVertex.push_back({joints[set][i], weights[set][i]});
        }
        influences.append(ofVertex);
    }
    return influences;
}

Geometry readPrimitive(const GltfDocument& document, const tinygltf::Primitive& primitive)
{
    Geometry geometry;
    Mesh& mesh = geometry.mesh;
    mesh.positions = attribute<3>(document, primitive.attributes, "POSITION");
    mesh.normals = attribute<3>(document, primitive.attributes, "NORMAL");
    if (!mesh.normals.empty())
        mesh.tangents = attribute<4>(document, primitive.attributes, "TANGENT");
    mesh.colors = readColors(document, primitive.attributes);
    for (int set = 0; set < limits::uvSets && primitive.attributes.contains("TEXCOORD_" + std::to_string(set)); ++set)
        mesh.uvSets.push_back(attribute<2>(document, primitive.attributes, "TEXCOORD_" + std::to_string(set)));
    mesh.submeshes.push_back({primitive.material, readTriangles(document, primitive, mesh.vertexCount())});
    geometry.influences = readInfluences(document, primitive.attributes, mesh.vertexCount());

    for (const Attributes& target : primitive.targets) {
        const auto offsets = [&](const char* name, bool wanted) {
            std::vector<Vec3> values = wanted ? attribute<3>(document, target, name) : std::vector<Vec3>();
            if (!values.empty() && values.size() != mesh.vertexCount())
                throw Error::damaged(Tr::tr("a mesh's arrays differ in length"));
            return values;
        };
        MorphShape shape = MorphShape::fromDense(offsets("POSITION", true), offsets("NORMAL", !mesh.normals.empty()),
                                                 offsets("TANGENT", !mesh.tangents.empty()));
        // In glTF a target without normals leaves the given ones alone; only flat ones are to follow the shape.
        if (!mesh.normals.empty())
            shape.normals.resize(shape.vertices.size(), Vec3(0));
        geometry.morphs.push_back({{}, {std::move(shape)}});
    }
    validate(geometry);
    if (mesh.normals.empty()) {
        geometry.addNormals(0);
        geometry.deriveMorphNormals();
    }
    return geometry;
}

void appendPrimitive(Geometry& whole, const Geometry& part)
{
    const auto firstVertex = static_cast<Index>(whole.mesh.vertexCount());
    limits::require(firstVertex + part.mesh.vertexCount(), limits::vertices, Tr::tr("vertices"));
    whole.mesh.append(part.mesh);
    whole.influences.append(part.influences);
    whole.morphs.resize(std::max(whole.morphs.size(), part.morphs.size()), Morph{{}, {MorphShape{}}});
    for (std::size_t morph = 0; morph < part.morphs.size(); ++morph) {
        MorphShape& shape = whole.morphs[morph].shapes.front();
        const MorphShape& more = part.morphs[morph].shapes.front();
        for (std::size_t i = 0; i < more.vertices.size(); ++i) {
            shape.vertices.push_back(firstVertex + more.vertices[i]);
            shape.positions.push_back(more.positions[i]);
            shape.normals.push_back(more.normals.empty() ? Vec3(0) : more.normals[i]);
            shape.tangents.push_back(more.tangents.empty() ? Vec3(0) : more.tangents[i]);
        }
    }
}

} // namespace

Geometry readGltfMesh(const GltfDocument& document, const tinygltf::Mesh& mesh, Warnings& warnings)
{
    Geometry geometry;
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
            warnings << Problem(
                "points_left_out",
                fill(Tr::tr("The points and lines of \"%1\" are left out; only faces are baked."), mesh.name),
                About::Object, {toText(mesh.name)});
        else if (primitive.attributes.contains("POSITION"))
            appendPrimitive(geometry, readPrimitive(document, primitive));
    }

    const tinygltf::Value names = mesh.extras.Has("targetNames") ? mesh.extras.Get("targetNames") : tinygltf::Value();
    for (int morph = 0; std::cmp_less(morph, geometry.morphs.size()); ++morph) {
        const bool named = std::cmp_less(morph, names.ArrayLen()) && names.Get(morph).IsString();
        geometry.morphs[morph].name =
            named ? toText(names.Get(morph).Get<std::string>()) : fill("%1[%2]", mesh.name, morph);
    }
    return geometry;
}

} // namespace boneless
