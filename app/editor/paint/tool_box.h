#pragma once

#include "app/editor/paint/paint_tool.h"

#include <QToolBar>

class QActionGroup;

namespace boneless {

enum class ToolKind : std::uint8_t { Pick, FaceBrush, Box, Lasso, WeightBrush, Linear, Radial, Sample, Pivot };

/// The tools of the present workspace, down the side of the viewport. It hands the chosen one to the viewport.
class ToolBox : public QToolBar {
    Q_OBJECT

public:
    ToolBox(const ToolContext& context, QMenu& menu, const std::function<void(const Vec3&)>& onSocketPick);
    ~ToolBox() override;

    ToolKind current() const { return m_current; }
    /// The present tool's mouse buttons and keys, in a line.
    QString hint() const;

Q_SIGNALS:
    void toolChanged();

private:
    void add(QMenu& menu, const char* id, const QString& text, const QKeySequence& keys, const QString& hint,
             std::unique_ptr<Tool> tool);
    void choose(ToolKind kind);
    void followWorkspace();

    PaintSession& m_session;
    QActionGroup* m_actions;
    /// By ToolKind.
    std::vector<std::unique_ptr<Tool>> m_tools;
    std::unique_ptr<Tool> m_socketTool;
    ToolKind m_current = ToolKind::Pick;
    std::optional<Workspace> m_workspace;
};

} // namespace boneless
