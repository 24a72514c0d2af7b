#include "app/editor/paint/pivot_tool.h"

#include "core/parts/rig_edits.h"
#include "core/parts/snapping.h"

#include <QLineF>

namespace boneless {
namespace {

/// The three arrows, then the three rings.
constexpr int handleCount = 6;
const Vec4 axisYellow(1, 0.85, 0.2, 1);

std::vector<Vec3> pathOfHandle(const Lens& lens, const Vec3& pivot, int handle)
{
    const float pixel = lens.pixelSize(pivot);
    const Vec3 axis = Mat3(1)[handle % 3];
    if (handle >= 3)
        return circleOf(pivot, axis, PivotTool::ringRadius * pixel);
    const Vec3 tip = pivot + axis * (PivotTool::arrowLength * pixel);
    const Vec3 neck = tip - axis * (14 * pixel);
    const Vec3 side = normalizedOr(glm::cross(axis, pivot - lens.eye()), Vec3(0)) * (5 * pixel);
    return {pivot + axis * (14 * pixel), tip, neck + side, neck - side, tip};
}

std::optional<int> handleAt(const Pointer& pointer, const Vec3& pivot)
{
    std::optional<int> nearest;
    double least = 7;
    for (int handle = 0; handle < handleCount; ++handle) {
        const std::vector<Vec3> path = pathOfHandle(pointer.lens, pivot, handle);
        for (std::size_t corner = 1; corner < path.size(); ++corner) {
            const QPointF from = pointer.lens.pixelOf(path[corner - 1]).value_or(QPointF());
            const QPointF way = pointer.lens.pixelOf(path[corner]).value_or(QPointF()) - from;
            const double along = std::clamp(
                QPointF::dotProduct(pointer.pixel - from, way) / (QPointF::dotProduct(way, way) + 1e-9), 0.0, 1.0);
            // Where a ring crosses an arrow, the arrow wins.
            if (const double gap = QLineF(from + way * along, pointer.pixel).length() + (handle < 3 ? 0 : 2);
                gap < least) {
                least = gap;
                nearest = handle;
            }
        }
    }
    return nearest;
}

Hinge hingeOf(const Part& part, std::size_t motion)
{
    return {part.pivot, motion < part.motions.size() ? glm::normalize(part.motions[motion].axis) : Vec3(0, 0, 1)};
}

void addGizmo(const Lens& lens, const Hinge& hinge, std::optional<int> lit, std::vector<LineVertex>& lines)
{
    for (int handle = handleCount - 1; handle >= 0; --handle)
        addThickPath(lens, pathOfHandle(lens, hinge.pivot, handle),
                     handle == lit ? Vec4(1) : Vec4(Vec3(axisColors[handle % 3]), handle < 3 ? 1 : 0.35), lines);
    const Vec3 arm = hinge.axis * (130 * lens.pixelSize(hinge.pivot));

    lines.insert(lines.end(), {{hinge.pivot - arm, axisYellow}, {hinge.pivot + arm, axisYellow}});
    addThickLine(lens, hinge.pivot + 0.75F * arm, hinge.pivot + arm, axisYellow, lines);
    addThickPath(lens, circleOf(hinge.pivot + arm, hinge.axis, glm::length(arm) / 20), axisYellow, lines);
}

/// A small cross, and the axis of the selected motion as that piece has it.
void addPiece(const Lens& lens, const CarriedPivot& carried, const Vec3& axis, std::vector<LineVertex>& lines)
{
    const Vec3 place = carried.carry * Vec4(carried.piece.pivot, 1);
    const float pixel = lens.pixelSize(place);
    for (int arm = 0; arm < 3; ++arm)
        lines.insert(lines.end(), {{place - Mat3(3 * pixel)[arm], Vec4(1)}, {place + Mat3(3 * pixel)[arm], Vec4(1)}});
    lines.insert(lines.end(), {{place, axisYellow},
                               {place + Mat3(carried.carry) * (carried.piece.turn * axis) * (22 * pixel), axisYellow}});
}

/// The gizmo works in the bind pose, and is drawn where the part's surroundings have taken it.
Pointer inBindPose(Pointer pointer, const Mat4& carry)
{
    pointer.lens = pointer.lens.within(carry);
    return pointer;
}

void addCarried(const Lens& lens, const Mat4& carry, std::vector<LineVertex>& lines,
                const std::function<void(const Lens&)>& add)
{
    const std::size_t first = lines.size();
    add(lens.within(carry));
    for (LineVertex& vertex : std::span(lines).subspan(first))
        vertex.position = carry * Vec4(vertex.position, 1);
}

/// The viewport plays the dragged hinge from its table of values; the project changes only at the end.
class HingeGesture : public Gesture {
public:
    HingeGesture(const ToolContext& context, const Pointer& pointer, std::optional<int> handle, const Mat4& carry)
        : m_context(context),
          m_carry(carry),
          m_start(hingeOf(*context.session.part(), context.state().motion)),
          m_hinge(m_start),
          m_handle(handle),
          m_last(readingOf(pointer))
    {
    }
    ~HingeGesture() override
    {
        if (!m_isCommitted)
            show(m_start);
    }

