#pragma once

#include "app/editor/paint/tool_box.h"

namespace boneless {

/// The settings of the present tool, in a row above the viewport, and the keys that change them.
class ToolOptions : public QToolBar {
    Q_OBJECT

public:
    ToolOptions(PaintSession& session, const ToolBox& tools, QMenu& menu);

private:
    using Applies = std::function<bool(ToolKind)>;

    void addControl(const char* id, const QString& tip, QWidget* control, const Applies& applies,
                    const std::function<void()>& show);
    void addChoice(const char* id, const QString& tip, const QStringList& labels, const Applies& applies,
                   const std::function<int()>& read, const std::function<void(PaintState&, int)>& write);
    void addShare(const char* id, const QString& prefix, const QString& tip, const Applies& applies,
                  float Brush::* member);
    void addBrushControls();
    void addKeys(QMenu& menu);
    void refresh();

    PaintSession& m_session;
    const ToolBox& m_tools;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace boneless
