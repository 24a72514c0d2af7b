#pragma once

#include "core/motion/source.h"

#include <map>

/// Finds the same bones and morphs in two files.
namespace boneless {

/// In lower case, and without a namespace.
QString bareName(const QString& name);

/// For each node of `from`, the node of `to` with its name, or -1. Among equal names, the parents decide.
std::vector<int> matchNodes(const Source& from, const Source& to);

/// Indices into Source::morphWeights, by bare name.
std::multimap<QString, int> morphWeightsByName(const Source& source);

} // namespace boneless
