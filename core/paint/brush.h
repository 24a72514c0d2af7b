#pragma once

#include "core/paint/canvas.h"

namespace boneless {

enum class BrushMode : std::uint8_t { Add, Erase, Set, Smooth };

struct Brush {
    BrushMode mode = BrushMode::Add;
    float strength = 1;
    /// The share of the radius, from the rim inward, over which the brush fades.
    float falloff = 0.7F;
    /// What BrushMode::Set paints.
    float value = 0.5F;
    /// The strength in even steps across the fading band, from the rim inward. Empty for a smooth step.
    std::vector<float> profile{};
};

/// What lies under one dab of a brush. Its cost follows the dab's size, not the mesh's.
class Footprint {
public:
    struct Touch {
        Index point;
        /// From the dab's centre, as a share of its radius.
        float distance;
    };

    /// Weights need only the points, and are painted sooner without the faces.
    enum class Wanted : std::uint8_t { Points, PointsAndFaces };

    explicit Footprint(const Canvas& canvas, Wanted wanted = Wanted::PointsAndFaces);

    /// Spreads over the surface from a spot, so that what is near but not connected stays untouched.
    void spread(const Spot& centre, float radius);
    /// Takes all within `radius` of a ray, with the points at `posed`.
    void pierce(std::span<const Vec3> posed, const Ray& ray, float radius);

    const std::vector<Touch>& touches() const { return m_touches; }
    /// Those whose middle is within the dab, and the one under its centre.
    const std::vector<Index>& faces() const { return m_faces; }

private:
    void begin();

    const Canvas& m_canvas;
    bool m_wantsFaces;
    /// The dab that last reached each, which saves clearing them.
    std::vector<Index> m_pointVisits;
    std::vector<Index> m_faceVisits;
    Index m_dab = 0;
    std::vector<Touch> m_touches;
    std::vector<Index> m_faces;
};

/// A mask while a brush moves over it. Dabs of one stroke do not pile up, so the result does not depend on its speed.
class Stroke {
public:
    Stroke(const Canvas& canvas, std::vector<std::uint16_t> start, Brush brush);

    /// `pressure` scales the strength.
    void dab(std::span<const Footprint::Touch> touches, float pressure);
    const std::vector<std::uint16_t>& values() const { return m_values; }

private:
    float strengthAt(float distance) const;
    void smooth(std::span<const Footprint::Touch> touches, float pressure);

    const Canvas& m_canvas;
    Brush m_brush;
    std::vector<std::uint16_t> m_start;
    std::vector<std::uint16_t> m_values;
    /// The most that any dab has laid on each point.
    std::vector<std::uint16_t> m_coverage;
};

} // namespace boneless
