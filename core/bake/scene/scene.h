#pragma once

#include "core/bake/format/manifest.h"
#include "core/bake/format/part_load.h"
#include "core/fit/transform_tracks.h"
#include "core/motion/clip_traits.h"
#include "core/project/clip_choice.h"

namespace boneless {

/// What a bake of the motion must leave for the paint that goes on afterwards.
struct PaintNeeds {
    /// Parts need the mesh in its bind pose, and motion that holds rotations.
    bool hasParts = false;
    bool needsUvSet = false;
    /// The first UV set that the motion may take. The channel map and the zone bands write to sets below it.
    int firstFreeUvSet = 1;
    /// The samples of the parts' curves, for which a search leaves room. 0 unless the texture's size is fixed.
    std::size_t curveSamples = 0;
    /// The parts' texel reads, which count toward `maxReads`. Without that limit it is empty, so that a new curve
    /// does not start a new search.
    PartLoad load{};
    /// Whether the channel map takes the vertex colours, in which a proxy would keep its own.
    bool routesColors = false;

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
    /// The bones that `settings.bones` asks for, if a search has already fitted them to every source frame.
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
