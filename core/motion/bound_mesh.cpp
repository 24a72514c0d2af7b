#include "core/motion/bound_mesh.h"

#include "core/mesh/shading.h"
#include "core/mesh/tangents.h"
#include "core/motion/mirroring.h"

#include <algorithm>
#include <map>

namespace boneless {
namespace {

/// For each node, the nearest of itself and its ancestors that any clip keys, or -1.
std::vector<int> findMovers(const Source& source, std::span<const Clip> clips)
{
    std::vector<int> movers(source.nodes.size(), -1);
    for (const Clip& clip : clips) {
        clip.forEachChannel([&](const Channel& channel) {
            if (channel.property != Property::MorphWeight)
                movers[channel.target] = channel.target;
        });
    }
    for (std::size_t index = 0; index < movers.size(); ++index) {
        const Node& node = source.nodes[index];
        if (movers[index] >= 0 || node.parent < 0 || movers[node.parent] < 0)
            continue;
        // A child that treats its parent's scale specially does not follow it by a fixed matrix.
        movers[index] = node.inheritance == ScaleInheritance::Full ? movers[node.parent] : static_cast<int>(index);
    }
    return movers;
}

bool areAlike(const DMat4& a, const DMat4& b)
{
    constexpr double tolerance = 2e-5; // Matrices that a file stores twice, as floats, agree to about this.
    const double scale = glm::length(a[0]) + glm::length(a[1]) + glm::length(a[2]);
    return glm::distance(a[0], b[0]) + glm::distance(a[1], b[1]) + glm::distance(a[2], b[2]) <= tolerance * scale &&
           glm::distance(a[3], b[3]) <= tolerance * (glm::length(DVec3(a[3])) + 0.01 * scale);
}

std::size_t tangentUvSetOf(const Mesh& mesh, const MaterialSet& materials)
{
    for (const Submesh& submesh : mesh.submeshes) {
        if (submesh.material >= 0 && materials.materials[submesh.material].map(MapKind::Normal).image >= 0)
            return materials.materials[submesh.material].map(MapKind::Normal).uvSet;
    }
    return 0;
}

bool hasAnyTangents(const Source& source)
{
    return std::ranges::any_of(source.objects,
                               [](const Object& object) { return !object.geometry->mesh.tangents.empty(); });
}

/// `isMirroredLater` says that the mesh's bone will mirror it, on top of `placement`.
void transformMesh(Mesh& mesh, const DMat4& placement, bool isMirroredLater)
{
    const Mat3 linear(placement);
    const Mat3 forNormals = normalMatrix(linear);
    const bool mirrored = (glm::determinant(DMat3(placement)) < 0) != isMirroredLater;
    for (Vec3& position : mesh.positions)
        position = Vec3(transformPoint(placement, DVec3(position)));
    for (Vec3& normal : mesh.normals)
        normal = normalizedOr(forNormals * normal, Vec3(0, 1, 0));
    for (std::size_t vertex = 0; vertex < mesh.tangents.size(); ++vertex) {
        Vec4& tangent = mesh.tangents[vertex];
        tangent = Vec4(normalizedOr(linear * Vec3(tangent), anyPerpendicular(mesh.normals[vertex])),
                       (tangent.w < 0) != mirrored ? -1 : 1);
    }
    for (Submesh& submesh : mesh.submeshes) {
        if (mirrored) {
            for (std::size_t first = 0; first < submesh.indices.size(); first += 3)
                std::swap(submesh.indices[first + 1], submesh.indices[first + 2]);
        }
    }
}

class Binder {
public:
    Binder(const Source& source, std::span<const Clip> clips, bool needsTangents, bool followsMirrors)
        : m_source(source),
          m_rest(source.restWorldMatrices()),
          m_movers(findMovers(source, clips)),
          m_mirrorings(findMirrorings(source, followsMirrors ? clips : std::span<const Clip>())),
          m_needsTangents(needsTangents || hasAnyTangents(source))
    {
    }

    BoundMesh bind()
    {
        // Skins go first, so that a prop on a joint can share the bone that the skin has there.
        for (const bool skinned : {true, false}) {
            for (std::size_t index = 0; index < m_source.objects.size(); ++index) {
                if (isSkinned(m_source.objects[index]) == skinned)
                    add(index);
            }
        }
        if (!m_result.dualQuaternionShares.empty())
            m_result.dualQuaternionShares.resize(m_result.mesh.vertexCount(), 0);
        m_result.movers = m_movers;
        return std::move(m_result);
    }

private:
    static bool isSkinned(const Object& object)
    {
        return !object.joints.empty() && !object.geometry->influences.isEmpty() && !object.cache;
    }

