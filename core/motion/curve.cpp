#include "core/motion/curve.h"

#include <algorithm>

namespace boneless {
namespace {

/// Key times are stored as floats, so a frame meant to land on a key can fall just short of it.
double slackAt(double time)
{
    return 2e-6 * std::max(1.0, std::abs(time) / 8);
}

Interpolation interpolationAfter(const Curve& curve, std::size_t key)
{
    return curve.interpolations[curve.interpolations.size() == 1 ? 0 : key];
}

struct Span {
    std::size_t key = 0;
    double amount = 0;
    Interpolation interpolation = Interpolation::Step;
};

Span spanAt(const Curve& curve, double time)
{
    const double slack = slackAt(time);
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(curve.times, time + slack) - curve.times.begin());
    if (next == 0 || next == curve.times.size())
        return {next == 0 ? 0 : next - 1};
    const std::size_t key = next - 1;
    const double elapsed = time - curve.times[key];
    if (elapsed <= slack)
        return {key};
    return {key, elapsed / (curve.times[next] - curve.times[key]), interpolationAfter(curve, key)};
}

DVec4 rowOf(const std::vector<float>& numbers, int width, std::size_t key)
{
    DVec4 row(0);
    for (int component = 0; component < width; ++component)
        row[component] = numbers[key * width + component];
    return row;
}

template <typename T>
T bezier(const T& a, const T& b, const T& c, const T& d, double t)
{
    const double u = 1 - t;
    return a * (u * u * u) + b * (3 * u * u * t) + c * (3 * u * t * t) + d * (t * t * t);
}

DVec4 cubicValue(const Curve& curve, const Span& span)
{
    const std::size_t next = span.key + 1;
    double outWeight = 1.0 / 3;
    double inWeight = 1.0 / 3;
    double parameter = span.amount;
    if (!curve.outWeights.empty()) {
        outWeight = curve.outWeights[span.key];
        inWeight = curve.inWeights[next];
        double low = 0;
        double high = 1;
        for (int halving = 0; halving < 32; ++halving) {
            parameter = (low + high) / 2;
            (bezier(0.0, outWeight, 1 - inWeight, 1.0, parameter) < span.amount ? low : high) = parameter;
        }
    }
    const double seconds = curve.times[next] - curve.times[span.key];
    const DVec4 from = curve.key(span.key);
    const DVec4 to = curve.key(next);
    return bezier(from, from + rowOf(curve.outSlopes, curve.width, span.key) * (outWeight * seconds),
                  to - rowOf(curve.inSlopes, curve.width, next) * (inWeight * seconds), to, parameter);
}

DVec4 valueIn(const Curve& curve, const Span& span)
{
    switch (span.interpolation) {
    case Interpolation::StepNext:
        return curve.key(span.key + 1);
    case Interpolation::Linear:
        return glm::mix(curve.key(span.key), curve.key(span.key + 1), span.amount);
    case Interpolation::Cubic:
        return cubicValue(curve, span);
    case Interpolation::Step:
        break;
    }
    return curve.key(span.key);
}

DQuat asRotation(const DVec4& xyzw)
{
    return glm::normalize(DQuat(xyzw.w, xyzw.x, xyzw.y, xyzw.z));
}

} // namespace

DVec4 Curve::valueAt(double time) const
{
    return valueIn(*this, spanAt(*this, time));
}

DQuat Curve::rotationAt(double time) const
{
    const Span span = spanAt(*this, time);
    if (span.interpolation != Interpolation::Linear)
        return asRotation(valueIn(*this, span));
    return glm::normalize(glm::slerp(asRotation(key(span.key)), asRotation(key(span.key + 1)), span.amount));
}

std::vector<double> Curve::jumpTimes() const
{
    std::vector<double> jumps;
    for (std::size_t from = 0; from + 1 < times.size(); ++from) {
        const Interpolation interpolation = interpolationAfter(*this, from);
        const bool isInstant = times[from + 1] - times[from] < slackAt(times[from]);
        if ((isInstant || interpolation == Interpolation::Step) && key(from) != key(from + 1))
            jumps.push_back(times[from + 1] - slackAt(times[from + 1]));
        else if (interpolation == Interpolation::StepNext && key(from) != key(from + 1))
            jumps.push_back(times[from] + slackAt(times[from]));
    }
    return jumps;
}

bool Curve::holdsBetweenKeys() const
{
    for (std::size_t from = 0; from + 1 < times.size(); ++from) {
        const Interpolation interpolation = interpolationAfter(*this, from);
        if (interpolation == Interpolation::Cubic ||
            (interpolation == Interpolation::Linear && key(from) != key(from + 1)))
            return isConstant();
    }
    return true;
}

DVec4 Curve::key(std::size_t index) const
{
    return rowOf(values, width, index);
}

bool Curve::isConstant() const
{
    const auto isFlat = [](float slope) { return slope == 0; };
    return std::equal(values.begin() + width, values.end(), values.begin()) &&
           (times.size() == 1 || (std::ranges::all_of(inSlopes, isFlat) && std::ranges::all_of(outSlopes, isFlat)));
}

bool Curve::isWellFormed() const
{
    const auto allFinite = [](const auto& numbers) {
        return std::ranges::all_of(numbers, [](auto number) { return std::isfinite(number); });
    };
    const bool cubic = std::ranges::count(interpolations, Interpolation::Cubic) > 0;
    return !times.empty() && width >= 1 && width <= 4 && values.size() == times.size() * width &&
           (interpolations.size() == 1 || interpolations.size() == times.size()) &&
           (!cubic || (inSlopes.size() == values.size() && outSlopes.size() == values.size())) &&
           inWeights.size() == outWeights.size() && (inWeights.empty() || inWeights.size() == times.size()) &&
           allFinite(times) && allFinite(values) && allFinite(inSlopes) && allFinite(outSlopes) &&
           allFinite(inWeights) && allFinite(outWeights) && std::ranges::is_sorted(times);
}

} // namespace boneless
