#include "BonelessCue.h"

namespace Boneless
{
namespace
{
/** The frame within a clip, with its fraction. Frames lie evenly from each knot to the next. */
float FrameAt(const FClip& Clip, float Seconds)
{
    const TArray<FKnot>& Knots = Clip.Knots;
    if (Knots.Num() < 2) return Seconds / Clip.Duration * (Clip.LastFrame - Clip.FirstFrame);
    int32 At = 0;
    while (At + 2 < Knots.Num() && Knots[At + 1].Seconds <= Seconds) ++At;
    const float Share = (Seconds - Knots[At].Seconds) / FMath::Max(Knots[At + 1].Seconds - Knots[At].Seconds, 1e-9f);
    return Knots[At].Frame + (Knots[At + 1].Frame - Knots[At].Frame) * FMath::Clamp(Share, 0.0f, 1.0f);
}

/** How often a clip passes a time while it plays from `From`, inclusive, to `To`. */
int32 Crossings(const FClip& Clip, float Time, float From, float To)
{
    const float Sign = To < From ? -1.0f : 1.0f;
    const float Cycle = Clip.Loop == ELoop::Loop ? Clip.Period : 2 * Clip.Duration;
    if (Time > Clip.Duration + 1e-4f) return 0;
    if (Clip.Loop == ELoop::Once || Cycle <= 0) return Sign * From <= Sign * Time && Sign * Time < Sign * To;
    const auto Passes = [&](float At)
    { return FMath::CeilToInt32(Sign * (To - At) / Cycle) - FMath::CeilToInt32(Sign * (From - At) / Cycle); };
    const bool bComesBack = Clip.Loop == ELoop::PingPong && Time > 0 && Time < Clip.Duration;
    return Passes(Time) + (bComesBack ? Passes(Cycle - Time) : 0);
}

FVector Yawed(const FVector& Vector, double Radians)
{
    return FQuat(FVector::UpVector, Radians).RotateVector(Vector);
}

/** Each lap's travel is turned by the laps before it, which sums as a geometric series does. */
FVector TravelOfLaps(const FRootPose& Lap, int32 Laps)
{
    const double Sine = FMath::Sin(Lap.Yaw / 2);
    const FVector Level(Lap.Travel.X, Lap.Travel.Y, 0);
    if (FMath::Abs(Sine) < 1e-9) return Lap.Travel * static_cast<double>(Laps);
    return Yawed(Level, Lap.Yaw * (Laps - 1) / 2) * (FMath::Sin(Laps * Lap.Yaw / 2) / Sine) +
           FVector(0, 0, Lap.Travel.Z * Laps);
}
} // namespace

FCue::FCue(const FClip& InClip, float InSpeed, float Offset, float Time)
    : Clip(&InClip),
      Start(InSpeed == 0 ? Offset : Time - Offset / InSpeed),
      Speed(InSpeed),
      EventsFrom(Offset),
      bIsFresh(true)
{
}

FFramePair FCue::FramesAt(float Time) const
{
    const float Passed = Elapsed(Time);
    float Seconds = FMath::Clamp(Passed, 0.0f, Clip->Duration);
    if (Wraps()) Seconds = FMath::Frac(Passed / Clip->Period) * Clip->Period;
    if (Speed != 0 && Clip->Duration > 0 && Clip->Loop == ELoop::PingPong)
        Seconds = Clip->Duration * (1 - FMath::Abs(FMath::Frac(Passed / (2 * Clip->Duration)) * 2 - 1));

    FFramePair Pair{Clip->LastFrame, Clip->FirstFrame,
                    (Seconds - Clip->Duration) / FMath::Max(Clip->Period - Clip->Duration, 1e-9f)};
    if (Seconds < Clip->Duration)
    {
        const float Frame = Clip->FirstFrame + FrameAt(*Clip, Seconds);
        Pair.First = FMath::Clamp(FMath::FloorToInt32(Frame + 0.001f), Clip->FirstFrame, Clip->LastFrame);
        Pair.Second = FMath::Min(Pair.First + 1, Clip->LastFrame);
        Pair.Amount = FMath::Max(Frame - Pair.First, 0.0f);
    }
    if (Clip->bStepped) Pair.Amount = 0;
    return Pair;
}

void FCue::AddEvents(float From, float To, TArray<FString>& Names) const
{
    // Rounding must not make a step run against the clip's direction.
    if ((To - From) * Speed <= 0) return;
    for (const FNamedValue& Event : Clip->Events)
    {
        for (int32 Left = Crossings(*Clip, Event.Value, From, To); Left > 0; --Left) Names.Add(Event.Name);
    }
}

float FCue::FirstEnd() const
{
    if (Wraps()) return (FMath::FloorToInt32(EventsFrom / Clip->Period) + 1) * Clip->Period;
    return FMath::Max(Clip->Duration, EventsFrom);
}

void FCue::AddTo(TArray<float>& Values) const
{
    Values.Append({Clip ? static_cast<float>(Clip->Number) : 0.0f, Start, Speed});
}

FRootPose RootPoseOf(const FManifest& Manifest, const FCue& Cue, float Time)
{
    const auto At = [&Manifest](int32 Frame)
    {
        return FRootPose{Manifest.RootTravel.Num() > 0 ? Manifest.RootTravel[Frame] : FVector::ZeroVector,
                         Manifest.RootYaw.Num() > 0 ? Manifest.RootYaw[Frame] : 0.0};
    };
    const FClip& Clip = *Cue.Clip;
    const FFramePair Pair = Cue.FramesAt(Time);
    const double Stretch = Cue.Wraps() ? Clip.Period / Clip.Duration : 1.0;
    const FRootPose Lap{At(Clip.LastFrame).Travel * Stretch, At(Clip.LastFrame).Yaw * Stretch};
    const FRootPose From = At(Pair.First), To = Pair.Second < Pair.First ? Lap : At(Pair.Second);
    const int32 Laps = Cue.Wraps() ? FMath::FloorToInt32(Cue.Elapsed(Time) / Clip.Period) : 0;
    const double Amount = Pair.Amount;
    return FRootPose{TravelOfLaps(Lap, Laps) + Yawed(FMath::Lerp(From.Travel, To.Travel, Amount), Laps * Lap.Yaw),
                     Laps * Lap.Yaw + FMath::Lerp(From.Yaw, To.Yaw, Amount)};
}
} // namespace Boneless
