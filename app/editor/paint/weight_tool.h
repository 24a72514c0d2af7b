#pragma once

#include "app/editor/paint/paint_tool.h"

namespace boneless {

/// Paints the selected part's weights or phases. With the brush, Ctrl does the opposite and Shift smooths; a gradient
/// with Shift adds to what is there.
class WeightTool : public Tool {
public:
    enum class Shape : std::uint8_t { Brush, Linear, Radial };

    WeightTool(const ToolContext& context, Shape shape) : m_context(context), m_shape(shape) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void addOverlay(const Lens& lens, const Pointer* pointer, std::vector<LineVertex>& lines) override;

private:
    ToolContext m_context;
    Shape m_shape;
};

} // namespace boneless
