#include "core/export/meshes/skeletal_file.h"

#include "core/export/meshes/gltf_clips.h"

namespace boneless {
namespace {

class SkeletalWriter {
public:
    SkeletalWriter(const Bake& bake, std::span<const EngineMaterial> engineMaterials)
        : m_bake(bake),
          m_source(bake.scene.model->source()),
          m_engineMaterials(engineMaterials),
          m_materials(m_source.materials),
          m_builder(m_materials)
    {
        if (!engineMaterials.empty())
            m_materials.materials.clear();
        for (const EngineMaterial& entry : engineMaterials)
            m_materials.materials.emplace_back(entry.material).name = entry.id;
    }

    QByteArray write(std::span<const Submesh> triangles)
    {
        place(m_builder.addNode(m_bake.manifest.name + " root", -1), transformOf(m_source.rootTransform));
        const std::vector<LocalTransform> rest = plainLocals(m_source, m_source.restWorldMatrices());
        for (std::size_t node = 0; node < rest.size(); ++node)
            place(m_builder.addNode(m_source.nodes[node].name, gltfNodeOf(m_source.nodes[node].parent)),
                  isPlain(m_source.nodes[node]) ? localTransform(m_source.nodes[node], m_source.nodes[node].rest)
                                                : rest[node]);
        for (const BoundObject& placed : m_bake.scene.model->bound().objects)
            addObject(placed, triangles);
        if (!m_source.clips.empty()) {
            for (const Clip& clip : m_bake.scene.model->clips())
                addClip(m_builder, m_source, clip, m_morphed);
        }
        return m_builder.finish({});
    }

private:
    tinygltf::Node& node(int index) { return m_builder.model().nodes[index]; }

    void place(int index, const LocalTransform& transform)
    {
        const auto& [translation, turn, scale] = transform;
        const DQuat rotation = glm::normalize(turn);
        node(index).translation = doublesOf(translation);
        node(index).rotation = {rotation.x, rotation.y, rotation.z, rotation.w};
        node(index).scale = doublesOf(scale);
    }

    /// In the object's own space, with the bake's UV sets. `origins` gets the geometry's vertex for each one.
    Mesh meshOf(const BoundObject& placed, std::span<const Submesh> triangles, std::vector<Index>& origins) const
    {
        Mesh mesh = m_bake.mesh;
        mesh.submeshes.assign(triangles.begin(), triangles.end());
        mesh.keepTriangles(
            [&](Index vertex) { return m_bake.origins[vertex] - placed.firstVertex < placed.vertexCount; });
        origins = gathered(m_bake.origins, mesh.dropUnusedVertices());
        for (Index& origin : origins)
            origin -= placed.firstVertex;
        const Mesh& own = m_source.objects[placed.object].geometry->mesh;
        mesh.positions = gathered(own.positions, origins);
        mesh.normals = gathered(own.normals, origins);
        mesh.tangents = gathered(own.tangents, origins);
        mesh.colors = gathered(own.colors, origins);
        for (Submesh& submesh : mesh.submeshes) {
            if (!m_engineMaterials.empty())
                submesh.material =
                    engineMaterialFor(m_engineMaterials, submesh.material,
                                      m_bake.manifest.paint.outfit.layerOf(m_source.objects[placed.object].name));
            if (glm::determinant(placed.placement) < 0) {
                for (std::size_t first = 0; first < submesh.indices.size(); first += 3)
                    std::swap(submesh.indices[first + 1], submesh.indices[first + 2]);
            }
        }
        return mesh;
    }

    void addObject(const BoundObject& placed, std::span<const Submesh> triangles)
    {
        const Object& object = m_source.objects[placed.object];
        std::vector<Index> origins;
        const Mesh mesh = meshOf(placed, triangles, origins);
        if (origins.empty())
            return;
        const bool isSkinned = !object.joints.empty() && !object.geometry->influences.isEmpty();
        GltfBuilder::Attributes attributes;
        const int skin = isSkinned ? addSkin(object, origins, attributes) : -1;

        int holder = gltfNodeOf(object.node);
        if (isSkinned || node(holder).mesh >= 0 || object.geometricTransform != DMat4(1) ||
            object.name != m_source.nodes[object.node].name) {
            if (object.name == m_source.nodes[object.node].name)
                node(holder).name += " origin";
            holder = m_builder.addNode(object.name, isSkinned ? -1 : holder);
            if (!isSkinned)
                place(holder, transformOf(object.geometricTransform));
        }
        const int written = m_builder.addMesh(mesh, object.name, attributes);
        node(holder).mesh = written;
        node(holder).skin = skin;
        node(holder).extras = tinygltf::Value(tinygltf::Value::Object{
            {"boneless_layer", tinygltf::Value(int{m_bake.manifest.paint.outfit.layerOf(object.name)})}});
        if (!object.geometry->morphs.empty()) {
            addMorphs(object, origins, m_builder.model().meshes[written]);
            m_morphed.emplace_back(&object, holder);
        }
    }

