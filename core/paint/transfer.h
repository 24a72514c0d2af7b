#pragma once

#include "core/base/progress.h"
#include "core/mesh/triangle_tree.h"
#include "core/paint/surface.h"

namespace boneless {

/// Carries paint from a surface onto a changed one. Objects are matched by name and islands by shape and place; only
/// then does each point look for the nearest surface, within its match. It borrows `before`.
class Transfer {
public:
    Transfer(const Surface& before, const Surface& after, Progress& progress);

    Mask carry(const Mask& mask) const;
    Labels carry(const Labels& labels) const;
    /// How an old island has moved, turned and changed scale.
    Affine movementOf(Index oldIsland) const { return m_movements[oldIsland]; }
    std::optional<Index> successorOf(Index oldIsland) const;
    Index oldObjectOf(Index newFace) const
    {
        return m_before.objectOfPoint[m_before.faces[m_faceSpots[newFace].face][0]];
    }
    Index oldIslandNear(const Vec3& oldPlace) const;
    const Grouping& oldIslands() const { return m_oldIslands; }
    /// New faces that are far from the old surface, or whose island has no clear match.
    const std::vector<Index>& doubtfulFaces() const { return m_doubtfulFaces; }

private:
    const Surface& m_before;
    Grouping m_oldIslands;
    TriangleTree m_tree;
    /// Where each new point, and each new face's centre, lay on the old surface.
    std::vector<Spot> m_pointSpots;
    std::vector<Spot> m_faceSpots;
    std::vector<Affine> m_movements;
    /// For each old island.
    std::vector<std::optional<Index>> m_successors;
    std::vector<Index> m_doubtfulFaces;
};

} // namespace boneless
