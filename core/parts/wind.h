#pragma once

#include "core/base/math.h"

namespace boneless {

/// The wind of a whole world. shaders/lib/wind.glsl and each runtime's sockets have the same maths.
struct Wind {
    /// Gusts never make it stronger than this, and nothing bends farther. The export's bounds count on both.
    static constexpr float strongest = 3;
    static constexpr float farthestDegrees = 80;

    /// Where it blows to. Its length is the strength, and 1 is a fresh breeze.
    Vec3 flow{1, 0, 0};
    /// From 0 to 1: how far gusts raise and lower the strength.
    float gusts = 0.5F;

    /// The flow at a place in the world. Gusts travel downwind.
    Vec3 at(const Vec3& place, float seconds) const;
    bool operator==(const Wind&) const = default;
};

/// The turn, as its axis times its degrees, of a limb that leans by `lean` and sways by `sway` in a flow of 1.
/// `signal` runs from -1 to 1.
Vec3 windTurn(const Vec3& pointing, const Vec3& flow, float lean, float sway, float signal);

} // namespace boneless