    /// A bone that takes the geometry's space to where `node` puts it, hung on the node that really moves.
    Bone attachment(int node, const DMat4& meshToNode) const
    {
        const int mover = m_movers[node];
        if (mover < 0)
            return {-1, m_rest[node] * meshToNode};
        if (mover == node || isSingular(m_rest[mover]))
            return {node, meshToNode};
        return {mover, glm::inverse(m_rest[mover]) * m_rest[node] * meshToNode};
    }

    /// One attachment for each joint, then one for vertices that follow the object's own node.
    std::vector<Bone> attachments(const Object& object) const
    {
        std::vector<Bone> bones;
        if (isSkinned(object)) {
            for (const Joint& joint : object.joints) {
                Bone& bone = bones.emplace_back(attachment(joint.node, joint.meshToJoint));
                if (!object.worldToNodeAtBinding)
                    continue;
                const DMat4 worldToCarrier = *object.worldToNodeAtBinding * glm::inverse(m_source.rootTransform);
                if (m_movers[object.node] >= 0 || !areAlike(m_rest[object.node] * worldToCarrier, DMat4(1))) {
                    bone.carrier = object.node;
                    bone.worldToCarrier = worldToCarrier;
                }
            }
        }
        bones.push_back(attachment(object.node, object.geometricTransform));
        return bones;
    }

    static std::vector<bool> usedAttachments(const Object& object, std::size_t count)
    {
        std::vector<bool> used(count, !isSkinned(object));
        const Influences& influences = object.geometry->influences;
        if (isSkinned(object)) {
            for (std::size_t vertex = 0; vertex < influences.vertexCount(); ++vertex) {
                if (influences.of(vertex).empty())
                    used.back() = true;
                for (const Influence& influence : influences.of(vertex))
                    used[influence.bone] = true;
            }
        }
        return used;
    }

    /// Any invertible placement plays correctly. This one lets the object share a bone that exists, or else leaves it
    /// where it rests.
    DMat4 placementFor(const std::vector<Bone>& bones, const std::vector<bool>& used) const
    {
        std::optional<DMat4> atRest;
        for (std::size_t index = 0; index < bones.size(); ++index) {
            const Bone& bone = bones[index];
            if (!used[index] || isSingular(bone.offset))
                continue;
            const auto shared = m_bonesByNode.find({bone.node, bone.carrier});
            if (shared != m_bonesByNode.end() && !isSingular(m_result.bones[shared->second].offset)) {
                const DMat4 placement = glm::inverse(m_result.bones[shared->second].offset) * bone.offset;
                if (!isSingular(placement))
                    return placement;
            }
            if (!atRest && !isSingular(bone.matrix(m_rest)))
                atRest = bone.matrix(m_rest);
        }
        return atRest.value_or(m_source.rootTransform);
    }

    Index shareOrAdd(Bone bone, const DMat4& placement)
    {
        bone.offset *= glm::inverse(placement);
        const auto [first, last] = m_bonesByNode.equal_range({bone.node, bone.carrier});
        for (auto entry = first; entry != last; ++entry) {
            const Bone& existing = m_result.bones[entry->second];
            if (existing.side == bone.side && existing.sideNode == bone.sideNode &&
                existing.isSideFlipped == bone.isSideFlipped && areAlike(existing.offset, bone.offset) &&
                areAlike(existing.worldToCarrier, bone.worldToCarrier))
                return entry->second;
        }
        m_result.bones.push_back(bone);
        return m_bonesByNode.emplace(std::pair(bone.node, bone.carrier), m_result.bones.size() - 1)->second;
    }

    void addInfluences(const Object& object, const std::vector<Index>& boneIndices)
    {
        std::vector<Influence> influences;
        for (std::size_t vertex = 0; vertex < object.geometry->mesh.vertexCount(); ++vertex) {
            influences.clear();
            if (isSkinned(object)) {
                for (const Influence& influence : object.geometry->influences.of(vertex))
                    influences.push_back({boneIndices[influence.bone], influence.weight});
            }
            if (influences.empty())
                influences.push_back({boneIndices.back(), 1});
            m_result.influences.append(influences);
        }
    }

    /// The attachment that carries the most weight.
    static const Bone& mainAttachment(const Object& object, const std::vector<Bone>& bones)
    {
        if (!isSkinned(object))
            return bones.back();
        std::vector<double> weights(bones.size());
        for (std::size_t vertex = 0; vertex < object.geometry->influences.vertexCount(); ++vertex) {
            for (const Influence& influence : object.geometry->influences.of(vertex))
                weights[influence.bone] += influence.weight;
        }
        return bones[std::ranges::max_element(weights) - weights.begin()];
    }

