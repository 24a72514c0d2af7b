// Where a clip is at a given time, as the shader reckons it.
#pragma once

#include "BonelessManifest.h"

namespace Boneless
{
/** Two frames, and how far between them. */
struct FFramePair
{
    int32 First = 0, Second = 0;
    float Amount = 0;
};

/** A clip that plays. Times are the world's, and what has elapsed is in the clip's own seconds, over all its laps. */
struct FCue
{
    /** Null for none. */
    const FClip* Clip = nullptr;
    /** With a speed of 0, this is the time in the clip itself. */
    float Start = 0;
    float Speed = 0;
    /** Where its events begin, and whether no tick has sent any since. */
    float EventsFrom = 0;
    bool bIsFresh = false;

    FCue() = default;
    FCue(const FClip& InClip, float InSpeed, float Offset, float Time);

    float Elapsed(float Time) const { return Speed == 0 ? Start : (Time - Start) * Speed; }
    /** Whether it starts over at its end. */
    bool Wraps() const { return Speed != 0 && Clip->Duration > 0 && Clip->Loop == ELoop::Loop; }
    FFramePair FramesAt(float Time) const;
    /** How far its events had been sent by the last tick. */
    float Heard(float LastTick) const { return bIsFresh ? EventsFrom : Elapsed(LastTick); }
    /** Adds the events from `From`, inclusive, to `To`. */
    void AddEvents(float From, float To, TArray<FString>& Names) const;
    /** What will have elapsed when it first reaches its end, playing forward. */
    float FirstEnd() const;
    /** Adds the clip's number, the start and the speed. */
    void AddTo(TArray<float>& Values) const;
};

struct FRootPose
{
    FVector Travel = FVector::ZeroVector;
    /** In radians. */
    double Yaw = 0;
};

/** Since the clip's start, over all its laps. */
FRootPose RootPoseOf(const FManifest& Manifest, const FCue& Cue, float Time);
} // namespace Boneless
