#pragma once

#include "app/editor/paint/mark_painter.h"
#include "app/editor/paint/shown_surface.h"

namespace boneless {

/// What every painting tool works with.
struct ToolContext {
    PaintSession& session;
    ShownSurface& surface;
    MarkPainter& marks;

    const PaintState& state() const { return session.state(); }
};

/// A gesture whose live marks go when it ends, whichever way.
class MarkingGesture : public Gesture {
public:
    explicit MarkingGesture(const ToolContext& context) : m_context(context) {}
    ~MarkingGesture() override { m_context.marks.repaint(); }

protected:
    const ToolContext& context() const { return m_context; }

private:
    ToolContext m_context;
};

/// Turns a drag into evenly spaced dabs on the surface, and on its mirror image if asked.
class DabGesture : public MarkingGesture {
public:
    /// Faces are mirrored when they are assigned, and so not here.
    DabGesture(const ToolContext& context, Footprint::Wanted wanted);
    void drag(const Pointer& pointer) override;

protected:
    virtual void dab(const Footprint& footprint, float pressure) = 0;

private:
    void dabAt(const Pointer& pointer);

    Footprint m_footprint;
    bool m_mirrors;
    std::optional<QPointF> m_lastDab;
};

/// A ring that lies on the surface under the pointer, and a second where the mirror paints.
void addBrushRing(const ToolContext& context, const Pointer* pointer, std::vector<LineVertex>& lines);
void addMirrorPlane(const ToolContext& context, std::vector<LineVertex>& lines);

} // namespace boneless
