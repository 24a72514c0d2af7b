#pragma once

#include "app/editor/paint/paint_session.h"
#include "core/parts/chain.h"

#include <QDeadlineTimer>

namespace boneless {

/// The model as it is drawn just now, for picking. A spot on it is the same spot on the canvas.
class ShownSurface {
public:
    explicit ShownSurface(const PaintSession& session) : m_session(session) {}

    /// Passes through what is hidden, and in the Zones workspace through other layers. Nothing without a bake.
    std::optional<Spot> pick(const Ray& ray);
    /// These are in the pose of the last pick.
    std::optional<Spot> cast(const Ray& ray) const;
    Mat3 corners(Index face) const { return m_tree->corners(face); }
    Vec3 placeOf(const Spot& spot) const { return m_tree->placeOf(spot); }
    const std::vector<Vec3>& points() const { return m_points; }
    /// Takes a face from the bind pose to where it is drawn, without its stretch.
    Mat4 carryOf(Index face) const;
    /// The part's pivot and then its pieces', carried by its ancestors and by the baked motion.
    const std::vector<CarriedPivot>& pivotsOf(const Part& part);
    bool canBePicked(Index face) const;
    bool canBePainted(Index point) const;
    /// Whether the middle of the face shows.
    bool isInSight(Index face, const Lens& lens) const;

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
    /// The id that pivotsOf() has answered for in this pose, or 0.
    int m_pivotsPart = 0;
    std::vector<CarriedPivot> m_pivots;
    /// A heavy model in motion is posed only now and then, so that painting stays fluid.
    QDeadlineTimer m_resting;
};

} // namespace boneless
