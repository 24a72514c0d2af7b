// What the component needs of an export's manifest, in Unreal's axes and unit.
#pragma once

#include "CoreMinimal.h"

namespace Boneless
{
enum class ELoop : uint8
{
    Loop,
    Once,
    PingPong
};
enum class EMotion : uint8
{
    Turn,
    Slide,
    Scale,
    Stretch,
    Wind
};
enum class EDriver : uint8
{
    Parameter,
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
    Spin,
    Curve
};

struct FNamedValue
{
    FString Name;
    float Value = 0;
};

struct FKnot
{
    float Seconds = 0, Frame = 0;
};

struct FClip
{
    FString Name;
    int32 Number = 0, FirstFrame = 0, LastFrame = 0;
    float Duration = 0, Period = 0;
    ELoop Loop = ELoop::Loop;
    bool bStepped = false;
    /** Empty if the frames are even. */
    TArray<FKnot> Knots;
    /** Each with its time. */
    TArray<FNamedValue> Events;
    /** The number of the clip that follows. */
    int32 Next = INDEX_NONE;
    float NextFade = 0;
};

/** A joint, or anything that hangs from one. */
struct FTrack
{
    FString Name;
    int32 Parent = INDEX_NONE;
    /** In the model's space. Empty for a joint that no socket or capsule needs. */
    TArray<FTransform> Frames;
};

struct FJointTrack : FTrack
{
    /** One past its last descendant. */
    int32 End = 0;
};

/** One motion of a part as it acts on a socket. */
struct FSocketMotion
{
    EMotion Kind = EMotion::Turn;
    EDriver Driver = EDriver::Parameter;
    /** For the wind alone. The other kinds have it worked in. */
    float Weight = 1;
    FVector Pivot, Axis;
    float Amplitude = 0, Offset = 0, Rate = 0, Shift = 0, RateVariation = 0, ShiftVariation = 0, Repeat = 0;
    uint32 Salt = 0;
    int32 Parameter = 0, AmplitudeParameter = 0, SpeedParameter = 0, TimeParameter = 0, Clip = 0;
    TArray<float> Response, Curve;
};

struct FSocketTrack : FTrack
{
    /** Where it is before the parts move it. */
    FTransform Rest;
    TArray<FSocketMotion> Motions;
};

struct FHitCapsule
{
    FString Name;
    int32 Joint = 0;
    FVector From, To;
    double Radius = 0;
};

struct FGarment
{
    FString Name;
    /** For each garment, the zones that this one hides of it. */
    TArray<uint32> Covers;
};

/** An object, or a look of several: a bit for each. */
struct FObjectSet
{
    FString Name;
    uint64 Objects = 0;
};

struct FManifest
{
    FString Prefix;
    /** Whether the clips are those of the parts. If not, baked motion carries the parts. */
    bool bPlaysPartClips = false;
    TArray<FClip> Clips, Triggers;
    /** The material's parameter for each float of an instance's custom data. */
    TArray<FName> Scalars;
    /** Each with its default. */
    TArray<FNamedValue> Parameters;
    /** The body comes first. */
    TArray<FGarment> Garments;
    /** A skeletal mesh holds all garments, so there each material slot has one, given as its value. */
    TArray<FNamedValue> SlotGarments;
    TArray<FObjectSet> ObjectSets;
    uint64 HiddenAtFirst = 0;
    TArray<FJointTrack> Joints;
    TArray<FSocketTrack> Sockets;
    TArray<FHitCapsule> Capsules;
    /** For each frame: the travel since the clip's start, and the yaw in radians. Either may be empty. */
    TArray<FVector> RootTravel;
    TArray<float> RootYaw;
    FVector BoundsMin, BoundsMax;
    float SizeVariation = 0;
    /** How many the posing pass draws, or 0 if it has no use here. */
    int32 Bones = 0;
    bool bHasEvents = false;

    /** Null unless the text is a manifest that is safe to play. */
    static TSharedPtr<const FManifest> Parse(const FString& Text);

    /** Null for none. */
    const FClip* ClipNumbered(int32 Number) const;

    /** Logs a name that is missing. */
    template <typename T>
    int32 IndexOf(const TArray<T>& List, const FString& Name, const TCHAR* Kind) const
    {
        const int32 Index = List.IndexOfByPredicate([&Name](const T& Item) { return Item.Name.Equals(Name); });
        if (Index == INDEX_NONE)
        {
            UE_LOG(LogTemp, Warning, TEXT("Boneless: %s has no %s named \"%s\"."), *Prefix, Kind, *Name);
        }
        return Index;
    }

    const FClip* ClipNamed(const FString& Name) const;
};
} // namespace Boneless
