#pragma once

#include "core/motion/source.h"

namespace boneless {

/// How the nodes of one source lie in another.
struct NodeMapping {
    /// For each node, the other's node that it follows, or -1.
    std::vector<int> nodes;
    /// From each node's space into that one's.
    std::vector<DMat4> corrections;
};

/// Appends the materials and objects of `added` to `whole`, with the nodes that follow none, and returns where each
/// node now is. Morphs follow those of the same names. Clips, files and warnings are left out.
std::vector<int> mergeSource(const Source& added, NodeMapping mapping, Source& whole);

/// For each node, whether a clip keys it or one beneath it.
std::vector<bool> animatedBranches(const Source& source);

/// For the bones of `added` that `whole` lacks.
Problem unmatchedBonesWarning(const QStringList& bones, const Source& added);

} // namespace boneless
