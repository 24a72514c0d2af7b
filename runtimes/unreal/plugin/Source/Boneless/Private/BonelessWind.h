// The wind of a world, which lies in the material parameter collection MPC_Boneless.
#pragma once

#include "CoreMinimal.h"

class UObject;

namespace Boneless
{
struct FWind
{
    /** Where it blows to, as long as it is strong. */
    FVector Flow = FVector(1, 0, 0);
    float Gusts = 0.5f;

    static FWind Of(UObject* WorldContext);
    void SendTo(UObject* WorldContext) const;
    /** In the space of an instance, as bl_wind_at() has it. */
    FVector At(const FTransform& InWorld, float Time) const;
};

/** A limb's turn, as its axis times its degrees, as bl_bend() has it. */
FVector WindTurn(const FVector& Pointing, const FVector& Flow, float Lean, float Sway, float Wave);
} // namespace Boneless
