#include "BonelessWind.h"

#include "Kismet/KismetMaterialLibrary.h"
#include "Materials/MaterialParameterCollection.h"

namespace Boneless
{
namespace
{
/** Null until an asset that feels the wind has been imported. */
UMaterialParameterCollection* WindCollection()
{
    return LoadObject<UMaterialParameterCollection>(nullptr, TEXT("/Game/BonelessShared/MPC_Boneless.MPC_Boneless"),
                                                    nullptr, LOAD_NoWarn);
}

double GustWave(double Cycles)
{
    return FMath::Sin(6.2831853f * FMath::Frac(static_cast<float>(Cycles)));
}
} // namespace

FWind FWind::Of(UObject* WorldContext)
{
    UMaterialParameterCollection* Collection = WindCollection();
    if (!Collection) return FWind();
    const FLinearColor Value = UKismetMaterialLibrary::GetVectorParameterValue(WorldContext, Collection, TEXT("Wind"));
    return {FVector(Value.R, Value.G, Value.B), Value.A};
}

void FWind::SendTo(UObject* WorldContext) const
{
    const FLinearColor Value(static_cast<float>(Flow.X), static_cast<float>(Flow.Y), static_cast<float>(Flow.Z), Gusts);
    if (UMaterialParameterCollection* Collection = WindCollection())
        UKismetMaterialLibrary::SetVectorParameterValue(WorldContext, Collection, TEXT("Wind"), Value);
}

FVector FWind::At(const FTransform& InWorld, float Time) const
{
    const FVector Heading = Flow.GetSafeNormal();
    const FVector Place = InWorld.GetLocation() / 100;
    const double Along = (FVector::DotProduct(Place, Heading) - 6 * Time) / 24;
    const double Across = (Place.X * Heading.Y - Place.Y * Heading.X) / 40;
    const double Gust = 0.6 * GustWave(Along + 0.15 * GustWave(Across)) + 0.4 * GustWave(0.37 * Along + 0.5 * Across);
    return InWorld.GetRotation().Inverse().RotateVector(Heading) * FMath::Min(Flow.Size() * (1 + Gusts * Gust), 3.0);
}

FVector WindTurn(const FVector& Pointing, const FVector& Flow, float Lean, float Sway, float Wave)
{
    const FVector Sideways = FVector(-Flow.Y, Flow.X, 0) * (0.3 * Sway * Wave * (4 * Wave * Wave - 3));
    const FVector Turn = FVector::CrossProduct(Pointing, Flow * (Lean + Sway * Wave) + Sideways);
    return Turn * (80 / FMath::Max(Turn.Size(), 80.0));
}
} // namespace Boneless
