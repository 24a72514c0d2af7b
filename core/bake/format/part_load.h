#pragma once

#include "core/parts/rig.h"
#include "core/project/options.h"

namespace boneless {

/// The most that one vertex looks up for its parts.
struct PartLoad {
    int curves = 0;
    int pieces = 0;

    /// `lanes` has a number for each part. No vertex follows two parts of one lane.
    static PartLoad of(const Rig& rig, std::span<const int> lanes);
    /// An estimate for when the masks are not known, which assumes that only a part and its ancestors overlap.
    static PartLoad expectedOf(const Rig& rig);

    int texelReads(Encoding encoding) const;
    bool operator==(const PartLoad&) const = default;
};

} // namespace boneless
