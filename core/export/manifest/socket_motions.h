#pragma once

#include "core/bake/format/manifest.h"

namespace boneless {

/// One motion of a part as it acts on a socket, with all that is fixed worked in, so that a runtime needs no rig.
struct SocketMotion {
    MotionKind kind = MotionKind::Turn;
    DriverKind driver = DriverKind::Parameter;
    Vec3 pivot{0};
    Vec3 axis{0};
    /// The motion's amount is offset + amplitude × signal.
    float amplitude = 0;
    float offset = 0;
    /// A timed signal is read at rate × time + shift, in cycles.
    float rate = 0;
    float shift = 0;
    /// How far a seed may change those two, and what sets this motion's variations apart.
    float rateVariation = 0;
    float shiftVariation = 0;
    std::uint32_t salt = 0;
    /// Indices of parameters, or -1.
    int parameter = -1;
    int amplitudeParameter = -1;
    int speedParameter = -1;
    int timeParameter = -1;
    /// A parameter's signal is x × parameter + y, kept from z to w.
    Vec4 response{0};
    /// The number of the clip that plays the curve, or -1.
    int clip = -1;
    /// 0 to play it once, a loop's length, or minus that of a ping-pong.
    float repeat = 0;
    /// Even samples.
    std::vector<float> curve{};
    /// For the wind alone, whose turn is limited before it is weighed. The other kinds have it worked in.
    std::optional<float> weight{};
};

/// In the order that they act.
std::vector<SocketMotion> socketMotionsOf(const Manifest& manifest, const SocketTrack& track);

} // namespace boneless
