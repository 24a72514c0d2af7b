// What each instance plays and shows.
#pragma once

#include "BonelessCue.h"

namespace Boneless
{
/** A clip that plays over the others. It is empty while its cue has no clip. */
struct FClipLayer
{
    static constexpr int32 AllJoints = 1000000;

    FCue Cue;
    bool bAdditive = false;
    int32 FirstJoint = 0, EndJoint = AllJoints;
    float From = 0, To = 0, FadeStart = 0, FadeSeconds = 0;
    /** Whether it empties once it has faded out. */
    bool bIsCleared = false;

    float WeightAt(float Time) const;
    bool IsHeard(float Time) const { return Cue.Clip && (To > 0 || WeightAt(Time) > 0); }
    /** Whatever hangs from no joint is moved only by a layer on all of them. */
    bool Moves(int32 Joint) const
    {
        return Joint == INDEX_NONE ? EndJoint == AllJoints : FirstJoint <= Joint && Joint < EndJoint;
    }
    void FadeTo(float Weight, float Seconds, float Time);
};

struct FInstanceState
{
    explicit FInstanceState(const FManifest& Manifest);

    FCue Current, Previous, Triggered;
    /** With no seconds, FadeStart is the current clip's weight itself. */
    float FadeStart = 1, FadeSeconds = 0;
    bool bIsBlending = false;
    /** Counts the changes of the current clip. */
    uint32 Changes = 0;
    FClipLayer Layers[2];
    int32 Seed = 0;
    TArray<float> Parameters;
    /** For each garment, its hidden zones. */
    TArray<uint32> Masks;
    uint64 HiddenObjects = 0;
    /** Its row in the posing pass, while it has one. */
    int32 PoseRow = INDEX_NONE;
    /** Whether it is among the crowd's busy instances. */
    bool bIsBusy = false;

    /** How much of the current clip shows. */
    float WeightAt(float Time) const;
    /** The clip whose events and root motion count. */
    const FCue& Leader() const { return bIsBlending && FadeStart < 0.5f ? Previous : Current; }
    /** Whether more than one clip shows, or is about to. */
    bool IsMixed(float Time) const;
    bool AwaitsNext() const { return !bIsBlending && Current.Clip->Next != INDEX_NONE && Current.Speed > 0; }

    void CrossFade(const FClip& Clip, float Seconds, float Speed, float Offset, float Time);
    void Blend(const FClip& ClipA, const FClip& ClipB, float Weight, float Speed, float Time, float LastTick);
    /** Null for a slot that does not exist, which is logged. */
    FClipLayer* LayerIn(int32 Slot, float Time);
    void Wear(const FManifest& Manifest, const TArray<bool>& Worn);

    /** A float for each of the manifest's scalars. */
    TArray<float> CustomData(const FManifest& Manifest, int32 Garment) const;
    /** What the posing pass reads: play, previous, each layer's play and weight, and then both layers' joints. */
    TArray<float> MixRecord() const;

private:
    TArray<float> PlayAndPrevious() const;
};

struct FCrowd
{
    TSharedPtr<const FManifest> Manifest;
    TArray<FInstanceState> States;
    /** The instances that need a look each frame: they are mixed, have a clip to go on to, or have just changed. */
    TArray<int32> Busy;
};
} // namespace Boneless
