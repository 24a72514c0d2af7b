#pragma once

#include "core/base/progress.h"
#include "core/mesh/mesh.h"

#include <map>

namespace boneless {

struct Bake;

/// A further level of detail.
struct Lod {
    struct Shade {
        Vec3 normal{0, 1, 0};
        Vec4 color{1};
    };

    /// Over the vertices of Bake::mesh.
    std::vector<Submesh> submeshes;
    /// How far it strays from the full mesh over all poses, in metres.
    double error = 0;
    /// The most bones that a vertex keeps, or 0 for all.
    int influences = 0;
    /// For a proxy: what its vertices have in place of their own, by their entries in Bake::origins.
    std::map<Index, Shade> shades{};
};

/// For a bake whose motion is encoded.
std::vector<Lod> makeLods(const Bake& bake, Progress& progress);

/// All of the bake's vertices with one level's triangles, influences and shades. Level 0 is the full mesh.
Mesh lodMesh(const Bake& bake, std::size_t level);

/// The plain material of a proxy, which Bake::materials() has after the source's.
int proxyMaterialOf(const Bake& bake);

} // namespace boneless
