#pragma once

#include "core/bake/lods/lods.h"
#include "core/parts/binding.h"
#include "core/project/project.h"

namespace boneless {

/// A model's vertices, with copies added so that each belongs to faces of one part and one zone alone.
struct LabelSplit {
    /// For each vertex, the model's vertex that it is or copies. The copies come last.
    std::vector<Index> origins;
    PartVertices vertices;
    std::vector<std::uint8_t> zones;
    /// Empty without an outfit.
    std::vector<std::uint8_t> layers;
    /// The model's triangles, and then each level of detail.
    std::vector<std::vector<Submesh>> levels;
};

/// `project` must be fitted to the canvas. A coarse triangle that spans zones goes to the one that is hidden least.
LabelSplit splitByLabels(const Canvas& canvas, const Project& project, std::span<const Lod> lods);

} // namespace boneless