    void drag(const Pointer& pointer) override
    {
        if (!m_handle) {
            snapTo(pointer);
        } else {
            const float reading = readingOf(pointer);
            const float change = reading - std::exchange(m_last, reading);
            m_travel += (*m_handle < 3 ? change : std::remainder(change, 360.0F)) *
                        (pointer.holds(Qt::ShiftModifier) ? 0.1F : 1);
            const Vec3 axis = Mat3(1)[*m_handle % 3];
            const float degrees = pointer.holds(Qt::ControlModifier) ? 15 * std::round(m_travel / 15) : m_travel;
            if (*m_handle < 3)
                m_hinge.pivot = m_start.pivot + axis * m_travel;
            else
                m_hinge.axis =
                    glm::round(glm::angleAxis(glm::radians(degrees), axis) * m_start.axis * 1e5F) / 1e5F + 0.0F;
        }
        show(m_hinge);
    }

    void commit() override
    {
        m_isCommitted = true;
        m_context.session.edit(Tr::tr("Place Pivot"), [&](Project& project, const Canvas& canvas) {
            apply(m_hinge, project.rig);
            Part* part = project.rig.find(m_context.state().part);
            if (Motion* motion = selectedMotionOf(part); motion != nullptr && takesNewEdge())
                swingOutward(project.rig, canvas, *part, *motion);
        });
    }

    void addOverlay(const Lens& lens, std::vector<LineVertex>& lines) const override
    {
        addCarried(lens, m_carry, lines, [&](const Lens& moved) { addGizmo(moved, m_hinge, m_handle, lines); });
    }

private:
    /// An edge that runs along the old axis keeps the direction that the artist has already chosen.
    bool takesNewEdge() const { return !m_handle && std::abs(glm::dot(m_hinge.axis, m_start.axis)) < 0.7F; }

    /// Metres along the arrow, or degrees round the ring.
    float readingOf(const Pointer& shown) const
    {
        const Pointer pointer = inBindPose(shown, m_carry);
        const Vec3 axis = Mat3(1)[m_handle.value_or(0) % 3];
        const Ray ray = pointer.ray();
        if (m_handle.value_or(0) < 3) {
            const Vec3 across = axis - ray.direction * glm::dot(axis, ray.direction);
            return glm::dot(ray.origin - m_start.pivot, across) / std::max(glm::dot(across, across), 1e-3F);
        }
        const double angle = QLineF(pointer.lens.pixelOf(m_start.pivot).value_or(QPointF()), pointer.pixel).angle();
        return static_cast<float>(glm::dot(axis, ray.origin - m_start.pivot) >= 0 ? angle : -angle);
    }

    void snapTo(const Pointer& pointer)
    {
        if (const std::optional<Spot> spot = m_context.surface.pick(pointer.ray()))
            m_hinge = snapped(*m_context.session.canvas(), *spot, m_context.state().snap, m_start);
    }

