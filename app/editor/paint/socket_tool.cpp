#include "app/editor/paint/socket_tool.h"

namespace boneless {

std::unique_ptr<Gesture> SocketTool::press(const Pointer& pointer)
{
    if (const std::optional<Spot> spot =
            pointer.keys == Qt::ControlModifier ? m_context.surface.pick(pointer.ray()) : std::nullopt) {
        const Canvas& canvas = *m_context.session.canvas();
        const std::vector<Vec3> start = gathered(canvas.model().poseAt({}).positions, canvas.welds().firstMembers);
        m_onPick(cornersOf(start, canvas.faces()[spot->face]) * spot->weights);
    }
    return nullptr;
}

} // namespace boneless
