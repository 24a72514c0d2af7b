#include "app/editor/paint/tool_options.h"

#include "app/editor/paint/falloff_button.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

namespace boneless {
namespace {

constexpr Range<int> brushPixels{2, 600};

std::function<bool(ToolKind)> among(std::initializer_list<ToolKind> kinds)
{
    return [list = std::vector(kinds)](ToolKind kind) { return std::ranges::count(list, kind) > 0; };
}

} // namespace

ToolOptions::ToolOptions(PaintSession& session, const ToolBox& tools, QMenu& menu) : m_session(session), m_tools(tools)
{
    const auto addEnum = [&]<typename Enum>(const char* id, const QString& tip, const QStringList& labels,
                                            const Applies& applies, Enum PaintState::* member) {
        addChoice(
            id, tip, labels, applies, [this, member] { return static_cast<int>(m_session.state().*member); },
            [member](PaintState& state, int index) { state.*member = static_cast<Enum>(index); });
    };
    addEnum("scope", tr("How much one click takes."),
            {tr("Face"), tr("Island"), tr("Object"), tr("Material"), tr("UV island")}, among({ToolKind::Pick}),
            &PaintState::scope);
    addEnum("maskTarget", tr("Weight is how far the surface follows the part. Phase is how late."),
            {tr("Weight"), tr("Phase")},
            among({ToolKind::WeightBrush, ToolKind::Linear, ToolKind::Radial, ToolKind::Sample}), &PaintState::target);
    addEnum("snap", tr("Where a click on the model puts the pivot. An edge also gives the axis, as a hinge does."),
            {tr("Snap to surface"), tr("Snap to vertex"), tr("Snap to edge"), tr("Snap inside")},
            among({ToolKind::Pivot}), &PaintState::snap);
    addBrushControls();

    auto* through = new QCheckBox(tr("Through"));
    connect(through, &QCheckBox::clicked, this, [this](bool on) { m_session.set(&PaintState::paintsThrough, on); });
    addControl("through", tr("Also reach what lies behind the surface (Alt+Z)."), through,
               among({ToolKind::FaceBrush, ToolKind::Box, ToolKind::Lasso, ToolKind::WeightBrush}),
               [this, through] { through->setChecked(m_session.state().paintsThrough); });
    addChoice(
        "mirror", tr("Paint both sides of the model's middle (X)."),
        {tr("No mirror"), tr("Mirror X"), tr("Mirror Y"), tr("Mirror Z")},
        [](ToolKind kind) { return kind < ToolKind::Sample; }, [this] { return m_session.state().mirrorAxis + 1; },
        [](PaintState& state, int index) { state.mirrorAxis = index - 1; });

    addKeys(menu);
    connect(&session, &PaintSession::changed, this, &ToolOptions::refresh);
    connect(&tools, &ToolBox::toolChanged, this, &ToolOptions::refresh);
    refresh();
}

void ToolOptions::addBrushControls()
{
    addChoice(
        "brushMode", tr("What a stroke does."), {tr("Add"), tr("Erase"), tr("Set"), tr("Smooth")},
        among({ToolKind::WeightBrush}), [this] { return static_cast<int>(m_session.state().brush.mode); },
        [](PaintState& state, int index) { state.brush.mode = static_cast<BrushMode>(index); });
    addShare(
        "brushValue", tr("to "), tr("The value that the brush sets."),
        [this](ToolKind kind) {
            return kind == ToolKind::WeightBrush && m_session.state().brush.mode == BrushMode::Set;
        },
        &Brush::value);
    auto* radius = new QSpinBox;
    radius->setRange(brushPixels.least, brushPixels.most);
    radius->setSuffix(tr(" px"));
    connect(radius, &QSpinBox::valueChanged, this,
            [this](int pixels) { m_session.set(&PaintState::radiusPixels, pixels); });
    addControl("brushRadius", tr("The brush's radius ([ and ])."), radius,
               among({ToolKind::FaceBrush, ToolKind::WeightBrush}),
               [this, radius] { radius->setValue(m_session.state().radiusPixels); });
    addShare("brushStrength", tr("Strength "), tr("How much one stroke changes. A tablet's pressure scales it."),
             among({ToolKind::WeightBrush}), &Brush::strength);
    addShare("brushFalloff", tr("Soft "), tr("How much of the radius fades out."), among({ToolKind::WeightBrush}),
             &Brush::falloff);
    addControl("falloffCurve", tr("The curve by which the brush fades."), new FalloffButton(m_session),
               among({ToolKind::WeightBrush}), [] {});
}

void ToolOptions::addControl(const char* id, const QString& tip, QWidget* control, const Applies& applies,
                             const std::function<void()>& show)
{
    control->setObjectName(id);
    control->setToolTip(tip);
    m_refreshers.emplace_back([=, this, slot = addWidget(control)] {
        const QSignalBlocker blocker(control);
        slot->setVisible(applies(m_tools.current()));
        show();
    });
}

void ToolOptions::addChoice(const char* id, const QString& tip, const QStringList& labels, const Applies& applies,
                            const std::function<int()>& read, const std::function<void(PaintState&, int)>& write)
{
    auto* box = new QComboBox;
    box->addItems(labels);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QComboBox::activated, this,
            [this, write](int index) { m_session.set([&](PaintState& state) { write(state, index); }); });
    addControl(id, tip, box, applies, [=] { box->setCurrentIndex(read()); });
}

