#pragma once

#include "core/bake/lods/editable_surface.h"

#include <memory>

namespace boneless {

/// Prices the edits of one surface, in metres.
class Judge {
public:
    static constexpr float refused = std::numeric_limits<float>::infinity();

    virtual ~Judge() = default;

    /// Called before each round of edits. Once it `isLoose`, one island may stand in for another.
    virtual void beginRound(bool /*isLoose*/) {}
    /// Quickly: a price that moving the point is unlikely to beat. `last` is what it cost before, or 0.
    virtual float guess(Index point, float last) const = 0;
    /// Points in use that are near this one but share no face with it.
    virtual std::vector<Index> pointsAcrossGaps(Index /*point*/) { return {}; }
    /// Any price from `bound` up stands for one that is too high.
    virtual float price(const Edit& edit, float bound) = 0;
    /// Called just before the surface applies the edit.
    virtual void accept(const Edit& edit) = 0;
    /// How far the surface now is from where it began.
    virtual float error() const = 0;
};

/// Estimates by each point's distance from the planes of the faces that it replaces (Garland and Heckbert, 1997), in
/// several poses. It is fast enough for millions of faces, and borrows the surface.
std::unique_ptr<Judge> quadricJudge(const EditableSurface& surface);

} // namespace boneless