    void add(std::size_t objectIndex)
    {
        const Object& object = m_source.objects[objectIndex];
        std::vector<Bone> bones = attachments(object);
        const DMat4 placement = placementFor(bones, usedAttachments(object, bones.size()));
        const Bone main = mainAttachment(object, bones);
        const Mirroring mirroring = main.node < 0 ? Mirroring() : m_mirrorings[main.node];
        const bool flips = glm::determinant(main.offset) * glm::determinant(placement) < 0;
        if (!mirroring.isEverPlain || !mirroring.isEverMirrored) {
            add(objectIndex, bones, placement, flips ? mirroring.isEverPlain : mirroring.isEverMirrored);
            return;
        }
        for (const Bone::Side side : {Bone::Side::Plain, Bone::Side::Mirrored}) {
            for (Bone& bone : bones)
                std::tie(bone.side, bone.sideNode, bone.isSideFlipped) = std::tuple(side, main.node, flips);
            add(objectIndex, bones, placement, side == Bone::Side::Mirrored);
        }
    }

    void add(std::size_t objectIndex, const std::vector<Bone>& bones, const DMat4& placement, bool isMirroredLater)
    {
        const Object& object = m_source.objects[objectIndex];
        const Geometry& geometry = *object.geometry;
        const std::vector<bool> used = usedAttachments(object, bones.size());

        BoundObject bound;
        bound.object = objectIndex;
        bound.firstVertex = static_cast<Index>(m_result.mesh.vertexCount());
        bound.vertexCount = static_cast<Index>(geometry.mesh.vertexCount());
        bound.placement = placement;
        bound.tangentUvSet = tangentUvSetOf(geometry.mesh, m_source.materials);
        if (object.cache)
            bound.smoothing = smoothingGroups(geometry.mesh, geometry.points);

        std::vector<Index> boneIndices(bones.size());
        for (std::size_t index = 0; index < bones.size(); ++index)
            boneIndices[index] = used[index] ? shareOrAdd(bones[index], bound.placement) : 0;
        addInfluences(object, boneIndices);
        if (isSkinned(object) && !geometry.dualQuaternionShares.empty()) {
            m_result.dualQuaternionShares.resize(bound.firstVertex, 0);
            std::ranges::copy(geometry.dualQuaternionShares, std::back_inserter(m_result.dualQuaternionShares));
        }

        Mesh mesh = geometry.mesh;
        if (m_needsTangents && (mesh.tangents.empty() || object.cache))
            bound.tangentGroups = tangentGroups(mesh, bound.tangentUvSet);
        if (m_needsTangents && mesh.tangents.empty())
            mesh.tangents =
                computeTangents(mesh, bound.tangentUvSet, bound.tangentGroups, mesh.positions, mesh.normals);
        transformMesh(mesh, bound.placement, isMirroredLater);
        m_result.mesh.append(mesh);
        m_result.objects.push_back(std::move(bound));
    }

    const Source& m_source;
    std::vector<DMat4> m_rest;
    std::vector<int> m_movers;
    /// For each node.
    std::vector<Mirroring> m_mirrorings;
    bool m_needsTangents;
    /// By (node, carrier).
    std::multimap<std::pair<int, int>, Index> m_bonesByNode;
    BoundMesh m_result;
};

} // namespace

bool Bone::isShown(std::span<const DMat4> world) const
{
    return side == Side::Both ||
           ((glm::determinant(DMat3(world[sideNode])) < 0) != isSideFlipped) == (side == Side::Mirrored);
}

DMat4 Bone::matrix(std::span<const DMat4> world) const
{
    if (!isShown(world))
        return {DVec4(0), DVec4(0), DVec4(0), world[sideNode][3]};
    const DMat4 moved = node < 0 ? offset : world[node] * offset;
    return carrier < 0 ? moved : world[carrier] * worldToCarrier * moved;
}

BoundMesh bindObjects(const Source& source, std::span<const Clip> clips, bool needsTangents, bool followsMirrors)
{
    return Binder(source, clips, needsTangents, followsMirrors).bind();
}

std::shared_ptr<const Source> withRoomForTangents(const std::shared_ptr<const Source>& source, bool needsTangents)
{
    if (!needsTangents && !hasAnyTangents(*source))
        return source;
    std::map<const Geometry*, std::shared_ptr<const Geometry>> splits;
    std::shared_ptr<Source> changed;
    for (std::size_t index = 0; index < source->objects.size(); ++index) {
        const Geometry& whole = *source->objects[index].geometry;
        const auto [split, isNew] = splits.try_emplace(&whole);
        if (isNew && whole.mesh.tangents.empty()) {
            Geometry geometry = whole;
            const std::vector<Index> origins =
                splitForTangents(geometry.mesh, tangentUvSetOf(whole.mesh, source->materials));
            if (origins.size() > whole.mesh.vertexCount()) {
                geometry.followVertices(origins, whole.mesh.vertexCount());
                split->second = std::make_shared<const Geometry>(std::move(geometry));
            }
        }
        if (split->second) {
            changed = changed ? changed : std::make_shared<Source>(*source);
            changed->objects[index].geometry = split->second;
        }
    }
    return changed ? changed : source;
}

} // namespace boneless
