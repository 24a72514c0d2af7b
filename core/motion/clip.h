#pragma once

#include "core/motion/curve.h"
#include "core/motion/node.h"

namespace boneless {

enum class Property : std::uint8_t { Translation, Rotation, EulerAngles, Scale, Visibility, MorphWeight };

struct Channel {
    Property property = Property::Translation;
    /// A node, or for MorphWeight an index into Source::morphWeights.
    int target = 0;
    /// The component that the curve's first one drives.
    int component = 0;
    Curve curve;
};

/// Channels that are laid over the layers before them. A clip's first layer simply sets its values.
struct ClipLayer {
    std::vector<Channel> channels;
    double weight = 1;
    bool additive = false;
    /// Whether Euler angles combine as rotations, rather than angle by angle.
    bool composesRotations = false;
};

struct Clip {
    QString name;
    /// Seconds on the timeline of the curves and caches.
    double start = 0;
    double duration = 0;
    double framesPerSecond = 30;
    std::vector<ClipLayer> layers;

    /// The spans between source frames, which run evenly from the start to the end. 0 for a single pose.
    int intervals() const;
    double frameTime(double frame) const { return intervals() == 0 ? 0 : duration * frame / intervals(); }

    template <typename Visit>
    void forEachChannel(const Visit& visit) const
    {
        for (const ClipLayer& layer : layers) {
            for (const Channel& channel : layer.channels)
                visit(channel);
        }
    }

    /// Every distinct key time, in seconds from the start.
    std::vector<double> keyTimes() const;

    /// Writes what the clip keys at `seconds` from its start over the values given.
    void apply(double seconds, std::span<const Node> nodes, std::span<NodeValues> values,
               std::span<double> morphWeights) const;
};

/// The frame rate that key times imply: their commonest spacing, or 30 where keys are sparse.
double impliedFrameRate(std::span<const Clip> clips);

} // namespace boneless
