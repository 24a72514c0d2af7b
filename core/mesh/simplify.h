#pragma once

#include "core/mesh/grouping.h"

namespace boneless {

/// The mesh's submeshes with about `share` of their triangles, over the same vertices. No triangle joins two
/// `islands`, so pieces that touch at rest still part cleanly, and no island vanishes.
std::vector<Submesh> simplified(const Mesh& mesh, const Grouping& islands, double share);

} // namespace boneless
