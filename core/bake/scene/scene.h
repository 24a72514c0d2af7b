#pragma once

#include "core/bake/format/manifest.h"
#include "core/bake/format/part_load.h"
#include "core/fit/transform_tracks.h"
#include "core/motion/clip_traits.h"
#include "core/project/clip_choice.h"

namespace boneless {

/// What a bake of the motion must leave for the paint that goes on afterwards.
struct PaintNeeds {
    /// The mesh must then stay in its bind pose, and its motion must hold rotations.
    bool hasParts = false;
    bool needsUvSet = false;
    /// Those before it are the channel map's and the zone bands'.
    int firstFreeUvSet = 1;
    /// What a search must leave room for in a texture of a given size. 0 for other sizes, which grow.
    std::size_t curveSamples = 0;
    /// What a search must leave of a maximum of reads. Empty without one, so that new curves do not start a search.
    PartLoad load{};

    static PaintNeeds of(const Project& project);
    bool operator==(const PaintNeeds&) const = default;
};

/// A source made ready for one set of bake settings. The clips here and in `model` correspond.
struct Scene {
    std::shared_ptr<const Model> model;
    BakeSettings settings;
    std::vector<ClipChoice> clips;
    PaintNeeds paint;
    /// Set by a search, which has measured what its settings lose, so that they need no warnings.
    bool isSearched = false;
    /// The fit for `settings.bones` at every source frame, if it is already known.
    std::shared_ptr<const TransformTracks> fittedBones{};
    /// For each clip.
    std::shared_ptr<const std::vector<ClipTraits>> traits{};
    /// For each clip, the frames that a search has chosen in place of those that the settings give.
    std::vector<std::optional<Pacing>> pacings{};

    /// A source without clips gets one of a single frame.
    static Scene prepare(std::shared_ptr<const Source> source, const BakeSettings& settings,
                         const PaintNeeds& paint = {});

    /// In metres.
    double budget() const { return settings.budgetFor(model->size()); }
    /// The frames to bake in that mode. Each period is still its clip's duration.
    std::vector<BakedClip> planClips(Mode mode) const;
    /// Whether the user has set the clip's time step.
    bool isFixed(std::size_t clip) const { return settings.fps || clips[clip].range.step; }
    /// Has the clip baked in that many even intervals, besides the frames of its jumps.
    void setIntervals(std::size_t clip, int intervals);
    /// This scene with about `intervals` in all its clips together.
    Scene sketched(int intervals) const;
};

/// Whether `settings.bones` asks for new bones: the model's own are more, or do not hold all its motion.
bool fitsBones(const Scene& scene);

/// The clips as if every source frame were baked.
std::vector<BakedClip> sourceFramesOf(const Scene& scene);

/// The moment of each baked frame.
std::vector<Moment> momentsOf(std::span<const BakedClip> clips);

} // namespace boneless
