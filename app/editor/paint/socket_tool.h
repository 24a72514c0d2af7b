#pragma once

#include "app/editor/paint/paint_tool.h"

namespace boneless {

/// Reports a Ctrl+click on the model, as the same spot in the start pose.
class SocketTool : public Tool {
public:
    SocketTool(const ToolContext& context, std::function<void(const Vec3&)> onPick)
        : m_context(context), m_onPick(std::move(onPick))
    {
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

private:
    ToolContext m_context;
    std::function<void(const Vec3&)> m_onPick;
};

} // namespace boneless
