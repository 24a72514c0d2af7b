#include "app/editor/paint/face_tool.h"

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
    void dab(const Footprint& footprint, float /*pressure*/) override { m_pile.add(footprint.faces()); }

private:
    FacePile m_pile;
};

/// Takes the faces whose middle is inside an outline on the screen.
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
        ShownSurface& surface = context().surface;
        const Lens& lens = m_start.lens;
        const QRectF box = m_outline.boundingRect();
        surface.pick(m_start.ray());
        std::vector<Index> faces;
        for (Index face = 0; face < context().session.canvas()->faces().size(); ++face) {
            const std::optional<QPointF> pixel = lens.pixelOf(surface.corners(face) * Vec3(1.0F / 3));
            if (pixel && box.contains(*pixel) && (m_isBox || m_outline.containsPoint(*pixel, Qt::WindingFill)))
                faces.push_back(face);
        }
        std::erase_if(faces, [&](Index face) {
            return !context().state().paintsThrough && !surface.isInSight(face, lens.eye());
        });
        m_pile.add(faces);
        m_pile.commit();
    }

    void addOverlay(const Lens& lens, std::vector<LineVertex>& lines) const override
    {
        for (qsizetype corner = 0; corner < m_outline.size(); ++corner)
            addThickLine(lens, lens.placeAt(m_outline[corner]),
                         lens.placeAt(m_outline[(corner + 1) % m_outline.size()]), Vec4(1), lines);
    }

private:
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

void FaceTool::addOverlay(const Lens& /*lens*/, const Pointer* pointer, std::vector<LineVertex>& lines)
{
    addMirrorPlane(m_context, lines);
    if (m_shape == Shape::Brush)
        addBrushRing(m_context, pointer, lines);
}

} // namespace boneless
