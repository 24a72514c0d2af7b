#pragma once

#include "core/bake/measure/accuracy.h"
#include "core/bake/scene/scene.h"
#include "core/base/progress.h"

#include <functional>

namespace boneless {

/// A bake that is planned in full but not yet encoded, so that its cost is known.
struct Draft {
    /// With its sections laid out, but no texture size.
    Manifest manifest;
    /// With its data channels.
    Mesh mesh;
    /// For `rigid`, the object or node that each piece comes from.
    QStringList pieceNames;
    Warnings warnings;
    /// The source node of each of the manifest's links, if its bones are the model's own.
    std::vector<int> linkNodes;
    /// Set by a mode that measures each frame as it makes it.
    std::optional<Accuracy> accuracy;
    /// Fills the texture, and sets the ranges of the manifest's groups.
    std::function<void(Manifest&, Texels&, Progress&)> encode;
};

/// The parts of a draft that every mode shares, for a mesh in the pose `rest`.
Draft blankDraft(const Scene& scene, Mode mode, const Pose& rest);

} // namespace boneless
