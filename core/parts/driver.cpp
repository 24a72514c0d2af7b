#include "core/parts/driver.h"

#include <numbers>

namespace boneless {
namespace {

std::uint32_t scrambled(std::uint32_t bits)
{
    bits = (bits ^ (bits >> 16U)) * 2146121005U;
    bits = (bits ^ (bits >> 15U)) * 1935289751U;
    return bits ^ (bits >> 16U);
}

float signedShare(std::uint32_t bits)
{
    return static_cast<float>(scrambled(bits) >> 8U) / 8388608.0F - 1;
}

/// The harmonic mean of the two sides' slopes (Fritsch and Butland, 1984), and level at peaks and at the ends.
float slopeAtKey(std::span<const CurveKey> keys, std::size_t key)
{
    if (key == 0 || key + 1 == keys.size())
        return 0;
    const auto slopeFrom = [&](std::size_t from) {
        return (keys[from + 1].value - keys[from].value) / std::max(keys[from + 1].seconds - keys[from].seconds, 1e-6F);
    };
    const float before = slopeFrom(key - 1);
    const float after = slopeFrom(key);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

float waveAt(DriverKind kind, float cycles)
{
    switch (kind) {
    case DriverKind::Sine:
        return std::sin(2 * std::numbers::pi_v<float> * glm::fract(cycles));
    case DriverKind::Zigzag:
        return 1 - 4 * std::abs(glm::fract(cycles + 0.25F) - 0.5F);
    case DriverKind::Square:
        return glm::fract(cycles) < 0.5F ? 1 : -1;
    case DriverKind::Saw:
        return 2 * glm::fract(cycles + 0.5F) - 1;
    case DriverKind::Noise: {
        const auto step = static_cast<std::uint32_t>(std::llround(std::floor(2 * cycles)));
        return glm::mix(signedShare(step + 1), signedShare(step + 2),
                        glm::smoothstep(0.0F, 1.0F, glm::fract(2 * cycles)));
    }
    default:
        return cycles;
    }
}

/// The parameter of that name with its present value as `initial`, or one fixed at `fallback`.
Parameter presentParameter(std::span<const Parameter> parameters, const QString& name, std::span<const float> values,
                           float fallback)
{
    const auto index =
        static_cast<std::size_t>(std::ranges::find(parameters, name, &Parameter::name) - parameters.begin());
    if (index == parameters.size())
        return {{}, fallback, fallback, fallback};
    Parameter parameter = parameters[index];
    if (index < values.size())
        parameter.initial = values[index];
    return parameter;
}

} // namespace

float curveValue(std::span<const CurveKey> keys, float seconds)
{
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &CurveKey::seconds);
    if (keys.empty() || next == keys.begin())
        return keys.empty() ? 0 : next->value;
    const auto key = static_cast<std::size_t>(next - keys.begin()) - 1;
    const CurveKey& from = keys[key];
    if (next == keys.end() || from.easing == Easing::Hold)
        return from.value;
    const float span = next->seconds - from.seconds;
    const float t = (seconds - from.seconds) / span;
    if (from.easing == Easing::Linear)
        return glm::mix(from.value, next->value, t);
    return glm::mix(from.value, next->value, t * t * (3 - 2 * t)) +
           span * t * (1 - t) * (slopeAtKey(keys, key) * (1 - t) - slopeAtKey(keys, key + 1) * t);
}

float Driver::cyclesPerSecond() const
{
    return kind == DriverKind::Curve ? frequency / std::max(curveSeconds(), 1e-4F) : frequency;
}

float Driver::reach(std::span<const Parameter> parameters) const
{
    const auto largestOf = [&](const QString& name) {
        const Parameter found = presentParameter(parameters, name, {}, 1);
        return std::max(std::abs(found.least), std::abs(found.most));
    };
    if (kind == DriverKind::Spin && amplitude != 0)
        return std::numeric_limits<float>::infinity();
    float signal = kind == DriverKind::Parameter ? largestOf(parameter) : 1;
    if (kind == DriverKind::Curve) {
        signal = 0;
        for (const CurveKey& key : keys)
            signal = std::max(signal, std::abs(key.value));
    }
    return std::abs(offset) + std::abs(amplitude) * largestOf(amplitudeParameter) * signal;
}

float randomOf(std::uint32_t seed, std::uint32_t salt)
{
    return seed == 0 ? 0 : signedShare(scrambled(seed) + salt);
}

DriverState::DriverState(const Driver& driver, std::span<const Parameter> parameters, const DriverInputs& inputs,
                         std::uint32_t salt)
    : m_driver(driver),
      m_inputs(inputs),
      m_parameter(presentParameter(parameters, driver.parameter, inputs.parameters, 0)),
      m_amplitude(driver.amplitude *
                  presentParameter(parameters, driver.amplitudeParameter, inputs.parameters, 1).initial),
      m_clock(presentParameter(parameters, driver.timeParameter, inputs.parameters, inputs.time).initial),
      m_rate(driver.cyclesPerSecond() *
             presentParameter(parameters, driver.speedParameter, inputs.parameters, 1).initial *
             (1 + driver.speedVariation * randomOf(inputs.seed, salt))),
      m_shift(driver.phase + driver.phaseVariation / 2 * randomOf(inputs.seed, salt + 1))
{
}

float DriverState::valueAt(float phase) const
{
    return m_driver.offset + m_amplitude * signalAt(phase);
}

float DriverState::signalAt(float phase) const
{
    if (m_driver.kind == DriverKind::Parameter) {
        const auto& [name, least, most, value] = m_parameter;
        return std::clamp(value + m_driver.delay * (value - least - phase * (most - least)), least, most);
    }
    const float shift = m_shift - m_driver.delay * phase;
    const float cycles = m_rate * m_clock + shift;
    if (m_driver.kind != DriverKind::Curve)
        return waveAt(m_driver.kind, cycles);
    const auto curveAt = [&](float share) { return curveValue(m_driver.keys, share * m_driver.curveSeconds()); };
    if (!m_driver.playsInClip())
        return curveAt(m_driver.timeParameter.isEmpty() ? glm::fract(cycles) : cycles);
    float sum = 0;
    for (const Cue& cue : m_inputs.cues)
        sum += cue.clip == m_driver.clip ? cue.weight * curveAt(m_rate * cue.seconds + shift) : 0;
    return sum;
}

} // namespace boneless
