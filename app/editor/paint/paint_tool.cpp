#include "app/editor/paint/paint_tool.h"

#include <QLineF>

namespace boneless {
namespace {

float radiusAt(const ToolContext& context, const Lens& lens, const Spot& spot)
{
    return static_cast<float>(context.state().radiusPixels) * lens.pixelSize(context.surface.placeOf(spot));
}

std::optional<Spot> mirrored(const ToolContext& context, const Spot& spot)
{
    const int axis = context.state().mirrorAxis;
    return axis < 0 ? std::nullopt : Mirror(*context.session.canvas(), axis).of(spot);
}

void addRing(const ToolContext& context, const Lens& lens, const Spot& spot, float radius, const Vec4& color,
             std::vector<LineVertex>& lines)
{
    const Vec3 centre = context.surface.placeOf(spot);
    const Vec3 normal = normalizedOr(areaNormal(context.surface.corners(spot.face)), Vec3(0, 1, 0));
    addThickPath(lens, circleOf(centre, normal, radius), color, lines);
    lines.insert(lines.end(), {{centre, color}, {centre + normal * (0.4F * radius), color}});
}

} // namespace

DabGesture::DabGesture(const ToolContext& context, Footprint::Wanted wanted)
    : MarkingGesture(context),
      m_footprint(*context.session.canvas(), wanted),
      m_mirrors(wanted == Footprint::Wanted::Points)
{
}

void DabGesture::drag(const Pointer& pointer)
{
    const QLineF way(m_lastDab.value_or(pointer.pixel), pointer.pixel);
    const double spacing = std::max(2.0, context().state().radiusPixels / 5.0);
    const int dabs = m_lastDab ? static_cast<int>(way.length() / spacing) : 1;
    Pointer step = pointer;
    for (int count = 1; count <= dabs; ++count) {
        m_lastDab = step.pixel = way.pointAt(static_cast<double>(count) / dabs);
        dabAt(step);
    }
}

void DabGesture::dabAt(const Pointer& pointer)
{
    const std::optional<Spot> spot = context().surface.pick(pointer.ray());
    if (!spot)
        return;
    const float radius = radiusAt(context(), pointer.lens, *spot);
    const auto dabOn = [&](const Spot& centre, const Vec3& direction) {
        if (context().state().paintsThrough)
            m_footprint.pierce(context().surface.points(), {context().surface.placeOf(centre), direction}, radius);
        else
            m_footprint.spread(centre, radius);
        dab(m_footprint, pointer.pressure);
    };
    dabOn(*spot, pointer.ray().direction);
    if (const std::optional<Spot> other = m_mirrors ? mirrored(context(), *spot) : std::nullopt)
        dabOn(*other, glm::reflect(pointer.ray().direction, Mat3(1)[context().state().mirrorAxis]));
}

void addBrushRing(const ToolContext& context, const Pointer* pointer, std::vector<LineVertex>& lines)
{
    const std::optional<Spot> spot = pointer != nullptr ? context.surface.pick(pointer->ray()) : std::nullopt;
    if (!spot)
        return;
    const float radius = radiusAt(context, pointer->lens, *spot);
    addRing(context, pointer->lens, *spot, radius, Vec4(1), lines);
    if (const std::optional<Spot> other = mirrored(context, *spot))
        addRing(context, pointer->lens, *other, radius, Vec4(1, 1, 1, 0.25), lines);
}

void addMirrorPlane(const ToolContext& context, std::vector<LineVertex>& lines)
{
    const int axis = context.state().mirrorAxis;
    if (axis < 0 || context.session.canvas() == nullptr)
        return;
    const Bounds& bounds = context.session.canvas()->bounds();
    const Vec3 reach = (bounds.max - bounds.min) * 0.55F;
    Vec3 first = reach * Mat3(1)[(axis + 1) % 3];
    Vec3 second = reach * Mat3(1)[(axis + 2) % 3];
    const Vec4 color = axisColors[axis] * Vec4(1, 1, 1, 0.7);
    for (int side = 0; side < 4; ++side, first = std::exchange(second, -first))
        lines.insert(lines.end(),
                     {{bounds.centre() + first + second, color}, {bounds.centre() + first - second, color}});
}

} // namespace boneless
