#pragma once

#include "app/editor/paint/paint_tool.h"

namespace boneless {

/// Gives faces to the selected part or zone; with Ctrl, takes them away.
class FaceTool : public Tool {
public:
    enum class Shape : std::uint8_t { Click, Brush, Box, Lasso };

    FaceTool(const ToolContext& context, Shape shape) : m_context(context), m_shape(shape) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    QString hover(const Pointer* pointer) override;
    void addOverlay(const Lens& lens, const Pointer* pointer, std::vector<LineVertex>& lines) override;

private:
    ToolContext m_context;
    Shape m_shape;
};

} // namespace boneless
