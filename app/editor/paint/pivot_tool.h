#pragma once

#include "app/editor/paint/paint_tool.h"

namespace boneless {

/// A small ring at the selected part's pivot, for the tools that do not move it.
void addPivotMark(const ToolContext& context, const Lens& lens, std::vector<LineVertex>& lines);

/// A gizmo whose arrows move the selected part's pivot and whose rings turn its motion's axis. A click on the model
/// snaps the pivot there.
class PivotTool : public Tool {
public:
    /// In pixels.
    static constexpr float arrowLength = 84;
    static constexpr float ringRadius = 52;

    explicit PivotTool(const ToolContext& context) : m_context(context) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void addOverlay(const Lens& lens, const Pointer* pointer, std::vector<LineVertex>& lines) override;

private:
    ToolContext m_context;
};

} // namespace boneless