void ToolOptions::addShare(const char* id, const QString& prefix, const QString& tip, const Applies& applies,
                           float Brush::* member)
{
    auto* box = new QSpinBox;
    box->setRange(0, 100);
    box->setSingleStep(5);
    box->setPrefix(prefix);
    box->setSuffix("%");
    connect(box, &QSpinBox::valueChanged, this, [this, member](int percent) {
        m_session.set([&](PaintState& state) { state.brush.*member = static_cast<float>(percent) / 100; });
    });
    addControl(id, tip, box, applies, [=, this] { box->setValue(qRound(100 * (m_session.state().brush.*member))); });
}

void ToolOptions::addKeys(QMenu& menu)
{
    const auto add = [&](const char* id, const QString& text, const QKeySequence& keys,
                         const std::function<void(PaintState&)>& change) {
        QAction* action = menu.addAction(text, keys, this, [this, change] { m_session.set(change); });
        action->setObjectName(id);
        m_refreshers.emplace_back([this, action] { action->setEnabled(m_session.state().paints()); });
    };
    menu.addSeparator();
    add("smallerBrush", tr("Smaller Brush"), Qt::Key_BracketLeft,
        [](PaintState& state) { state.radiusPixels = std::max(brushPixels.least, state.radiusPixels * 5 / 6); });
    add("largerBrush", tr("Larger Brush"), Qt::Key_BracketRight,
        [](PaintState& state) { state.radiusPixels = std::min(brushPixels.most, state.radiusPixels * 6 / 5 + 1); });
    add("weakerBrush", tr("Weaker Brush"), Qt::Key_BraceLeft,
        [](PaintState& state) { state.brush.strength = std::max(0.05F, state.brush.strength - 0.1F); });
    add("strongerBrush", tr("Stronger Brush"), Qt::Key_BraceRight,
        [](PaintState& state) { state.brush.strength = std::min(1.0F, state.brush.strength + 0.1F); });
    add("toggleThrough", tr("Paint Through"), Qt::ALT | Qt::Key_Z,
        [](PaintState& state) { state.paintsThrough = !state.paintsThrough; });
    add("toggleMirror", tr("Mirror X"), Qt::Key_X,
        [](PaintState& state) { state.mirrorAxis = state.mirrorAxis < 0 ? 0 : -1; });
}

void ToolOptions::refresh()
{
    setHidden(!m_session.state().paints());
    for (const std::function<void()>& refresher : m_refreshers)
        refresher();
}

} // namespace boneless
