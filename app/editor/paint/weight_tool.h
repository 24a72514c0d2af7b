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
    QString hover(const Pointer* pointer) override;
    void addOverlay(const Lens& lens, const Pointer* pointer, std::vector<LineVertex>& lines) override;

private:
    ToolContext m_context;
    Shape m_shape;
};

/// The eyedropper. A click gives the brush the value under the pointer to paint.
class SampleTool : public Tool {
public:
    SampleTool(const ToolContext& context, std::function<void()> onSampled)
        : m_context(context), m_onSampled(std::move(onSampled))
    {
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    QString hover(const Pointer* pointer) override;

private:
    ToolContext m_context;
    std::function<void()> m_onSampled;
};

} // namespace boneless
