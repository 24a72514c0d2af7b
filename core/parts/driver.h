#pragma once

#include "core/base/enum_names.h"
#include "core/parts/wind.h"

namespace boneless {

/// A value that the game sets for each instance, in whatever unit suits it.
struct Parameter {
    QString name;
    float least = 0;
    float most = 1;
    float initial = 0;
    bool operator==(const Parameter&) const = default;
};

/// How a curve runs from a key to the next.
enum class Easing : std::uint8_t { Smooth, Linear, Hold };

struct CurveKey {
    float seconds = 0;
    float value = 0;
    Easing easing = Easing::Smooth;
    bool operator==(const CurveKey&) const = default;
};

/// `keys` are in order of time. A smooth span never overshoots its keys.
float curveValue(std::span<const CurveKey> keys, float seconds);

enum class DriverKind : std::uint8_t { Parameter, Sine, Zigzag, Square, Saw, Noise, Spin, Curve };

constexpr auto spellings(Easing /*unused*/)
{
    return std::array{"smooth", "linear", "hold"};
}
constexpr auto spellings(DriverKind /*unused*/)
{
    return std::array{"parameter", "sine", "triangle", "square", "saw", "noise", "spin", "curve"};
}

/// Gives offset + amplitude × signal, in its motion's unit. A wave's signal runs from -1 to 1, a spin's grows by 1 in
/// each cycle, and a curve's or a parameter's is its value.
struct Driver {
    DriverKind kind = DriverKind::Parameter;
    float amplitude = 1;
    float offset = 0;
    /// Cycles a second. For a curve, its speed.
    float frequency = 1;
    /// In cycles. A curve's cycle is its length.
    float phase = 0;
    /// How many cycles a vertex lags where the part's phase is full. For a parameter, how much of its range.
    float delay = 0;
    QString parameter{};
    std::vector<CurveKey> keys{};
    /// The clip that plays the curve once; outside it the signal is 0. Empty: the curve loops for ever.
    QString clip{};
    /// Parameters that scale the amplitude, scale the speed, and stand in for the clock. Empty for none.
    QString amplitudeParameter{};
    QString speedParameter{};
    QString timeParameter{};
    /// How far instances differ: as a share of the speed either way, and as a span of cycles.
    float speedVariation = 0;
    float phaseVariation = 0;

    float curveSeconds() const { return keys.empty() ? 0 : keys.back().seconds; }
    float cyclesPerSecond() const;
    bool playsInClip() const { return kind == DriverKind::Curve && !clip.isEmpty() && timeParameter.isEmpty(); }
    /// The largest size of its value, with parameters anywhere in their ranges. Infinite for a spin.
    float reach(std::span<const Parameter> parameters) const;
    bool operator==(const Driver&) const = default;
};

/// A part clip that is playing.
struct Cue {
    QString clip;
    float seconds = 0;
    float weight = 1;
};

/// All that drivers depend on: the clock, and one instance's values.
struct DriverInputs {
    float time = 0;
    std::vector<Cue> cues;
    /// In the order of the rig's parameters. Those past its end have their initial values.
    std::vector<float> parameters;
    /// Below 2²⁴. With 0, nothing varies.
    std::uint32_t seed = 0;
    Wind wind{};
    /// Where the instance stands, for the gusts.
    Vec3 place{0};
};

/// From -1 to 1, as shaders/lib has it.
float randomOf(std::uint32_t seed, std::uint32_t salt);

/// A driver at one moment, for any phase. It borrows `driver` and `inputs`.
class DriverState {
public:
    /// `salt` and the number after it set this driver's variations apart from all others.
    DriverState(const Driver& driver, std::span<const Parameter> parameters, const DriverInputs& inputs,
                std::uint32_t salt);
    float valueAt(float phase) const;
    float signalAt(float phase) const;

private:
    const Driver& m_driver;
    const DriverInputs& m_inputs;
    /// For DriverKind::Parameter, with its present value as `initial`.
    Parameter m_parameter;
    float m_amplitude;
    float m_clock;
    float m_rate;
    float m_shift;
};

} // namespace boneless
