#include "BonelessInstance.h"

namespace Boneless
{
float FClipLayer::WeightAt(float Time) const
{
    return FadeSeconds > 0 ? FMath::Lerp(From, To, FMath::Clamp((Time - FadeStart) / FadeSeconds, 0.0f, 1.0f)) : To;
}

void FClipLayer::FadeTo(float Weight, float Seconds, float Time)
{
    From = WeightAt(Time);
    To = FMath::Clamp(Weight, 0.0f, 1.0f);
    FadeStart = Time;
    FadeSeconds = FMath::Max(Seconds, 0.0f);
    bIsCleared = false;
}

FInstanceState::FInstanceState(const FManifest& Manifest)
    : Current(Manifest.Clips[0], 1, 0, 0), HiddenObjects(Manifest.HiddenAtFirst)
{
    Current.bIsFresh = false;
    for (const FNamedValue& Parameter : Manifest.Parameters) Parameters.Add(Parameter.Value);
    TArray<bool> Worn;
    Worn.Init(true, Manifest.Garments.Num());
    Wear(Manifest, Worn);
}

float FInstanceState::WeightAt(float Time) const
{
    return FMath::Clamp(FadeSeconds > 0 ? (Time - FadeStart) / FadeSeconds : FadeStart, 0.0f, 1.0f);
}

bool FInstanceState::IsMixed(float Time) const
{
    const bool bHasTwoClips = WeightAt(Time) < 1 && (!bIsBlending || FadeStart > 0);
    return bHasTwoClips || Layers[0].IsHeard(Time) || Layers[1].IsHeard(Time);
}

void FInstanceState::CrossFade(const FClip& Clip, float Seconds, float Speed, float Offset, float Time)
{
    Previous = Leader();
    Current = FCue(Clip, Speed, Offset, Time);
    FadeStart = Seconds > 0 ? Time : 1;
    FadeSeconds = FMath::Max(Seconds, 0.0f);
    bIsBlending = false;
    ++Changes;
}

void FInstanceState::Blend(const FClip& ClipA, const FClip& ClipB, float Weight, float Speed, float Time,
                           float LastTick)
{
    const FCue Playing = Leader();
    const auto LapsOf = [&Playing](float Elapsed)
    {
        const FClip& Clip = *Playing.Clip;
        const float Laps = Clip.Period > 0 ? Elapsed / Clip.Period : 0;
        return Clip.Loop == ELoop::Once ? FMath::Clamp(Laps, 0.0f, 1.0f) : Laps;
    };
    FadeStart = FMath::Clamp(Weight, 0.0f, 1.0f);
    FadeSeconds = 0;
    const float Cycle = FMath::Lerp(ClipA.Period, ClipB.Period, FadeStart);
    const auto InStep = [&](const FClip& Clip)
    {
        const float Rate = Cycle > 0 ? Speed * Clip.Period / Cycle : 0;
        // Whole laps are kept, so that root motion goes on. A held clip does not wrap, and so cannot keep them.
        const float Laps = LapsOf(Playing.Elapsed(Time));
        FCue Cue(Clip, Rate, (Rate == 0 && Playing.Wraps() ? FMath::Frac(Laps) : Laps) * Clip.Period, Time);
        Cue.EventsFrom = LapsOf(Playing.Heard(LastTick)) * Clip.Period;
        return Cue;
    };
    Previous = InStep(ClipA);
    Current = InStep(ClipB);
    bIsBlending = true;
    ++Changes;
}

FClipLayer* FInstanceState::LayerIn(int32 Slot, float Time)
{
    if (Slot != 0 && Slot != 1)
    {
        UE_LOG(LogTemp, Warning, TEXT("Boneless: there is no layer slot %d. Use 0 or 1."), Slot);
        return nullptr;
    }
    FClipLayer& Layer = Layers[Slot];
    if (Layer.bIsCleared && !Layer.IsHeard(Time)) Layer = FClipLayer();
    return &Layer;
}

void FInstanceState::Wear(const FManifest& Manifest, const TArray<bool>& Worn)
{
    Masks.Init(0u, FMath::Max(Worn.Num(), 1));
    for (int32 Garment = 1; Garment < Worn.Num(); ++Garment)
    {
        if (!Worn[Garment]) Masks[Garment] = ~0u;
        for (int32 Lower = 0; Worn[Garment] && Lower < Garment; ++Lower)
            Masks[Lower] |= Manifest.Garments[Garment].Covers[Lower];
    }
}

TArray<float> FInstanceState::PlayAndPrevious() const
{
    TArray<float> Values;
    Current.AddTo(Values);
    Values.Add(FadeStart);
    Previous.AddTo(Values);
    Values.Add(FadeSeconds);
    return Values;
}

TArray<float> FInstanceState::CustomData(const FManifest& Manifest, int32 Garment) const
{
    TArray<float> Values = PlayAndPrevious();
    const auto AddBits = [&Values](uint64 Bits, int32 Count)
    {
        for (int32 Shift = 0; Shift < Count; Shift += 16) Values.Add(static_cast<float>((Bits >> Shift) & 0xFFFF));
    };
    Triggered.AddTo(Values);
    Values.Add(static_cast<float>(Seed));
    AddBits(Masks.IsValidIndex(Garment) ? Masks[Garment] : 0u, 32);
    Values.Append(Parameters);
    Values.Add(static_cast<float>(PoseRow + 1));
    AddBits(HiddenObjects, 64);
    Values.SetNumZeroed(Manifest.Scalars.Num());
    return Values;
}

TArray<float> FInstanceState::MixRecord() const
{
    TArray<float> Values = PlayAndPrevious();
    for (const FClipLayer& Layer : Layers)
    {
        Layer.Cue.AddTo(Values);
        Values.Append({Layer.bAdditive ? 1.0f : 0.0f, Layer.From, Layer.To, Layer.FadeStart, Layer.FadeSeconds});
    }
    for (const FClipLayer& Layer : Layers)
        Values.Append({static_cast<float>(Layer.FirstJoint), static_cast<float>(Layer.EndJoint)});
    return Values;
}
} // namespace Boneless
