#include "app/editor/paint/tool_box.h"

#include "app/editor/paint/face_tool.h"
#include "app/editor/paint/pivot_tool.h"
#include "app/editor/paint/socket_tool.h"
#include "app/editor/paint/weight_tool.h"
#include "app/editor/widgets/theme.h"

#include <QActionGroup>
#include <QMenu>

namespace boneless {

ToolBox::ToolBox(const ToolContext& context, QMenu& menu, const std::function<void(const Vec3&)>& onSocketPick)
    : m_session(context.session),
      m_actions(new QActionGroup(this)),
      m_socketTool(std::make_unique<SocketTool>(context, onSocketPick))
{
    setOrientation(Qt::Vertical);
    setIconSize({24, 24});
    const auto faces = [&](FaceTool::Shape shape) { return std::make_unique<FaceTool>(context, shape); };
    const auto weights = [&](WeightTool::Shape shape) { return std::make_unique<WeightTool>(context, shape); };
    add(menu, "pickTool", tr("Pick"), Qt::Key_W, tr("Click to add · Ctrl+click to remove"),
        faces(FaceTool::Shape::Click));
    add(menu, "faceBrushTool", tr("Faces"), Qt::Key_C, tr("Drag over faces to add them · Ctrl removes · [ ] size"),
        faces(FaceTool::Shape::Brush));
    add(menu, "boxTool", tr("Box"), Qt::Key_B, tr("Drag a box to add faces · Ctrl removes"),
        faces(FaceTool::Shape::Box));
    add(menu, "lassoTool", tr("Lasso"), Qt::SHIFT | Qt::Key_B, tr("Draw round faces to add them · Ctrl removes"),
        faces(FaceTool::Shape::Lasso));
    addSeparator();
    add(menu, "weightTool", tr("Brush"), Qt::Key_D,
        tr("Drag to paint · Ctrl erases · Shift smooths · [ ] size · { } strength"), weights(WeightTool::Shape::Brush));
    add(menu, "linearTool", tr("Linear"), Qt::SHIFT | Qt::Key_D, tr("Drag from none to full · Shift adds to the mask"),
        weights(WeightTool::Shape::Linear));
    add(menu, "radialTool", tr("Radial"), Qt::CTRL | Qt::Key_D,
        tr("Drag from the centre outward · Shift adds to the mask"), weights(WeightTool::Shape::Radial));
    add(menu, "sampleTool", tr("Eyedropper"), Qt::SHIFT | Qt::Key_X,
        tr("Click to give the brush the value under the pointer"),
        std::make_unique<SampleTool>(context, [this] { choose(ToolKind::WeightBrush); }));
    addSeparator();
    add(menu, "pivotTool", tr("Pivot"), Qt::Key_G,
        tr("Click the model to snap · Arrows move · Rings turn the axis · Ctrl steps · Shift slows"),
        std::make_unique<PivotTool>(context));
    m_actions->actions().front()->setChecked(true);
    connect(&m_session, &PaintSession::changed, this, &ToolBox::followWorkspace);
    connect(&m_session.document(), &Document::opened, this, [this] { m_workspace.reset(); });
    connect(&m_session.viewport(), &ViewportWidget::navigationChanged, this, &ToolBox::toolChanged);
    followWorkspace();
}

ToolBox::~ToolBox()
{
    m_session.viewport().setTool(nullptr);
}

void ToolBox::add(QMenu& menu, const char* id, const QString& text, const QKeySequence& keys, const QString& hint,
                  std::unique_ptr<Tool> tool)
{
    QAction* action =
        menu.addAction(text, keys, this, [this, kind = static_cast<ToolKind>(m_tools.size())] { choose(kind); });
    action->setObjectName(id);
    action->setCheckable(true);
    action->setData(hint);
    action->setIcon(iconNamed(id));
    action->setToolTip(fill("%1 (%2)\n%3", text, keys.toString(QKeySequence::NativeText), hint));
    addAction(m_actions->addAction(action));
    m_tools.push_back(std::move(tool));
}

void ToolBox::choose(ToolKind kind)
{
    m_current = kind;
    m_actions->actions().at(static_cast<int>(kind))->setChecked(true);
    Tool* withoutPaint = m_workspace == Workspace::Bake ? m_socketTool.get() : nullptr;
    m_session.viewport().setTool(m_session.state().paints() ? m_tools[static_cast<int>(kind)].get() : withoutPaint);
    // A tool brings along the view in which its work shows.
    if (const PaintView view = kind <= ToolKind::Lasso ? PaintView::Colors : PaintView::Heat; kind != ToolKind::Pivot)
        m_session.set(&PaintState::view, view);
    Q_EMIT toolChanged();
}

void ToolBox::followWorkspace()
{
    const Workspace workspace = m_session.state().workspace;
    if (std::exchange(m_workspace, workspace) == workspace)
        return;
    setHidden(!m_session.state().paints());
    const QList<QAction*> tools = m_actions->actions();
    for (int kind = 0; kind < tools.size(); ++kind)
        tools[kind]->setVisible(workspace == Workspace::Parts ||
                                (workspace == Workspace::Zones && static_cast<ToolKind>(kind) <= ToolKind::Lasso));
    choose(workspace == Workspace::Zones ? ToolKind::FaceBrush : ToolKind::Pick);
}

QString ToolBox::hint() const
{
    const QString camera =
        std::array{tr("Middle or Alt+drag orbits · Right drag pans"), tr("Middle drag orbits · With Shift it pans"),
                   tr("Alt+drag orbits · Alt+middle drag pans")}[static_cast<int>(m_session.viewport().navigation())];
    return m_session.state().paints()
               ? fill(tr("%1 · Esc cancels · %2"), m_actions->checkedAction()->data().toString(), camera)
               : fill(tr("%1 · Wheel zooms · Space plays · F frames"), camera);
}

} // namespace boneless
