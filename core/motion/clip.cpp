#include "core/motion/clip.h"

#include <algorithm>
#include <map>

namespace boneless {
namespace {

/// The value of a channel's property, with `neutral` in the components that it does not drive.
DVec3 drivenVector(const Channel& channel, double time, DVec3 neutral)
{
    const DVec4 value = channel.curve.valueAt(time);
    for (int i = 0; i < channel.curve.width; ++i)
        neutral[channel.component + i] = value[i];
    return neutral;
}

DVec3 layeredVector(const Channel& channel, const ClipLayer& layer, double time, const DVec3& below)
{
    if (!layer.additive)
        return glm::mix(below, drivenVector(channel, time, below), layer.weight);
    if (channel.property == Property::Scale)
        return below * glm::mix(DVec3(1), drivenVector(channel, time, DVec3(1)), layer.weight);
    return below + drivenVector(channel, time, DVec3(0)) * layer.weight;
}

/// Euler angles that give `rotation` in that order.
DVec3 eulerAngles(const DQuat& rotation, RotationOrder order)
{
    static constexpr std::array<std::array<int, 4>, 6> axesAndParity{
        {{0, 1, 2, 1}, {0, 2, 1, -1}, {1, 2, 0, 1}, {1, 0, 2, -1}, {2, 0, 1, 1}, {2, 1, 0, -1}}};
    const auto [first, second, third, parity] = axesAndParity[static_cast<std::size_t>(order)];
    const DMat3 m = glm::mat3_cast(rotation);
    const double cosine = std::hypot(m[first][first], m[first][second]);
    DVec3 radians(0);
    radians[second] = std::atan2(-parity * m[first][third], cosine);
    if (cosine > 1e-9) {
        radians[first] = std::atan2(parity * m[second][third], m[third][third]);
        radians[third] = std::atan2(parity * m[first][second], m[first][first]);
    } else {
        radians[first] = std::atan2(-parity * m[third][second], m[second][second]);
    }
    return glm::degrees(radians);
}

void composeRotations(const ClipLayer& layer, double time, std::span<const Node> nodes, std::span<NodeValues> values)
{
    std::map<int, DVec3> layerAngles;
    for (const Channel& channel : layer.channels) {
        if (channel.property == Property::EulerAngles) {
            DVec3& angles =
                layerAngles.try_emplace(channel.target, layer.additive ? DVec3(0) : values[channel.target].eulerDegrees)
                    .first->second;
            angles = drivenVector(channel, time, angles);
        }
    }
    for (const auto& [node, angles] : layerAngles) {
        const RotationOrder order = nodes[node].rig.value_or(EulerRig{}).order;
        const DQuat below = eulerRotation(values[node].eulerDegrees, order);
        const DQuat full = layer.additive ? below * eulerRotation(angles, order) : eulerRotation(angles, order);
        values[node].eulerDegrees = eulerAngles(glm::slerp(below, full, layer.weight), order);
    }
}

void applyChannel(const Channel& channel, const ClipLayer& layer, double time, NodeValues& node)
{
    switch (channel.property) {
    case Property::Translation:
        node.translation = layeredVector(channel, layer, time, node.translation);
        break;
    case Property::Rotation:
        node.rotation = channel.curve.rotationAt(time);
        node.bypassesRig = true;
        break;
    case Property::EulerAngles:
        if (!layer.composesRotations)
            node.eulerDegrees = layeredVector(channel, layer, time, node.eulerDegrees);
        break;
    case Property::Scale:
        node.scale = layeredVector(channel, layer, time, node.scale);
        break;
    case Property::Visibility:
        node.visible = channel.curve.valueAt(time).x > 1e-6;
        break;
    case Property::MorphWeight:
        break;
    }
}

} // namespace

int Clip::intervals() const
{
    return duration > 0 ? std::max(1, static_cast<int>(std::lround(duration * framesPerSecond))) : 0;
}

std::vector<double> Clip::keyTimes() const
{
    std::vector<double> times;
    const std::vector<double>* previous = nullptr;
    forEachChannel([&](const Channel& channel) {
        if (channel.curve.isConstant() || (previous != nullptr && *previous == channel.curve.times))
            return;
        previous = &channel.curve.times;
        for (const double time : channel.curve.times) {
            if (time >= start && time <= start + duration)
                times.push_back(time - start);
        }
    });
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times, [](double a, double b) { return std::abs(b - a) < 1e-5; }).begin(),
                times.end());
    return times;
}

void Clip::apply(double seconds, std::span<const Node> nodes, std::span<NodeValues> values,
                 std::span<double> morphWeights) const
{
    const double time = start + std::clamp(seconds, 0.0, duration);
    for (const ClipLayer& layer : layers) {
        for (const Channel& channel : layer.channels) {
            if (channel.property == Property::MorphWeight)
                morphWeights[channel.target] =
                    layeredVector(channel, layer, time, DVec3(morphWeights[channel.target])).x;
            else
                applyChannel(channel, layer, time, values[channel.target]);
        }
        if (layer.composesRotations)
            composeRotations(layer, time, nodes, values);
    }
}

double impliedFrameRate(std::span<const Clip> clips)
{
    constexpr double fallbackRate = 30;
    constexpr double sparsestRate = 10;
    constexpr double densestRate = 1000;

    // Rates are counted in tenths, which absorbs the rounding of float key times.
    std::map<long, std::size_t> votes;
    for (const Clip& clip : clips) {
        clip.forEachChannel([&](const Channel& channel) {
            const std::vector<double>& times = channel.curve.times;
            for (std::size_t key = 1; key < times.size(); ++key) {
                if (times[key] - times[key - 1] > 0.99 / densestRate &&
                    (times.size() > 2 || !channel.curve.isConstant()))
                    ++votes[std::lround(10 / (times[key] - times[key - 1]))];
            }
        });
    }
    if (votes.empty())
        return fallbackRate;
    const double rate =
        static_cast<double>(std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first) /
        10;
    return rate < sparsestRate ? fallbackRate : rate;
}

} // namespace boneless
