#pragma once

#include "core/bake/format/texels.h"

namespace boneless {

/// One limb or leaf, in metres with Y up.
struct PivotElement {
    Vec3 pivot{0};
    /// Zero where it is not known.
    Vec3 pointing{0};
    float length = 0;
    /// A root is its own parent.
    std::size_t parent = 0;
};

/// The two textures of Unreal's Pivot Painter 2. Each element has a texel, row after row from the top left. Both are in
/// Unreal's axes and centimetres.
struct PivotTextures {
    static constexpr std::size_t mostElements = 30'000;
    /// What Unreal's foliage function moves.
    static constexpr int levels = 4;

    /// Half floats: the pivot, and in alpha the half whose bits are 1024 + the parent's index.
    Texels positions;
    /// Bytes: (pointing + 1) / 2, and in alpha the length as a share of 2048 cm. It may be empty.
    Texels directions;

    static PivotTextures of(std::span<const PivotElement> elements);
    /// Nothing if the texel's alpha is no index of this texture.
    std::optional<PivotElement> element(std::size_t index) const;

    Vec2 uvOf(std::size_t index) const;
    /// Nothing unless the UV is near the middle of a texel.
    std::optional<std::size_t> indexAt(const Vec2& uv) const;
};

} // namespace boneless
