// Moves sockets as the shader's parts move the surface beneath them.
#pragma once

#include "BonelessInstance.h"

namespace Boneless
{
/** The seed that the shader gives an instance that has none, from its place in the world. */
uint32 SeedOfPlace(const FVector& Place);
/** From -1 to 1. */
float RandomOf(uint32 Seed, uint32 Salt);

struct FPartDrive
{
    const FInstanceState& State;
    float Time;
    uint32 Seed;
    bool bPlaysPartClips;
    /** In the instance's own space. */
    FVector Wind;

    FTransform Moved(const FSocketTrack& Socket, const FTransform& OnTrack) const;

private:
    float ParameterOr(int32 Index, float Fallback) const;
    float CuedCurve(const FSocketMotion& Motion, const FCue& Cue, float Rate, float Shift) const;
    float SignalOf(const FSocketMotion& Motion) const;
};
} // namespace Boneless
