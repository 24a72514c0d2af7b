#include "app/editor/paint/weight_tool.h"

namespace boneless {
namespace {

Brush brushFor(Brush brush, const Pointer& pointer)
{
    if (pointer.holds(Qt::ShiftModifier))
        brush.mode = BrushMode::Smooth;
    else if (pointer.holds(Qt::ControlModifier))
        brush.mode = brush.mode == BrushMode::Erase ? BrushMode::Add : BrushMode::Erase;
    return brush;
}

/// Of the selected part's weights or phases.
std::optional<float> valueUnder(const ToolContext& context, const Pointer* pointer)
{
    const std::optional<Spot> spot = pointer != nullptr ? context.surface.pick(pointer->ray()) : std::nullopt;
    if (!spot)
        return std::nullopt;
    const Part* part = context.session.part();
    if (part == nullptr)
        return 0;
    const Labels& labels = context.session.project().rig.faceParts;
    const bool isOnFaces = labelAt(labels, spot->face) == part->id;
    const Mask& mask = context.state().target == MaskTarget::Weights ? part->weights : part->phases;
    if (!mask)
        return isOnFaces && context.state().target == MaskTarget::Weights ? 1 : 0;
    if (!isOnFaces && labels && std::ranges::find(*labels, part->id) != labels->end())
        return 0;
    return shareOf(valueAt(*mask, context.session.canvas()->faces()[spot->face], spot->weights));
}

QString readoutUnder(const ToolContext& context, const Pointer* pointer)
{
    const std::optional<float> value = valueUnder(context, pointer);
    return value ? QString::number(*value, 'f', 2) : QString();
}

class SampleGesture : public Gesture {
public:
    SampleGesture(const ToolContext& context, std::function<void()> onSampled)
        : m_context(context), m_onSampled(std::move(onSampled))
    {
    }

    void drag(const Pointer& pointer) override { m_value = valueUnder(m_context, &pointer).value_or(m_value); }

    void commit() override
    {
        m_context.session.set([this](PaintState& state) {
            state.brush.mode = BrushMode::Set;
            state.brush.value = m_value;
        });
        m_onSampled();
    }

private:
    ToolContext m_context;
    std::function<void()> m_onSampled;
    float m_value = 0;
};

class StrokeGesture : public DabGesture {
public:
    StrokeGesture(const ToolContext& context, const Pointer& pointer)
        : DabGesture(context, Footprint::Wanted::Points),
          m_stroke(*context.session.canvas(), context.session.mask(), brushFor(context.state().brush, pointer))
    {
    }

    void commit() override
    {
        if (m_stroke.values() != context().session.mask())
            context().session.setMask(Tr::tr("Paint Stroke"), m_stroke.values());
    }

protected:
    void dab(const Footprint& footprint, float pressure) override
    {
        std::vector<Footprint::Touch> touches = footprint.touches();
        if (!context().state().hiddenParts.empty())
            std::erase_if(touches, [this](const Footprint::Touch& touch) {
                return !context().surface.canBePainted(touch.point);
            });
        m_stroke.dab(touches, pressure);
        context().marks.showValues(touches, m_stroke.values());
    }

private:
    Stroke m_stroke;
};

/// Runs between two spots on the surface. Off the model, it runs in the plane of the screen.
class GradientGesture : public MarkingGesture {
public:
    GradientGesture(const ToolContext& context, const Pointer& pointer, bool isRadial)
        : MarkingGesture(context),
          m_canvas(*context.session.canvas()),
          m_isRadial(isRadial),
          m_depth(pointer.ray().direction)
    {
        const std::optional<Spot> spot = context.surface.pick(pointer.ray());
        m_beganOnModel = spot.has_value();
        const Vec3 origin = pointer.ray().origin;
        m_from = spot ? context.surface.placeOf(*spot)
                      : origin + m_depth * glm::dot(m_canvas.bounds().centre() - origin, m_depth);
        m_fromAtRest = spot ? atRest(*spot) : m_from;
        if (pointer.holds(Qt::ShiftModifier))
            m_beneath = context.session.mask();
    }

    void drag(const Pointer& pointer) override
    {
        const Ray ray = pointer.ray();
        m_to = ray.origin + ray.direction * (glm::dot(m_from - ray.origin, m_depth) / glm::dot(ray.direction, m_depth));
        // An earlier mask may have bent the model, so each end goes back to the bind pose by itself.
        Vec3 toAtRest = m_to + m_fromAtRest - m_from;
        if (const std::optional<Spot> spot = context().surface.pick(ray); spot && m_beganOnModel) {
            m_to = context().surface.placeOf(*spot);
            toAtRest = atRest(*spot);
        }
        if (glm::distance(m_fromAtRest, toAtRest) < 3 * pointer.lens.pixelSize(m_from))
            return;
        m_values = m_isRadial ? radialGradient(m_canvas, m_fromAtRest, glm::distance(m_fromAtRest, toAtRest))
                              : linearGradient(m_canvas, m_fromAtRest, toAtRest);
        for (std::size_t point = 0; point < m_beneath.size(); ++point)
            m_values[point] = std::max(m_values[point], m_beneath[point]);
        context().marks.showMask(m_values);
    }

    void commit() override
    {
        const int axis = context().state().mirrorAxis;
        if (!m_values.empty())
            context().session.setMask(Tr::tr("Gradient"),
                                      axis < 0 ? m_values : Mirror(m_canvas, axis).symmetrised(m_values));
    }

    void addOverlay(const Lens& lens, std::vector<LineVertex>& lines) const override
    {
        addThickLine(lens, m_from, m_to, Vec4(1), lines);
        if (m_isRadial)
            addThickPath(lens, circleOf(m_from, m_depth, glm::distance(m_from, m_to)), Vec4(1), lines);
    }

private:
    Vec3 atRest(const Spot& spot) const
    {
        return cornersOf(m_canvas.points(), m_canvas.faces()[spot.face]) * spot.weights;
    }

    const Canvas& m_canvas;
    bool m_isRadial;
    bool m_beganOnModel = false;
    Vec3 m_depth;
    Vec3 m_from{0};
    Vec3 m_to{0};
    Vec3 m_fromAtRest{0};
    MaskValues m_beneath;
    MaskValues m_values;
};

} // namespace

std::unique_ptr<Gesture> WeightTool::press(const Pointer& pointer)
{
    if (m_context.session.bake() == nullptr)
        return nullptr;
    if (m_shape != Shape::Brush)
        return std::make_unique<GradientGesture>(m_context, pointer, m_shape == Shape::Radial);
    return m_context.surface.pick(pointer.ray()) ? std::make_unique<StrokeGesture>(m_context, pointer) : nullptr;
}

QString WeightTool::hover(const Pointer* pointer)
{
    return readoutUnder(m_context, pointer);
}

std::unique_ptr<Gesture> SampleTool::press(const Pointer& pointer)
{
    return valueUnder(m_context, &pointer) ? std::make_unique<SampleGesture>(m_context, m_onSampled) : nullptr;
}

QString SampleTool::hover(const Pointer* pointer)
{
    return readoutUnder(m_context, pointer);
}

void WeightTool::addOverlay(const Lens& /*lens*/, const Pointer* pointer, std::vector<LineVertex>& lines)
{
    addMirrorPlane(m_context, lines);
    if (m_shape == Shape::Brush)
        addBrushRing(m_context, pointer, lines);
}

} // namespace boneless
