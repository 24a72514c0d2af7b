#pragma once

#include "core/bake/format/manifest.h"

namespace boneless {

struct Extent {
    int width = 0;
    int height = 0;

    std::size_t texels() const { return static_cast<std::size_t>(width) * height; }
    bool operator==(const Extent&) const = default;
};

/// What a laid-out bake needs, against what the size settings allow.
struct TextureFit {
    /// The size that the settings give; nothing if the frames do not fit.
    std::optional<Extent> chosen;
    /// The smallest that hold every frame, whatever the maximum.
    Extent smallestPowerOfTwo;
    Extent tight;
    /// How many frames fit the manual size, or else the largest size allowed.
    std::size_t framesThatFit = 0;
};

TextureFit fitTexture(const Manifest& manifest, const BakeSettings& settings);

/// Says why the frames do not fit, and which settings would.
Error textureRefusal(const Manifest& manifest, const BakeSettings& settings);

} // namespace boneless
