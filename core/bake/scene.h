#pragma once

#include "core/bake/manifest.h"
#include "core/motion/model.h"
#include "core/project/clip_choice.h"

namespace boneless {

/// A source made ready for one set of bake settings. The clips here and in `model` correspond.
struct Scene {
    std::shared_ptr<const Model> model;
    BakeSettings settings;
    std::vector<ClipChoice> clips;

    /// A source without clips gets one of a single frame.
    static Scene prepare(std::shared_ptr<const Source> source, const BakeSettings& settings);

    /// The frames to bake. Each period is still its clip's duration.
    std::vector<BakedClip> planClips() const;
};

/// The moment of each baked frame.
std::vector<Moment> momentsOf(std::span<const BakedClip> clips);

} // namespace boneless
