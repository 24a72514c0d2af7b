#pragma once

#include "core/mesh/grouping.h"
#include "core/motion/source.h"

namespace boneless {

/// A transform that moves part of a BoundMesh: world[node] × offset.
struct Bone {
    /// -1 for geometry that never moves.
    int node = -1;
    /// From the bound mesh's space into the node's.
    DMat4 offset{1};
    /// A second node whose motion since binding applies on top, or -1. See Object::worldToNodeAtBinding.
    int carrier = -1;
    DMat4 worldToCarrier{1};

    /// A shader cannot turn a triangle over, so an object that a clip takes through its mirror image is bound twice,
    /// once for each winding. Each copy's bone collapses while the other's is needed.
    enum class Side : std::uint8_t { Both, Plain, Mirrored };
    Side side = Side::Both;
    /// For a copy: the node whose handedness decides for all its bones, and at which they collapse.
    int sideNode = -1;
    /// Whether the copy is mirrored where that node is plain.
    bool isSideFlipped = false;

    bool isShown(std::span<const DMat4> world) const;
    DMat4 matrix(std::span<const DMat4> world) const;
};

/// Where one source object lies in a BoundMesh.
struct BoundObject {
    /// Into Source::objects.
    std::size_t object = 0;
    Index firstVertex = 0;
    Index vertexCount = 0;
    /// From the geometry's space into the bound mesh's.
    DMat4 placement{1};
    /// For objects with a cache, whose normals and tangents are recomputed.
    Grouping smoothing;
    Grouping tangentGroups;
    /// The UV set that tangents follow.
    std::size_t tangentUvSet = 0;
};

/// All of a source's objects as one mesh in metres, in which every vertex has at least one bone. Skins, animated nodes
/// and still objects are alike here, and objects that move together share their bones.
struct BoundMesh {
    Mesh mesh;
    Influences influences;
    /// Empty unless some object is skinned by dual quaternions.
    std::vector<float> dualQuaternionShares;
    std::vector<Bone> bones;
    std::vector<BoundObject> objects;
    /// For each node, the nearest of itself and its ancestors that a clip moves, or -1. Bones hang only on those.
    std::vector<int> movers;
};

/// `source` must have passed validate(), and its meshes must have normals. Tangents are generated where they are
/// missing, if any mesh has some or `needsTangents` is set.
BoundMesh bindObjects(const Source& source, std::span<const Clip> clips, bool needsTangents, bool followsMirrors);

/// The source itself, or a copy in which vertices are split as the tangents that bindObjects() generates need them.
std::shared_ptr<const Source> withRoomForTangents(const std::shared_ptr<const Source>& source, bool needsTangents);

} // namespace boneless
