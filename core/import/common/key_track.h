#pragma once

#include "core/motion/clip.h"

namespace boneless {

inline void addKey(Curve& curve, double time, const DVec3& value)
{
    curve.width = 3;
    curve.times.push_back(time);
    for (int axis = 0; axis < 3; ++axis)
        curve.values.push_back(static_cast<float>(value[axis]));
}

inline void addKey(Curve& curve, double time, const DQuat& value)
{
    addKey(curve, time, DVec3(value.x, value.y, value.z));
    curve.width = 4;
    curve.values.push_back(static_cast<float>(value.w));
}

/// A node's transform, keyed whole.
struct KeyTrack {
    Curve translation;
    Curve rotation;
    Curve scale;

    void add(double time, const LocalTransform& transform)
    {
        addKey(translation, time, transform.translation);
        addKey(rotation, time, transform.rotation);
        addKey(scale, time, transform.scale);
    }

    /// Curves without keys are left out.
    void moveInto(ClipLayer& layer, int node) &&
    {
        for (const auto& [property, curve] :
             {std::pair(Property::Translation, &translation), std::pair(Property::Rotation, &rotation),
              std::pair(Property::Scale, &scale)}) {
            if (!curve->times.empty())
                layer.channels.push_back({property, node, 0, std::move(*curve)});
        }
    }
};

} // namespace boneless
