#pragma once

#include "core/parts/rig.h"
#include "core/zones/outfit.h"

namespace boneless {

struct Project;

/// The paint of meshes that the import settings leave out, kept until they come back.
struct ShelvedPaint {
    struct PartMasks {
        int id = 1;
        Mask weights;
        Mask phases;
        bool operator==(const PartMasks&) const = default;
    };

    Surface surface;
    Labels faceParts;
    Labels faceZones;
    std::vector<PartMasks> parts;

    bool operator==(const ShelvedPaint&) const = default;
};

/// The project's paint on those objects of its surface, or nothing if it has none of them.
Frozen<ShelvedPaint> paintOfObjects(const Project& project, const QStringList& objects);

/// Adds the shelved paint to the project's surface and masks, and empties the shelf.
void takeBackShelvedPaint(Project& project);

} // namespace boneless
