#include "BonelessParts.h"

#include "BonelessWind.h"

namespace Boneless
{
namespace
{
uint32 Scramble(uint32 Bits)
{
    Bits = (Bits ^ (Bits >> 16)) * 2146121005u;
    Bits = (Bits ^ (Bits >> 15)) * 1935289751u;
    return Bits ^ (Bits >> 16);
}

float SignedShare(uint32 Bits)
{
    return static_cast<float>(Scramble(Bits) >> 8) / 8388608 - 1;
}

float WaveAt(EDriver Driver, float Cycles)
{
    const uint32 Cell = static_cast<uint32>(FMath::FloorToInt32(2 * Cycles));
    const float Share = FMath::Frac(2 * Cycles);
    switch (Driver)
    {
    case EDriver::Sine: return FMath::Sin(6.2831853f * FMath::Frac(Cycles));
    case EDriver::Triangle: return 1 - 4 * FMath::Abs(FMath::Frac(Cycles + 0.25f) - 0.5f);
    case EDriver::Square: return FMath::Frac(Cycles) < 0.5f ? 1.0f : -1.0f;
    case EDriver::Saw: return 2 * FMath::Frac(Cycles + 0.5f) - 1;
    case EDriver::Noise:
        return FMath::Lerp(SignedShare(Cell + 1), SignedShare(Cell + 2), Share * Share * (3 - 2 * Share));
    default: return Cycles;
    }
}

float CurveAt(const TArray<float>& Samples, float Share)
{
    const float Place = FMath::Clamp(Share, 0.0f, 1.0f) * (Samples.Num() - 1);
    const int32 Whole = FMath::Min(FMath::FloorToInt32(Place), Samples.Num() - 2);
    return FMath::Lerp(Samples[Whole], Samples[Whole + 1], Place - Whole);
}
} // namespace

uint32 SeedOfPlace(const FVector& Place)
{
    uint32 Bits = 0;
    for (const double Centimetres : {Place.X, Place.Z, Place.Y})
        Bits =
            Scramble(Bits + static_cast<uint32>(FMath::FloorToInt32(static_cast<float>(Centimetres) * 0.64f + 0.37f)));
    return Bits >> 8;
}

float RandomOf(uint32 Seed, uint32 Salt)
{
    return Seed == 0 ? 0 : SignedShare(Scramble(Seed) + Salt);
}

float FPartDrive::ParameterOr(int32 Index, float Fallback) const
{
    return State.Parameters.IsValidIndex(Index) ? State.Parameters[Index] : Fallback;
}

float FPartDrive::CuedCurve(const FSocketMotion& Motion, const FCue& Cue, float Rate, float Shift) const
{
    if (!Cue.Clip || Cue.Clip->Number != Motion.Clip) return 0;
    float Seconds = Cue.Elapsed(Time);
    if (Cue.Speed != 0 && Motion.Repeat > 0) Seconds = FMath::Frac(Seconds / Motion.Repeat) * Motion.Repeat;
    if (Cue.Speed != 0 && Motion.Repeat < 0)
        Seconds = Motion.Repeat * (FMath::Abs(FMath::Frac(Seconds / (-2 * Motion.Repeat)) * 2 - 1) - 1);
    return CurveAt(Motion.Curve, Rate * Seconds + Shift);
}

float FPartDrive::SignalOf(const FSocketMotion& Motion) const
{
    const TArray<float>& Response = Motion.Response;
    if (Motion.Driver == EDriver::Parameter)
        return FMath::Clamp(Response[0] * ParameterOr(Motion.Parameter, 0) + Response[1], Response[2], Response[3]);
    const float Rate =
        Motion.Rate * ParameterOr(Motion.SpeedParameter, 1) * (1 + Motion.RateVariation * RandomOf(Seed, Motion.Salt));
    const float Shift = Motion.Shift + Motion.ShiftVariation * RandomOf(Seed, Motion.Salt + 1);
    const float Cycles = Rate * ParameterOr(Motion.TimeParameter, Time) + Shift;
    if (Motion.Driver != EDriver::Curve) return WaveAt(Motion.Driver, Cycles);
    if (Motion.Clip < 0) return CurveAt(Motion.Curve, Motion.TimeParameter < 0 ? FMath::Frac(Cycles) : Cycles);
    if (!bPlaysPartClips) return CuedCurve(Motion, State.Triggered, Rate, Shift);
    return FMath::Lerp(CuedCurve(Motion, State.Previous, Rate, Shift), CuedCurve(Motion, State.Current, Rate, Shift),
                       State.WeightAt(Time));
}

FTransform FPartDrive::Moved(const FSocketTrack& Socket, const FTransform& OnTrack) const
{
    FVector Place = Socket.Rest.GetLocation();
    FQuat Rotation = Socket.Rest.GetRotation();
    for (const FSocketMotion& Motion : Socket.Motions)
    {
        const double Amount =
            Motion.Offset + Motion.Amplitude * ParameterOr(Motion.AmplitudeParameter, 1) * SignalOf(Motion);
        const FVector Arm = Place - Motion.Pivot;
        if (Motion.Kind == EMotion::Slide) Place = Place + Motion.Axis * (100 * Amount);
        if (Motion.Kind == EMotion::Scale) Place = Place + Arm * FMath::Max(Amount, -1.0);
        if (Motion.Kind == EMotion::Stretch)
            Place = Place + Motion.Axis * (FVector::DotProduct(Arm, Motion.Axis) * FMath::Max(Amount, -1.0));
        if (Motion.Kind != EMotion::Turn && Motion.Kind != EMotion::Wind) continue;
        // Unreal is left-handed, so its turns run the other way.
        const FVector Degrees =
            Motion.Kind == EMotion::Turn
                ? Motion.Axis * -Amount
                : WindTurn(Motion.Axis, Wind, Motion.Offset, Motion.Amplitude, SignalOf(Motion)) * Motion.Weight;
        const FQuat Turning(Degrees.GetSafeNormal(), FMath::DegreesToRadians(Degrees.Size()));
        Place = Motion.Pivot + Turning.RotateVector(Arm);
        Rotation = Turning * Rotation;
    }
    const FTransform Turned(Rotation, Place);
    return bPlaysPartClips ? Turned : Turned.GetRelativeTransform(Socket.Rest) * OnTrack;
}
} // namespace Boneless
