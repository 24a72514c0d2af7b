// Sockets and capsules, which follow the same blend as the mesh.
#pragma once

#include "BonelessInstance.h"
#include "BonelessWind.h"

namespace Boneless
{
/** One instance at one time, in its own space. */
struct FInstancePose
{
    const FManifest& Manifest;
    const FInstanceState& State;
    float Time;
    /** Whether the posing pass blends it joint by joint. */
    bool bIsPosed;
    /** Where the instance is in the world, which gives it a seed if it has none. */
    FTransform InWorld;
    FWind Wind = FWind();

    FTransform Socket(const FSocketTrack& Track) const;
    /**
     * The index of the nearest capsule that a ray in the world meets within `Distance`, which it then shortens; or
     * INDEX_NONE. The direction has a length of 1.
     */
    int32 CapsuleOnRay(const FVector& Origin, const FVector& Direction, double& Distance) const;

private:
    /** `Joint` is the one whose layers move the track. */
    FTransform Follow(const FTrack& Track, int32 Joint) const;
    FTransform JointByJoint(const FTrack& Track, int32 Joint) const;
    uint32 Seed() const;
    double Size() const;
};
} // namespace Boneless
