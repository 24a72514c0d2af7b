#pragma once

#include "core/export/meshes/gltf_builder.h"
#include "core/motion/source.h"

/// A source's nodes and clips in glTF's terms, where a node has a translation, a rotation and a scale alone.
namespace boneless {

/// Node 0 holds the source's root transform.
inline int gltfNodeOf(int sourceNode)
{
    return sourceNode + 1;
}

/// Whether the node's own values need no converting.
bool isPlain(const Node& node);
/// Shear is lost.
LocalTransform transformOf(const DMat4& matrix);
/// What gives each node its `world` matrix under plain inheritance.
std::vector<LocalTransform> plainLocals(const Source& source, std::span<const DMat4> world);
/// A weight for each of the object's morph shapes, in-betweens included.
std::vector<float> shapeWeights(const Object& object, std::span<const double> morphWeights);

/// An object with morphs, and the glTF node that holds its mesh.
using MorphedNode = std::pair<const Object*, int>;

/// Copies the curves that glTF can hold as they are, and samples the rest at every frame and key.
void addClip(GltfBuilder& builder, const Source& source, const Clip& clip, std::span<const MorphedNode> morphed);

} // namespace boneless
