#pragma once

#include "viewport/camera.h"

#include <QtCore/qnamespace.h>

namespace boneless {

/// Whose mouse conventions move the camera. Where the two differ, Both takes Maya's Alt and Blender's Shift and Ctrl.
enum class Navigation : std::uint8_t { Both, Blender, Maya };

/// Orbits, pans or zooms, as those buttons and keys ask. `drag` is in viewport heights.
void navigate(Camera& camera, Navigation navigation, const Vec2& drag, Qt::MouseButtons buttons,
              Qt::KeyboardModifiers keys);

} // namespace boneless
