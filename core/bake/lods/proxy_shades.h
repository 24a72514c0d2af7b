#pragma once

#include "core/bake/lods/lod_subject.h"
#include "core/bake/lods/lods.h"

namespace boneless {

/// What the full mesh looks like from outside, as the colours and normals of coarse vertices.
class ProxyShader {
public:
    /// It borrows both arguments.
    ProxyShader(const Bake& bake, const LodSubject& subject, const Progress& progress);

    /// For each of the cluster's points that the faces use, the mean of the surface that it stands for.
    std::map<Index, Lod::Shade> shadesOf(std::size_t cluster, std::span<const Face> faces, bool isTwoSided) const;

private:
    /// A small piece of the full mesh, at rest.
    struct Fleck {
        Vec3 place;
        Vec3 normal;
        Vec3 color;
        /// Its area, less what is hidden or clear.
        float weight;
    };

    const Mesh& m_mesh;
    const LodSubject& m_subject;
    /// For each cluster.
    std::vector<std::vector<Fleck>> m_flecks;
};

} // namespace boneless
