#include "viewport/navigation.h"

namespace boneless {

void navigate(Camera& camera, Navigation navigation, const Vec2& drag, Qt::MouseButtons buttons,
              Qt::KeyboardModifiers keys)
{
    const bool middle = buttons.testFlag(Qt::MiddleButton);
    const bool right = buttons.testFlag(Qt::RightButton);
    const bool alt = keys.testFlag(Qt::AltModifier);
    const bool control = keys.testFlag(Qt::ControlModifier);
    const bool blender = navigation != Navigation::Maya;
    const bool maya = navigation != Navigation::Blender;
    if ((!blender && !alt) || (!maya && (right || (!middle && !alt))))
        return;
    if ((blender && control && (middle || alt)) || (maya && right && alt))
        camera.zoom(20 * (drag.x - drag.y));
    else if ((maya && (right || (middle && alt))) || (blender && keys.testFlag(Qt::ShiftModifier)))
        camera.pan(drag);
    else if (!control)
        camera.orbit(drag);
}

} // namespace boneless
