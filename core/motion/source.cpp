#include "core/motion/source.h"

#include "core/base/limits.h"

#include <algorithm>
#include <set>

namespace boneless {
namespace {

bool isIndexInto(int index, const auto& container)
{
    return index >= 0 && std::cmp_less(index, container.size());
}

bool allFinite(const auto& vectors)
{
    return std::ranges::all_of(vectors, [](const auto& vector) { return isFinite(vector); });
}

void validateMorphs(const Geometry& geometry)
{
    for (const Morph& morph : geometry.morphs) {
        for (const MorphShape& shape : morph.shapes) {
            const auto fits = [&](const std::vector<Vec3>& offsets) {
                return (offsets.empty() || offsets.size() == shape.vertices.size()) && allFinite(offsets);
            };
            if (!std::isfinite(shape.fullWeight) || shape.positions.size() != shape.vertices.size() ||
                !fits(shape.positions) || !fits(shape.normals) || !fits(shape.tangents) ||
                std::ranges::any_of(shape.vertices,
                                    [&](Index vertex) { return vertex >= geometry.mesh.vertexCount(); }))
                throw Error::damaged(
                    fill(Tr::tr("the morph \"%1\" holds a bad index or a value that is not a number"), morph.name));
        }
    }
}

void validateNodes(const Source& source)
{
    limits::require(source.nodes.size(), limits::nodes, Tr::tr("nodes"));
    for (std::size_t index = 0; index < source.nodes.size(); ++index) {
        if (source.nodes[index].parent < -1 || std::cmp_greater_equal(source.nodes[index].parent, index))
            throw Error::damaged(Tr::tr("a node's parent does not exist"));
    }
    if (!isFinite(source.rootTransform) || isSingular(source.rootTransform))
        throw Error::damaged(Tr::tr("its units or axes make no sense"));
    const std::vector<DMat4> world = source.restWorldMatrices();
    for (std::size_t index = 0; index < world.size(); ++index) {
        if (!isFinite(world[index]))
            throw Error::damaged(fill(Tr::tr("the transform of \"%1\" is not a number"), source.nodes[index].name));
    }
}

void validateCache(const Object& object)
{
    const PointCache& cache = *object.cache;
    if (cache.times.empty() || (!cache.readFrame && cache.positions.size() != cache.times.size() * cache.pointCount) ||
        object.geometry->points.empty() || object.geometry->pointCount > cache.pointCount)
        throw Error::damaged(fill(Tr::tr("the cache of \"%1\" does not fit its mesh"), object.name));
}

void validateObject(const Source& source, const Object& object)
{
    const Geometry& geometry = *object.geometry;
    bool sound = isIndexInto(object.node, source.nodes) && isFinite(object.geometricTransform) &&
                 isFinite(object.worldToNodeAtBinding.value_or(DMat4(1))) &&
                 object.morphWeights.size() == geometry.morphs.size();
    for (const Joint& joint : object.joints)
        sound = sound && isIndexInto(joint.node, source.nodes) && isFinite(joint.meshToJoint);
    for (const int weight : object.morphWeights)
        sound = sound && isIndexInto(weight, source.morphWeights) && std::isfinite(source.morphWeights[weight]);
    for (const Submesh& submesh : geometry.mesh.submeshes)
        sound = sound && (submesh.material == -1 || isIndexInto(submesh.material, source.materials.materials));
    if (!object.joints.empty()) {
        for (std::size_t vertex = 0; vertex < geometry.influences.vertexCount(); ++vertex) {
            for (const Influence& influence : geometry.influences.of(vertex))
                sound = sound && influence.bone < object.joints.size();
        }
    }
    if (!sound) {
        throw Error::damaged(
            fill(Tr::tr("\"%1\" has a joint, morph or material that does not exist or is not a number"), object.name));
    }
    if (object.cache)
        validateCache(object);
}

bool isSoundChannel(const Source& source, const Channel& channel)
{
    const bool isMorph = channel.property == Property::MorphWeight;
    if (!channel.curve.isWellFormed() || channel.property > Property::MorphWeight ||
        !(isMorph ? isIndexInto(channel.target, source.morphWeights) : isIndexInto(channel.target, source.nodes)))
        return false;
    if (channel.property == Property::Rotation)
        return channel.curve.width == 4;
    return channel.component >= 0 && channel.component <= 3 - channel.curve.width;
}

void validateClip(const Source& source, const Clip& clip)
{
    bool sound = std::isfinite(clip.start) && clip.duration >= 0 && clip.framesPerSecond > 0 &&
                 std::isfinite(clip.framesPerSecond);
    for (const ClipLayer& layer : clip.layers)
        sound = sound && std::isfinite(layer.weight);
    clip.forEachChannel([&](const Channel& channel) { sound = sound && isSoundChannel(source, channel); });
    if (!sound) {
        throw Error::damaged(
            fill(Tr::tr("the clip \"%1\" has keys that are missing, out of order or not numbers"), clip.name));
    }
    limits::require(std::round(clip.duration * clip.framesPerSecond), limits::frames, Tr::tr("frames in one clip"));
}

void validateMaterial(const Material& material, const std::vector<Image>& images)
{
    bool sound = isFinite(material.baseColor) && isFinite(material.emissive) &&
                 material.alphaMode <= AlphaMode::Blend &&
                 std::isfinite(material.metallic + material.roughness + material.normalScale +
                               material.occlusionStrength + material.alphaCutoff);
    for (const TextureMap& map : material.maps) {
        sound = sound && (map.image == -1 || isIndexInto(map.image, images)) && map.uvSet >= 0 &&
                map.uvSet < limits::uvSets && isFinite(map.offset + map.scale + map.rotation) &&
                map.wrapU <= Wrap::Mirror && map.wrapV <= Wrap::Mirror;
    }
    if (!sound)
        throw Error::damaged(fill(Tr::tr("the material \"%1\" has a value that makes no sense"), material.name));
}

} // namespace

Object& Source::addObject(const QString& name, std::shared_ptr<const Geometry> geometry, int parent)
{
    Node& node = nodes.emplace_back();
    node.name = name;
    node.parent = parent;
    Object& object = objects.emplace_back();
    object.name = name;
    object.node = static_cast<int>(nodes.size()) - 1;
    object.geometry = std::move(geometry);
    return object;
}

std::vector<DMat4> Source::restWorldMatrices() const
{
    return worldMatricesAt(Clip{}, 0);
}

std::vector<DMat4> Source::worldMatricesAt(const Clip& clip, double seconds) const
{
    std::vector<NodeValues> values(nodes.size());
    std::ranges::transform(nodes, values.begin(), &Node::rest);
    std::vector<double> weights = morphWeights;
    clip.apply(seconds, nodes, values, weights);
    std::vector<LocalTransform> locals(nodes.size());
    std::ranges::transform(nodes, values, locals.begin(), localTransform);
    return worldMatrices(nodes, locals, rootTransform);
}

void validate(const Geometry& geometry)
{
    const Mesh& mesh = geometry.mesh;
    const std::size_t count = mesh.vertexCount();
    const auto fits = [&](const auto& values) { return values.empty() || values.size() == count; };
    if (!fits(mesh.normals) || !fits(mesh.tangents) || !fits(mesh.colors) || !fits(geometry.points) ||
        !fits(geometry.dualQuaternionShares) ||
        (!geometry.influences.isEmpty() && geometry.influences.vertexCount() != count) ||
        std::ranges::any_of(mesh.uvSets, [&](const std::vector<Vec2>& uvs) { return uvs.size() != count; }))
        throw Error::damaged(Tr::tr("a mesh's arrays differ in length"));
    if (!allFinite(mesh.positions))
        throw Error::damaged(Tr::tr("a vertex position is not a number"));
    if (!allFinite(mesh.colors) || !std::ranges::all_of(mesh.uvSets, [](const auto& uvs) { return allFinite(uvs); }))
        throw Error::damaged(Tr::tr("a vertex colour or UV is not a number"));
    for (const Submesh& submesh : mesh.submeshes) {
        if (submesh.indices.size() % 3 != 0 ||
            std::ranges::any_of(submesh.indices, [&](Index index) { return index >= count; }))
            throw Error::damaged(Tr::tr("a face's index names a vertex that does not exist"));
    }
    if (std::ranges::any_of(geometry.points, [&](Index point) { return point >= geometry.pointCount; }))
        throw Error::damaged(Tr::tr("a face's index names a vertex that does not exist"));
    validateMorphs(geometry);
}

void validate(const Source& source)
{
    validateNodes(source);
    std::set<const Geometry*> checked;
    std::uint64_t vertices = 0;
    std::uint64_t triangles = 0;
    for (const Object& object : source.objects) {
        vertices += object.geometry->mesh.vertexCount();
        triangles += object.geometry->mesh.triangleCount();
    }
    limits::require(vertices, limits::vertices, Tr::tr("vertices"));
    limits::require(triangles, limits::triangles, Tr::tr("triangles"));
    std::uint64_t copiedVertices = 0;
    for (const Object& object : source.objects) {
        if (checked.insert(object.geometry.get()).second)
            validate(*object.geometry);
        else
            copiedVertices += object.geometry->mesh.vertexCount();
        validateObject(source, object);
    }
    if (copiedVertices > limits::copiedVertices)
        throw Error(fill(Tr::tr("Copies of its meshes add %1 vertices, and the limit is %2."), copiedVertices,
                         limits::copiedVertices),
                    Tr::tr("Bake fewer copies or a simpler mesh, and let the engine draw instances of that."));
    limits::require(source.clips.size(), limits::clips, Tr::tr("clips"));
    for (const Clip& clip : source.clips)
        validateClip(source, clip);
    for (const Material& material : source.materials.materials)
        validateMaterial(material, source.materials.images);
}

std::vector<int> parentsFirstOrder(std::span<const int> parents)
{
    enum class Mark : std::uint8_t { New, OnPath, Placed };
    std::vector<Mark> marks(parents.size(), Mark::New);
    std::vector<int> order;
    std::vector<int> path;
    for (int start = 0; std::cmp_less(start, parents.size()); ++start) {
        for (int node = start; node >= 0 && marks[node] != Mark::Placed; node = parents[node]) {
            if (marks[node] == Mark::OnPath)
                throw Error::damaged(Tr::tr("its hierarchy has a cycle, in which a node is its own ancestor"));
            marks[node] = Mark::OnPath;
            path.push_back(node);
        }
        for (; !path.empty(); path.pop_back()) {
            marks[path.back()] = Mark::Placed;
            order.push_back(path.back());
        }
    }
    return order;
}

} // namespace boneless
