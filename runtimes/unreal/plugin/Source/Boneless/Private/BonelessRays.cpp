#include "BonelessRays.h"

namespace Boneless
{
namespace
{
/** When a point that moves from `Place` first lies within the radius of zero, or a negative number for never. */
double EntryOf(const FVector& Place, const FVector& Velocity, double Radius)
{
    const double Outside = Place.SizeSquared() - Radius * Radius;
    if (Outside <= 0) return 0;
    const double Closing = -FVector::DotProduct(Place, Velocity);
    const double Discriminant = Closing * Closing - Velocity.SizeSquared() * Outside;
    return Closing <= 0 || Discriminant < 0 ? -1 : Outside / (Closing + FMath::Sqrt(Discriminant));
}
} // namespace

bool FLocalRay::MeetsBox(const FVector& Least, const FVector& Most, double Within) const
{
    double Enters = 0, Leaves = Within;
    for (int32 Axis = 0; Axis < 3; ++Axis)
    {
        const double ToLeast = Least[Axis] - Origin[Axis], ToMost = Most[Axis] - Origin[Axis];
        if (Direction[Axis] == 0)
        {
            if (ToLeast > 0 || ToMost < 0) return false;
            continue;
        }
        Enters = FMath::Max(Enters, FMath::Min(ToLeast / Direction[Axis], ToMost / Direction[Axis]));
        Leaves = FMath::Min(Leaves, FMath::Max(ToLeast / Direction[Axis], ToMost / Direction[Axis]));
    }
    return Enters <= Leaves;
}

bool FLocalRay::MeetsCapsule(const FVector& From, const FVector& To, double Radius, double& Distance) const
{
    const FVector Axis = (To - From).GetSafeNormal();
    const auto Across = [&Axis](const FVector& Vector) { return Vector - Axis * FVector::DotProduct(Vector, Axis); };
    double Side = EntryOf(Across(Origin - From), Across(Direction), Radius);
    const double Along = FVector::DotProduct(Origin + Direction * Side - From, Axis);
    if (Along < 0 || Along > FVector::DotProduct(To - From, Axis)) Side = -1;

    const double Before = Distance;
    for (const double Entry :
         {Side, EntryOf(Origin - From, Direction, Radius), EntryOf(Origin - To, Direction, Radius)})
    {
        if (Entry >= 0) Distance = FMath::Min(Distance, Entry);
    }
    return Distance < Before;
}
} // namespace Boneless
