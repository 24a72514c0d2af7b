#pragma once

#include "CoreMinimal.h"

namespace Boneless
{
/** Distances along it count in lengths of its direction. */
struct FLocalRay
{
    FVector Origin, Direction;

    bool MeetsBox(const FVector& Least, const FVector& Most, double Within) const;
    /** Shortens `Distance` to where it enters, if that is nearer. From inside, that is at once. */
    bool MeetsCapsule(const FVector& From, const FVector& To, double Radius, double& Distance) const;
};
} // namespace Boneless
