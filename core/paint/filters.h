#pragma once

#include "core/paint/fills.h"

/// Changes to a whole mask that start from its present values.
namespace boneless {

/// Maps the values from `inLow` to `inHigh` onto those from `outLow` to `outHigh`. All are shares of the full weight.
struct Levels {
    float inLow = 0;
    float inHigh = 1;
    /// Above 1 lifts the middle.
    float gamma = 1;
    float outLow = 0;
    float outHigh = 1;
};

MaskValues levelled(MaskValues values, const Levels& levels);

// These three reach one edge far.
MaskValues smoothed(const Canvas& canvas, const MaskValues& values);
MaskValues grown(const Canvas& canvas, const MaskValues& values);
MaskValues shrunk(const Canvas& canvas, const MaskValues& values);

/// The faces with the ring of polygons round them, or without their own outer ring.
std::vector<Index> grownFaces(const Canvas& canvas, std::span<const Index> faces);
std::vector<Index> shrunkFaces(const Canvas& canvas, std::span<const Index> faces);

} // namespace boneless
