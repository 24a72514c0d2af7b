#pragma once

#include "core/mesh/triangle_tree.h"
#include "core/paint/surface.h"

namespace boneless {

/// A surface and its islands.
struct IslandView {
    const Surface& surface;
    const Grouping& islands;

    Index islandOf(Index face) const { return islands.groupOf[surface.faces[face][0]]; }
    Index objectOf(Index face) const { return surface.objectOfPoint[surface.faces[face][0]]; }
};

struct IslandMatch {
    Index oldIsland = 0;
    /// Lays the new island over the old one.
    Affine toOld{1};
    bool isClear = true;
    /// It is the old island itself, at most moved.
    bool isSame = false;
};

/// Finds which old island each new one stands for. It borrows its arguments; `tree` is over the old surface.
class IslandMatcher {
public:
    IslandMatcher(IslandView before, IslandView after, const TriangleTree& tree);

    /// For each new island.
    const std::vector<IslandMatch>& matches() const { return m_matches; }
    /// Where a place on a new face lay on the old surface.
    Spot oldSpot(Index newFace, const Vec3& place) const;
    float oldSize() const { return m_size; }

private:
    /// What stays the same when an island is only moved, or cut into other triangles.
    struct Shape {
        Bounds bounds;
        float area = 0;
        bool isLike(const Shape& other) const;
    };

    static Shape shapeOf(const Surface& surface, std::span<const Index> faces, const Affine& placement);
    void alignObjects();
    Affine bestAlignment(std::span<const Index> faces, const Bounds& target, std::span<const Affine> candidates,
                         int oldObject) const;
    bool mayMatch(Index newObject, Index oldFace) const;
    Spot search(Index newFace, const Vec3& place, const Affine& toOld,
                const std::function<float(Index)>& islandHandicap) const;
    void vote(Index island);
    bool findTwin(Index island);

    IslandView m_before;
    IslandView m_after;
    const TriangleTree& m_tree;
    float m_size;
    std::vector<std::vector<Index>> m_oldFaces;
    std::vector<std::vector<Index>> m_newFaces;
    std::vector<Shape> m_oldShapes;
    /// For each new object, the old one of its name or -1, and what lays it over the old surface.
    std::vector<int> m_namesakes;
    std::vector<Affine> m_alignments;
    /// For each old object, whether no new one has its name.
    std::vector<bool> m_vanished;
    /// For each old island, whether a new one stands for it.
    std::vector<bool> m_claimed;
    std::vector<IslandMatch> m_matches;
};

} // namespace boneless
