#pragma once

#include "core/bake/manifest.h"
#include "core/motion/model.h"
#include "core/project/clip_choice.h"

namespace boneless {

/// What a bake of the motion must leave for the paint that goes on afterwards.
struct PaintNeeds {
    /// The mesh must then stay in its bind pose, and its motion must hold rotations.
    bool hasParts = false;
    bool needsUvSet = false;
    /// Those before it are the channel map's and the zone bands'.
    int firstFreeUvSet = 1;

    static PaintNeeds of(const Project& project);
    bool operator==(const PaintNeeds&) const = default;
};

/// A source made ready for one set of bake settings. The clips here and in `model` correspond.
struct Scene {
    std::shared_ptr<const Model> model;
    BakeSettings settings;
    std::vector<ClipChoice> clips;
    PaintNeeds paint;

    /// A source without clips gets one of a single frame.
    static Scene prepare(std::shared_ptr<const Source> source, const BakeSettings& settings,
                         const PaintNeeds& paint = {});

    /// The frames to bake. Each period is still its clip's duration.
    std::vector<BakedClip> planClips() const;
};

/// The moment of each baked frame.
std::vector<Moment> momentsOf(std::span<const BakedClip> clips);

} // namespace boneless
