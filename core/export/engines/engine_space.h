#pragma once

#include "core/base/math.h"
#include "core/project/options.h"

namespace boneless {

/// What the engine's importer does to a position in metres, right-handed, Y up.
inline Mat3 engineAxes(Engine engine)
{
    if (engine == Engine::Unity)
        return {-1, 0, 0, 0, 1, 0, 0, 0, 1};
    return engine == Engine::Unreal ? Mat3(100, 0, 0, 0, 0, 100, 0, 100, 0) : Mat3(1);
}

/// Such an engine gets its materials from the manifest and loose pictures, since its own cannot play the motion.
constexpr bool rebuildsMaterials(Engine engine)
{
    return engine == Engine::Unity || engine == Engine::Unreal || engine == Engine::Godot;
}

} // namespace boneless
