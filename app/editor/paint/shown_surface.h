#pragma once

#include "app/editor/paint/paint_session.h"

#include <QDeadlineTimer>

namespace boneless {

/// The model as it is drawn just now, for picking. A spot on it is the same spot on the canvas.
class ShownSurface {
public:
    explicit ShownSurface(const PaintSession& session) : m_session(session) {}

    /// Passes through what is hidden, and in the Zones workspace through other layers. Nothing without a bake.
    std::optional<Spot> pick(const Ray& ray);
    /// These are in the pose of the last pick.
    Mat3 corners(Index face) const { return m_tree->corners(face); }
    Vec3 placeOf(const Spot& spot) const { return m_tree->placeOf(spot); }
    const std::vector<Vec3>& points() const { return m_points; }
    /// How far the part's surroundings have carried its pivot from the bind pose.
    Vec3 shiftOfPivot(const Part& part);
    bool canBePicked(Index face) const;
    bool canBePainted(Index point) const;
    bool isInSight(Index face, const Vec3& eye) const;

private:
    void follow();

    const PaintSession& m_session;
    std::shared_ptr<const Preview> m_preview;
    Playhead m_playhead;
    InstanceValues m_instance;
    std::vector<Triangle> m_faces;
    std::vector<Vec3> m_vertices;
    std::vector<Vec3> m_points;
    std::unique_ptr<TriangleTree> m_tree;
    /// The part and pivot last asked about, and the nearest vertex that the part itself does not move.
    std::tuple<int, Vec3, std::optional<Index>> m_anchor;
    /// A heavy model in motion is posed only now and then, so that painting stays fluid.
    QDeadlineTimer m_resting;
};

} // namespace boneless
