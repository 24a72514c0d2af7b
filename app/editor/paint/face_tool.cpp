#include "app/editor/paint/face_tool.h"

#include "app/editor/paint/pivot_tool.h"
#include "core/paint/polygons.h"

#include <QPolygonF>

namespace boneless {
namespace {

/// The faces that a gesture has gathered so far.
class FacePile {
public:
    FacePile(const ToolContext& context, const Pointer& pointer)
        : m_context(context),
          m_taken(context.session.canvas()->faces().size()),
          m_takesAway(pointer.holds(Qt::ControlModifier))
    {
    }

    bool has(Index face) const { return m_taken[face]; }
    void add(std::span<const Index> faces)
    {
        const std::size_t earlier = m_faces.size();
        for (const Index face : faces) {
            if (!m_taken[face] && m_context.surface.canBePicked(face))
                m_faces.push_back(face);
            m_taken[face] = true;
        }
        m_context.marks.highlight(std::span(m_faces).subspan(earlier));
    }
    void commit() const { m_context.session.assignFaces(m_faces, m_takesAway); }

private:
    ToolContext m_context;
    std::vector<bool> m_taken;
    std::vector<Index> m_faces;
    bool m_takesAway;
};

class ClickGesture : public MarkingGesture {
public:
    ClickGesture(const ToolContext& context, const Pointer& pointer) : MarkingGesture(context), m_pile(context, pointer)
    {
    }

    void drag(const Pointer& pointer) override
    {
        if (const std::optional<Spot> spot = context().surface.pick(pointer.ray()); spot && !m_pile.has(spot->face))
            m_pile.add(facesInScope(*context().session.canvas(), spot->face, context().state().scope));
    }
    void commit() override { m_pile.commit(); }

private:
    FacePile m_pile;
};

class FaceBrushGesture : public DabGesture {
public:
    FaceBrushGesture(const ToolContext& context, const Pointer& pointer)
        : DabGesture(context, Footprint::Wanted::PointsAndFaces), m_pile(context, pointer)
    {
    }
    void commit() override { m_pile.commit(); }

protected:
    void dab(const Footprint& footprint, float /*pressure*/) override
    {
        for (const Index face : footprint.faces()) {
            if (!m_pile.has(face))
                m_pile.add(facesOfPolygon(*context().session.canvas(), face));
        }
    }

private:
    FacePile m_pile;
};

/// Takes the polygons that show inside an outline on the screen, or with Through all that reach into it.
class OutlineGesture : public MarkingGesture {
public:
    OutlineGesture(const ToolContext& context, const Pointer& pointer, bool isBox)
        : MarkingGesture(context), m_pile(context, pointer), m_start(pointer), m_isBox(isBox)
    {
    }

    void drag(const Pointer& pointer) override
    {
        if (m_isBox)
            m_outline = QRectF(m_start.pixel, pointer.pixel);
        else if (m_outline.isEmpty() || (m_outline.back() - pointer.pixel).manhattanLength() > 3)
            m_outline << pointer.pixel;
    }

    void commit() override
    {
        context().surface.pick(m_start.ray());
        m_pile.add(context().state().paintsThrough ? facesThatOverlap() : facesInSight());
        m_pile.commit();
    }

    void addOverlay(const Lens& lens, std::vector<LineVertex>& lines) const override
    {
        for (qsizetype corner = 0; corner < m_outline.size(); ++corner)
            addThickLine(lens, lens.placeAt(m_outline[corner]),
                         lens.placeAt(m_outline[(corner + 1) % m_outline.size()]), Vec4(1), lines);
    }

private:
    bool holds(const QPointF& pixel) const { return m_outline.containsPoint(pixel, Qt::WindingFill); }

    std::vector<Index> facesThatOverlap() const
    {
        const QRectF box = m_outline.boundingRect();
        return context().session.canvas()->facesWhere([&](Index face) {
            QPolygonF seen;
            for (int corner = 0; corner < 3; ++corner) {
                const std::optional<QPointF> pixel = m_start.lens.pixelOf(context().surface.corners(face)[corner]);
                if (!pixel)
                    return false;
                seen << *pixel;
            }
            return box.intersects(seen.boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5)) &&
                   (holds(seen.front()) || m_outline.intersects(seen));
        });
    }

    /// Rays find the large faces, whose middles may be hidden or outside. The middles find those that lie between rays.
    std::vector<Index> facesInSight() const
    {
        constexpr int raySpacing = 3;
        ShownSurface& surface = context().surface;
        const Lens& lens = m_start.lens;
        const QRect box = m_outline.boundingRect().toRect();
        std::vector<Index> faces = context().session.canvas()->facesWhere([&](Index face) {
            const std::optional<QPointF> pixel = lens.pixelOf(surface.corners(face) * Vec3(1.0F / 3));
            return pixel && box.contains(pixel->toPoint()) && holds(*pixel) && surface.isInSight(face, lens);
        });
        for (int y = box.top(); y <= box.bottom(); y += raySpacing) {
            for (int x = box.left(); x <= box.right(); x += raySpacing) {
                const QPointF pixel(x + 0.5, y + 0.5);
                if (const std::optional<Spot> spot = holds(pixel) ? surface.cast(lens.rayAt(pixel)) : std::nullopt)
                    faces.push_back(spot->face);
            }
        }
        return faces;
    }

    FacePile m_pile;
    Pointer m_start;
    bool m_isBox;
    QPolygonF m_outline;
};

} // namespace

std::unique_ptr<Gesture> FaceTool::press(const Pointer& pointer)
{
    if (m_context.session.bake() == nullptr)
        return nullptr;
    if (m_shape >= Shape::Box)
        return std::make_unique<OutlineGesture>(m_context, pointer, m_shape == Shape::Box);
    if (!m_context.surface.pick(pointer.ray()))
        return nullptr;
    if (m_shape == Shape::Click)
        return std::make_unique<ClickGesture>(m_context, pointer);
    return std::make_unique<FaceBrushGesture>(m_context, pointer);
}

QString FaceTool::hover(const Pointer* pointer)
{
    const std::optional<Spot> spot =
        pointer != nullptr && m_shape == Shape::Click ? m_context.surface.pick(pointer->ray()) : std::nullopt;
    if (!spot) {
        m_context.marks.showHover({});
        return {};
    }
    const Canvas& canvas = *m_context.session.canvas();
    if (!m_context.marks.isHovered(spot->face))
        m_context.marks.showHover(facesInScope(canvas, spot->face, m_context.state().scope));
    const Rig& rig = m_context.session.project().rig;
    const Part* part =
        m_context.state().workspace == Workspace::Parts ? rig.find(labelAt(rig.faceParts, spot->face)) : nullptr;
    return part != nullptr ? part->name : QString();
}

void FaceTool::addOverlay(const Lens& lens, const Pointer* pointer, std::vector<LineVertex>& lines)
{
    addPivotMark(m_context, lens, lines);
    addMirrorPlane(m_context, lines);
    if (m_shape == Shape::Brush)
        addBrushRing(m_context, pointer, lines);
}

} // namespace boneless
