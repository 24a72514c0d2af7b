#pragma once

#include "core/parts/pivots.h"

namespace boneless {

/// Short limbs are limp and quick, and long ones stiff and slow.
Motion suitedWindMotion(const Canvas& canvas, const Rig& rig, const Part& part);

/// Makes the part sway in the wind, or changes its stiffness. The islands of a child each get a pivot, and a part of
/// faces alone that is no leaf gets a gradient, so that it bends.
void putInWind(Rig& rig, const Canvas& canvas, int id, std::optional<float> stiffness = {});

/// Sorts the islands of a model without parts into a trunk, branches and leaves, and puts them in the wind.
void rigAsPlant(Rig& rig, const Canvas& canvas);

} // namespace boneless
