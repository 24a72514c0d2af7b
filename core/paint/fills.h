#pragma once

#include "core/paint/canvas.h"

/// Ways to change much of a mask at once. Places are in the bind pose.
namespace boneless {

using MaskValues = std::vector<std::uint16_t>;

/// What a click takes along with the triangle under it. Face is its polygon.
enum class Scope : std::uint8_t { Face, Island, Object, Material, UvIsland };

std::vector<Index> facesInScope(const Canvas& canvas, Index face, Scope scope);

/// Rises from 0 at `from` to full at `to`.
MaskValues linearGradient(const Canvas& canvas, const Vec3& from, const Vec3& to);
/// Falls from full at `centre` to 0 at `radius`.
MaskValues radialGradient(const Canvas& canvas, const Vec3& centre, float radius);
/// Rises with the distance over the surface, within each connected patch of `domain`, from its nearest root to its far
/// end. It never quite reaches 0 in the domain, so the patches stay whole.
MaskValues gradientAlongSurface(const Canvas& canvas, const std::vector<bool>& domain, std::span<const Vec3> roots);
MaskValues inverted(MaskValues values);

/// Reflection in the plane through the middle of the model, across one axis.
class Mirror {
public:
    Mirror(const Canvas& canvas, int axis) : m_canvas(canvas), m_axis(axis), m_middle(canvas.bounds().centre()[axis]) {}

    Vec3 of(Vec3 place) const;
    /// Nothing where the model is not symmetric.
    std::optional<Spot> of(const Spot& spot) const;
    /// The faces, and their counterparts.
    std::vector<Index> withCounterparts(std::vector<Index> faces) const;
    /// Each point takes the larger of its own value and its counterpart's.
    MaskValues symmetrised(const MaskValues& values) const;

private:
    const Canvas& m_canvas;
    int m_axis;
    float m_middle;
};

} // namespace boneless
