#pragma once

#include "core/motion/source.h"

#include <map>
#include <set>

namespace boneless {

/// How the skeleton of a file with clips relates to another's. Unless stated, nodes are those of `to`. It borrows both.
class RigFit {
public:
    RigFit(const Source& from, const Source& to);

    /// For each node of `from`, its match or -1; and the reverse.
    const std::vector<int>& matches() const { return m_matches; }
    const std::vector<int>& origins() const { return m_origins; }
    bool isBone(int node) const { return m_isBone[node]; }

    /// A matched node turns as its origin's world matrix times this, which holds their other axes and units.
    DMat4 correctionOf(int node) const { return {m_axes[node] * m_units[node]}; }
    /// The bones that lie elsewhere in their parents, in other than the ways that clips move them.
    const std::vector<int>& misplacedBones() const { return m_misplaced; }
    bool turnsAxes() const { return m_turnsAxes; }
    bool agrees() const { return m_misplaced.empty() && !m_turnsAxes; }
    /// Of bones with other axes, if the rest poses cannot tell for sure how those are twisted. It names `from`.
    Warnings warningsAbout(const QString& fileName) const;

    /// A node's translation, given the ones that `from` would give it now and at rest, and the pose of `from`.
    DVec3 fittedTranslation(int node, const DVec3& now, const DVec3& atRest, std::span<const DMat4> world) const;

private:
    /// From a bone to one beneath it that clips leave in its place. The spans are in the world at rest.
    struct Link {
        int parent = 0;
        int child = 0;
        DVec3 fromSpan{0};
        DVec3 toSpan{0};

        bool keepsLength() const { return std::abs(glm::length(toSpan) / glm::length(fromSpan) - 1) < 0.01; }
    };

    void findBones();
    void findLinks();
    std::vector<Link> linksFrom(int parent) const;
    bool hasOtherAxes(int node) const;
    void findAxes();
    void squareAxes();
    void carryAxesToTips();
    void findMisplaced();
    std::vector<std::vector<Link>> legs() const;
    void findTravelScale();
    double hipsLift(std::span<const DMat4> world) const;

    const Source& m_from;
    const Source& m_to;
    std::vector<int> m_matches;
    std::vector<int> m_origins;
    std::vector<DMat4> m_fromRest;
    std::vector<DMat4> m_toRest;
    /// Whether the rest pose of `from` is a neutral one, rather than perhaps some frame of a clip.
    bool m_isRestNeutral;
    std::vector<bool> m_isBone;
    /// Whether most clips move the node within its parent, as they do the hips.
    std::vector<bool> m_travels;
    /// The nearest bone above each node, or -1.
    std::vector<int> m_boneAbove;
    std::multimap<int, Link> m_links;
    std::vector<DMat3> m_axes;
    std::vector<double> m_units;
    std::vector<int> m_misplaced;
    QStringList m_doubtful;
    bool m_turnsAxes = false;
    double m_travelScale = 1;
    /// Whether `from` stands on the ground at rest, so that travel can count from there.
    bool m_restsOnGround = false;
    /// The node that carries the legs, or -1.
    int m_hips = -1;
    /// The ankles and toes.
    std::set<int> m_feet;
};

/// A ratio of two scales if it is large enough to be one of units, and otherwise 1: scales that differ a little are
/// poses.
double asUnitRatio(double ratio);

} // namespace boneless
