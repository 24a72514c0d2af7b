#pragma once

#include "core/motion/source.h"

namespace tinygltf {
struct Mesh;
}

namespace boneless {

class GltfDocument;

/// All of a mesh's primitives as one geometry. Missing normals are flat, as the specification asks.
Geometry readGltfMesh(const GltfDocument& document, const tinygltf::Mesh& mesh, Warnings& warnings);

void readGltfMaterials(const GltfDocument& document, const QString& folder, Source& source);

} // namespace boneless
