#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <vector>

namespace boneless {

enum class Interpolation : std::uint8_t { Step, StepNext, Linear, Cubic };

/// Keyed values of one to four components. Before the first key and after the last, the nearest key holds.
struct Curve {
    /// Seconds, never falling.
    std::vector<double> times;
    int width = 1;
    /// `width` numbers a key.
    std::vector<float> values;
    /// For the span after each key, or a single one for all spans.
    std::vector<Interpolation> interpolations{Interpolation::Linear};
    /// Change a second on arriving at and leaving each key, shaped like `values`. Needed by cubic spans only.
    std::vector<float> inSlopes;
    std::vector<float> outSlopes;
    /// Optional, one a key: how far along the span each Bézier handle reaches. Without them, a third.
    std::vector<float> inWeights;
    std::vector<float> outWeights;

    DVec4 valueAt(double time) const;
    /// For (x, y, z, w) quaternion keys: linear spans take the shorter arc at constant speed.
    DQuat rotationAt(double time) const;

    /// The times at which the value leaps, exactly as valueAt() has them: within microseconds of their keys.
    std::vector<double> jumpTimes() const;
    /// Whether it changes by jumps alone.
    bool holdsBetweenKeys() const;

    DVec4 key(std::size_t index) const;
    bool isConstant() const;
    /// Whether array sizes agree, every number is finite and the times are in order.
    bool isWellFormed() const;
};

} // namespace boneless
