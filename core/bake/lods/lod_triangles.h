#pragma once

#include "core/bake/lods/proxy_shades.h"
#include "core/mesh/adjacency.h"

namespace boneless {

/// Turns faces of welded points back into triangles of the mesh's own vertices.
class LodAssembler {
public:
    /// It borrows both arguments.
    LodAssembler(const Bake& bake, const LodSubject& subject);

    /// With the model's own materials.
    Lod textured(const ClusterFaces& level) const;
    /// With one vertex at each point, and a shade for it.
    Lod proxy(const ClusterFaces& level, const ProxyShader& shader) const;

private:
    std::span<const Index> twinsOf(Index vertex) const { return m_twins.of(m_subject.welds.groupOf[vertex]); }
    /// For a torn face: the wedges at its points that lie closest together in the texture.
    Triangle mended(const Triangle& wedges) const;

    const Bake& m_bake;
    const Mesh& m_mesh;
    const LodSubject& m_subject;
    /// The vertices of each weld, and of each wedge.
    Adjacency m_twins;
    Adjacency m_wedgeVertices;
};

} // namespace boneless
