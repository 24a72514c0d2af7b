#pragma once

#include "core/bake/lods/cluster.h"

namespace boneless {

/// Faces that give way to others, which are no more.
struct Edit {
    std::vector<Index> removed;
    /// Each takes the number of the removed face in the same place.
    std::vector<Face> added;
    /// The point that moves, and the one that it moves to.
    Index from = 0;
    Index to = 0;
    /// In metres: how far a seam shifts, or the width of a face that is torn.
    float smear = 0;
    /// In metres: the width of a face that turns over.
    float fold = 0;
};

/// A cluster's faces while they are simplified. Edits may change the topology in any way.
class EditableSurface {
public:
    /// It borrows the cluster.
    explicit EditableSurface(const Cluster& cluster);

    const Cluster& cluster() const { return m_cluster; }
    std::size_t faceCount() const { return m_faceCount; }
    const Face& face(Index face) const { return m_faces[face]; }
    bool isLive(Index face) const { return m_isLive[face]; }
    std::vector<Index> liveFaces() const;
    std::vector<Index> livePoints() const;
    std::vector<Face> faces() const { return gathered(m_faces, liveFaces()); }
    std::span<const Index> facesAt(Index point) const { return m_facesAt[point]; }
    /// The other corners of its faces.
    std::vector<Index> neighboursOf(Index point) const;

    /// Moves a point onto another: a neighbour, one across a gap, or one that is not in use.
    void planMove(Index from, Index to, Edit& edit) const;
    /// Turns the edge between two faces to join their other corners. False if it is no such edge.
    bool planFlip(Index from, Index to, Edit& edit) const;
    void apply(const Edit& edit);

private:
    bool exists(const Triangle& points) const;
    /// The wedge at `to` that lies on the same side of all seams as the face does at `from`.
    std::optional<Index> wedgeAcross(const Face& face, Index from, Index to) const;
    float seamShift(Index from, Index to) const;
    float widthOf(const Triangle& points) const;
    float foldBetween(const Triangle& before, const Triangle& after) const;

    const Cluster& m_cluster;
    std::vector<Face> m_faces;
    std::vector<bool> m_isLive;
    std::size_t m_faceCount;
    std::vector<std::vector<Index>> m_facesAt;
};

} // namespace boneless
