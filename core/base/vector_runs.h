#pragma once

#include "core/base/math.h"

#include <cstdint>

/// The hot loops over long runs of vectors. Each is built for several instruction sets and chosen at run time, and none
/// fuses a multiply with an add, so that all give the same bits.
namespace boneless {

/// Over those of `truth`; `other` may have more.
float largestDistance(std::span<const Vec3> truth, std::span<const Vec3> other);

struct Deviation {
    float largestSquare = 0;
    double sumOfSquares = 0;
    /// Of the second run.
    Bounds bounds;
};

/// Also raises each of `squares`, if there are any, to its vector's squared distance.
Deviation deviationOf(std::span<const Vec3> truth, std::span<const Vec3> other, std::span<float> squares);

Bounds boundsOfOffsets(std::span<const Vec3> points, std::span<const Vec3> origins);
/// Whether every coordinate is a number of at most that size.
bool liesWithin(std::span<const Vec3> points, float limit);
/// points = points × own + others × other.
void blendInto(std::span<Vec3> points, float own, std::span<const Vec3> others, float other);

/// The vectors that one SkinTerm covers.
inline constexpr std::size_t skinBlockSize = 8;

/// What one bone adds to a block of vectors. Neighbouring vertices share most bones, so no lane needs a gather.
struct SkinTerm {
    std::array<float, skinBlockSize> weights{};
    std::uint32_t bone = 0;
};

/// Block b has the terms from `starts[b]` to `starts[b + 1]`. Directions are not moved, and come out at unit length.
void skinRun(std::span<Vec3> vectors, bool areDirections, std::span<const SkinTerm> terms,
             std::span<const std::uint32_t> starts, std::span<const Affine> bones);

/// Records of four 16-bit numbers: (point - origin - bias) × inverseScale, and the normal's octahedral code in base
/// 256, or 0 without normals.
void packRun(std::span<const Vec3> points, std::span<const Vec3> origins, std::span<const Vec3> normals,
             const Vec3& bias, const Vec3& inverseScale, char* records);
/// The reverse, without the origins.
void unpackRun(const char* records, const Vec3& bias, const Vec3& scale, std::span<Vec3> points,
               std::span<Vec3> normals);

/// For tests: lets only the plainest build of the loops run, or all again.
void usePlainLoops(bool plain);

} // namespace boneless
