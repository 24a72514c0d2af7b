#pragma once

#include "core/bake/modes/draft.h"

namespace boneless {

/// A clip that plays over the others, for a bake with links.
struct FrameLayer {
    FramePair frames;
    float weight = 1;
    /// Into Manifest::joints: it moves that one and those beneath it. With -1 it moves all.
    int joint = -1;
    /// For an additive clip, its first frame.
    std::optional<FramePair> start{};
};

/// The frames of the clip that fades out and of the one that plays. `weight` runs from 0, all `from`, to 1.
struct FrameBlend {
    FramePair from;
    FramePair to;
    float weight = 1;
    /// Whether bones blend joint by joint, as the posing pass has them. Layers need that.
    bool isPosed = false;
    std::vector<FrameLayer> layers{};
};

/// Plays one layout's frames on the CPU, step for step as shaders/lib does. Parts move between its two stages.
class MotionDecoder {
public:
    virtual ~MotionDecoder() = default;
    /// Sets `pose` to the mesh as it is before any part or bone moves it.
    virtual void shape(const FrameBlend& frames, Normals normals, Pose& pose) const = 0;
    /// Moves that pose by the bones or pieces, if there are any.
    virtual void carry(const FrameBlend& /*frames*/, Pose& /*pose*/) const {}
};

/// What the folder of a layout provides.
struct LayoutRules {
    Draft (*draft)(const Scene& scene, Mode mode, Progress& progress);
    /// Gives the manifest its pivots, and the groups of its frames.
    void (*planSections)(Manifest& manifest);
    /// The decoder borrows all three arguments. Throws if the mesh's data channels do not fit the manifest.
    std::unique_ptr<MotionDecoder> (*decoder)(const Manifest& manifest, const Mesh& mesh, const Texels& texels);
};

LayoutRules rulesOf(VertexLayout layout);
LayoutRules rulesOf(TransformLayout layout);
LayoutRules rulesOf(StillLayout layout);
LayoutRules rulesOf(StreamLayout layout);

inline LayoutRules rulesOf(Mode mode)
{
    return std::visit([](auto layout) { return rulesOf(layout); }, traitsOf(mode).layout);
}

} // namespace boneless