    Motion* selectedMotionOf(Part* part) const
    {
        const std::size_t index = m_context.state().motion;
        return part != nullptr && index < part->motions.size() ? &part->motions[index] : nullptr;
    }

    void apply(const Hinge& hinge, Rig& rig) const
    {
        Part* part = rig.find(m_context.state().part);
        if (part == nullptr)
            return;
        part->pivot = hinge.pivot;
        if (Motion* motion = selectedMotionOf(part); motion != nullptr && hinge.axis != m_start.axis)
            motion->axis = hinge.axis;
    }

    void show(const Hinge& hinge) const
    {
        if (const Bake* bake = m_context.session.bake()) {
            Rig rig = bake->manifest.paint.rig;
            apply(hinge, rig);
            m_context.session.viewport().showRig(rig);
        }
    }

    ToolContext m_context;
    Mat4 m_carry;
    Hinge m_start;
    Hinge m_hinge;
    /// Nothing while snapping to the model.
    std::optional<int> m_handle;
    float m_last;
    float m_travel = 0;
    bool m_isCommitted = false;
};

} // namespace

void addPivotMark(const ToolContext& context, const Lens& lens, std::vector<LineVertex>& lines)
{
    const Part* part = context.session.part();
    if (part == nullptr || context.session.bake() == nullptr || context.session.viewport().isInGesture())
        return;
    const Vec3 place = context.surface.pivotsOf(*part).front().carry * Vec4(part->pivot, 1);
    addThickPath(lens, circleOf(place, normalizedOr(lens.eye() - place, Vec3(0, 0, 1)), 5 * lens.pixelSize(place)),
                 axisYellow, lines);
}

std::unique_ptr<Gesture> PivotTool::press(const Pointer& pointer)
{
    const Part* part = m_context.session.part();
    if (part == nullptr || m_context.session.bake() == nullptr)
        return nullptr;
    const Mat4 carry = m_context.surface.pivotsOf(*part).front().carry;
    const std::optional<int> handle = handleAt(inBindPose(pointer, carry), part->pivot);
    return handle || m_context.surface.pick(pointer.ray())
               ? std::make_unique<HingeGesture>(m_context, pointer, handle, carry)
               : nullptr;
}

void PivotTool::addOverlay(const Lens& lens, const Pointer* pointer, std::vector<LineVertex>& lines)
{
    constexpr std::size_t mostPieces = 2000;
    const Part* part = m_context.session.part();
    if (part == nullptr || m_context.session.bake() == nullptr || m_context.session.viewport().isInGesture())
        return;
    const Mat4 carry = m_context.surface.pivotsOf(*part).front().carry;
    const Hinge hinge = hingeOf(*part, m_context.state().motion);
    const std::optional<int> lit =
        pointer != nullptr ? handleAt(inBindPose(*pointer, carry), part->pivot) : std::nullopt;
    addCarried(lens, carry, lines, [&](const Lens& moved) { addGizmo(moved, hinge, lit, lines); });

    const std::span<const CarriedPivot> pieces = std::span(m_context.surface.pivotsOf(*part)).subspan(1);
    for (const CarriedPivot& piece : pieces.first(std::min(pieces.size(), mostPieces)))
        addPiece(lens, piece, hinge.axis, lines);
    if (const std::optional<Spot> spot =
            pointer != nullptr && !lit ? m_context.surface.pick(pointer->ray()) : std::nullopt) {
        const Canvas& canvas = *m_context.session.canvas();
        const Hinge offered = snapped(canvas, *spot, m_context.state().snap, hinge);
        const Mat4 toPose = m_context.surface.carryOf(spot->face);
        const Vec3 place = toPose * Vec4(offered.pivot, 1);
        addThickPath(lens, circleOf(place, pointer->ray().direction, 5 * lens.pixelSize(place)), Vec4(1), lines);
        const Vec3 arm =
            Mat3(toPose) * offered.axis * (m_context.state().snap == Snap::Hinge ? 60 * lens.pixelSize(place) : 0);
        addThickLine(lens, place - arm, place + arm, Vec4(1), lines);
    }
}

} // namespace boneless
