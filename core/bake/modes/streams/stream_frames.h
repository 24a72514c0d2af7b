#pragma once

#include "core/bake/measure/accuracy.h"
#include "core/bake/modes/streams/coded_frame.h"
#include "core/bake/scene/scene.h"
#include "core/base/progress.h"

namespace boneless {

struct CodedStream {
    std::vector<CodedFrame> frames;
    /// Measured on the coded frames, as each is made, so that the source is read only once.
    Accuracy accuracy;
};

/// Codes every frame of the clips, and simplifies a surface as far as the scene's budget allows.
CodedStream codeStream(const Scene& scene, StreamKind kind, std::span<const BakedClip> clips, Progress& progress);

} // namespace boneless