    int addSkin(const Object& object, std::span<const Index> origins, GltfBuilder::Attributes& attributes)
    {
        tinygltf::Skin skin;
        std::vector<Mat4> inverseBinds;
        for (const Joint& joint : object.joints) {
            const bool isRepeat = std::ranges::count(skin.joints, gltfNodeOf(joint.node)) > 0;
            skin.joints.push_back(isRepeat ? m_builder.addNode({}, gltfNodeOf(joint.node)) : gltfNodeOf(joint.node));
            inverseBinds.emplace_back(joint.meshToJoint);
        }
        // glTF has no unweighted vertices, so those get a joint on the object's own node.
        const Influences influences = object.geometry->influences.gatheredBy(origins);
        const std::array unweighted{Influence{static_cast<Index>(skin.joints.size()), 1}};
        for (std::size_t first = 0; first < std::max<std::size_t>(influences.mostPerVertex(), 1); first += 4) {
            std::vector<std::array<std::uint16_t, 4>> joints(origins.size());
            std::vector<std::array<float, 4>> weights(origins.size());
            for (std::size_t vertex = 0; vertex < origins.size(); ++vertex) {
                const std::span<const Influence> all =
                    influences.of(vertex).empty() ? unweighted : influences.of(vertex);
                if (all.front().bone == skin.joints.size()) {
                    skin.joints.push_back(m_builder.addNode({}, gltfNodeOf(object.node)));
                    inverseBinds.emplace_back(object.geometricTransform);
                }
                for (std::size_t slot = first; slot < std::min(all.size(), first + 4); ++slot)
                    std::tie(joints[vertex][slot % 4], weights[vertex][slot % 4]) =
                        std::pair(all[slot].bone, all[slot].weight);
            }
            attributes["JOINTS_" + std::to_string(first / 4)] = m_builder.addAccessor(
                joints, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
            attributes["WEIGHTS_" + std::to_string(first / 4)] =
                m_builder.addAccessor(weights, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
        }
        skin.inverseBindMatrices = m_builder.addAccessor(inverseBinds, TINYGLTF_TYPE_MAT4);
        // Objects on one skeleton share a skin, so that an engine makes one skeleton of them.
        const auto same = std::ranges::find(m_skins, std::pair(skin.joints, inverseBinds));
        if (same != m_skins.end())
            return static_cast<int>(same - m_skins.begin());
        m_skins.emplace_back(skin.joints, inverseBinds);
        m_builder.model().skins.push_back(std::move(skin));
        return static_cast<int>(m_skins.size()) - 1;
    }

    void addMorphs(const Object& object, std::span<const Index> origins, tinygltf::Mesh& mesh)
    {
        const auto dense = [&](const MorphShape& shape, const std::vector<Vec3>& offsets) {
            std::vector<Vec3> all(object.geometry->mesh.vertexCount(), Vec3(0));
            for (std::size_t index = 0; index < offsets.size(); ++index)
                all[shape.vertices[index]] = offsets[index];
            return gathered(all, origins);
        };
        tinygltf::Value::Array names;
        for (const Morph& morph : object.geometry->morphs) {
            for (const MorphShape& shape : morph.shapes) {
                const GltfBuilder::Attributes target{
                    {"POSITION", m_builder.addPositions(dense(shape, shape.positions))},
                    {"NORMAL", m_builder.addAccessor(dense(shape, shape.normals), TINYGLTF_TYPE_VEC3,
                                                     TINYGLTF_TARGET_ARRAY_BUFFER)}};
                for (tinygltf::Primitive& primitive : mesh.primitives)
                    primitive.targets.push_back(target);
                names.emplace_back(
                    (&shape == &morph.shapes.back() ? morph.name : fill("%1 at %2", morph.name, shape.fullWeight))
                        .toStdString());
            }
        }
        for (const float weight : shapeWeights(object, m_source.morphWeights))
            mesh.weights.push_back(weight);
        mesh.extras = tinygltf::Value(tinygltf::Value::Object{{"targetNames", tinygltf::Value(names)}});
    }

    const Bake& m_bake;
    const Source& m_source;
    std::span<const EngineMaterial> m_engineMaterials;
    MaterialSet m_materials;
    GltfBuilder m_builder;
    std::vector<MorphedNode> m_morphed;
    std::vector<std::pair<std::vector<int>, std::vector<Mat4>>> m_skins;
};

} // namespace

QByteArray formatSkeletalGlb(const Bake& bake, std::span<const Submesh> triangles,
                             std::span<const EngineMaterial> engineMaterials)
{
    return SkeletalWriter(bake, engineMaterials).write(triangles);
}

} // namespace boneless
