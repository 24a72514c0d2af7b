#pragma once

#include "core/mesh/adjacency.h"
#include "core/mesh/triangle_tree.h"
#include "core/motion/model.h"
#include "core/paint/surface.h"

#include <mutex>

namespace boneless {

/// A model's Surface, with the lookups that painting needs. Immutable, and safe on any thread.
class Canvas {
public:
    explicit Canvas(std::shared_ptr<const Model> model);

    const Model& model() const { return *m_model; }
    const Frozen<Surface>& surface() const { return m_surface; }
    const std::vector<Vec3>& points() const { return m_surface->points; }
    const std::vector<Triangle>& faces() const { return m_surface->faces; }
    /// Of the model's vertices: each group is a point.
    const Grouping& welds() const { return m_welds; }
    /// Of the points.
    const Grouping& islands() const { return m_islands; }
    const Bounds& bounds() const { return m_bounds; }
    std::span<const Index> facesAt(Index point) const { return m_facesAtPoint.of(point); }
    Index objectOf(Index face) const { return m_surface->objectOfPoint[faces()[face][0]]; }
    /// Into the source's materials, or -1.
    int materialOf(Index face) const;
    /// Over the bind pose. The first call builds it.
    const TriangleTree& tree() const;
    /// Of the faces. The first call finds them.
    const Grouping& polygons() const;

    /// The connected groups of the points that `domain` marks.
    std::vector<std::vector<Index>> patchesOf(const std::vector<bool>& domain) const;

    std::vector<Index> facesWhere(const std::predicate<Index> auto& holds) const
    {
        std::vector<Index> found;
        for (Index face = 0; face < faces().size(); ++face) {
            if (holds(face))
                found.push_back(face);
        }
        return found;
    }

    /// A neighbour may come more than once.
    template <typename Visit>
    void forEachNeighbour(Index point, const Visit& visit) const
    {
        for (const Index face : facesAt(point)) {
            for (const Index other : faces()[face]) {
                if (other != point)
                    visit(other);
            }
        }
    }

private:
    std::shared_ptr<const Model> m_model;
    Grouping m_welds;
    Frozen<Surface> m_surface;
    Grouping m_islands;
    Bounds m_bounds;
    Adjacency m_facesAtPoint;
    mutable std::once_flag m_treeBuilt;
    mutable std::unique_ptr<TriangleTree> m_tree;
    mutable std::once_flag m_polygonsFound;
    mutable Grouping m_polygons;
};

/// The labels with those faces set to `label`.
Labels relabelled(const Labels& labels, const Canvas& canvas, std::span<const Index> faces, int label);

} // namespace boneless
