#include "BonelessManifest.h"

#include "Dom/JsonObject.h"
#include "Serialization/JsonReader.h"
#include "Serialization/JsonSerializer.h"

namespace Boneless
{
namespace
{
/** A JSON value. One that is absent, or of another type, reads as empty. */
struct FManifestValue
{
    TSharedPtr<FJsonValue> Value;

    FManifestValue operator[](const TCHAR* Key) const
    {
        const TSharedPtr<FJsonObject>* Object = nullptr;
        return Value && Value->TryGetObject(Object) ? FManifestValue{(*Object)->TryGetField(Key)} : FManifestValue();
    }

    TArray<FManifestValue> Items() const
    {
        TArray<FManifestValue> Result;
        const TArray<TSharedPtr<FJsonValue>>* Array = nullptr;
        if (!Value || !Value->TryGetArray(Array)) return Result;
        for (const TSharedPtr<FJsonValue>& Item : *Array) Result.Add(FManifestValue{Item});
        return Result;
    }

    double Number(double Absent = 0) const
    {
        double Result = 0;
        return Value && Value->TryGetNumber(Result) ? Result : Absent;
    }

    FString Text() const
    {
        FString Result;
        return Value && Value->TryGetString(Result) ? Result : FString();
    }

    bool Flag() const
    {
        bool bResult = false;
        return Value && Value->TryGetBool(bResult) && bResult;
    }

    float Float() const { return static_cast<float>(Number()); }
    int32 Integer() const { return static_cast<int32>(Number(INDEX_NONE)); }

    TArray<float> Floats(int32 AtLeast = 0) const
    {
        TArray<float> Result;
        for (const FManifestValue& Item : Items()) Result.Add(Item.Float());
        while (Result.Num() < AtLeast) Result.Add(0.0f);
        return Result;
    }

    uint64 Bits() const
    {
        uint64 Result = 0;
        for (const FManifestValue& Item : Items()) Result |= uint64(1) << (Item.Integer() & 63);
        return Result;
    }

    /** From a flat list of points in metres, right-handed, Y up. */
    TArray<FVector> Places() const
    {
        const TArray<float> Numbers = Floats();
        TArray<FVector> Result;
        for (int32 At = 0; At + 3 <= Numbers.Num(); At += 3)
            Result.Add(FVector(Numbers[At], Numbers[At + 2], Numbers[At + 1]) * 100.0);
        return Result;
    }

    FVector Place() const
    {
        const TArray<FVector> One = Places();
        return One.Num() > 0 ? One[0] : FVector::ZeroVector;
    }

    /** `Names` are in the enum's order. */
    template <typename Enum>
    Enum Choice(const TArray<FString>& Names) const
    {
        return static_cast<Enum>(FMath::Max(Names.IndexOfByKey(Text()), 0));
    }
};

TArray<FTransform> ReadTransforms(const FManifestValue& Positions, const FManifestValue& Rotations)
{
    const TArray<float> Turns = Rotations.Floats();
    TArray<FTransform> Result;
    for (const FVector& Place : Positions.Places())
    {
        const int32 At = 4 * Result.Num();
        if (At + 4 > Turns.Num()) break;
        Result.Add(FTransform(FQuat(-Turns[At], -Turns[At + 2], -Turns[At + 1], Turns[At + 3]).GetNormalized(), Place));
    }
    return Result;
}

FClip ReadClip(const FManifestValue& Json)
{
    FClip Clip;
    Clip.Name = Json[TEXT("name")].Text();
    Clip.Number = Json[TEXT("number")].Integer();
    Clip.FirstFrame = FMath::Max(Json[TEXT("first_frame")].Integer(), 0);
    Clip.LastFrame = Clip.FirstFrame + FMath::Max(Json[TEXT("frames")].Integer(), 1) - 1;
    Clip.Duration = Json[TEXT("duration")].Float();
    Clip.Period = FMath::Max(Json[TEXT("period")].Float(), Clip.Duration);
    Clip.Loop = Json[TEXT("loop")].Choice<ELoop>({TEXT("loop"), TEXT("once"), TEXT("ping-pong")});
    Clip.bStepped = Json[TEXT("stepped")].Flag();
    const TArray<float> Knots = Json[TEXT("knots")].Floats();
    for (int32 At = 0; At + 2 <= Knots.Num(); At += 2) Clip.Knots.Add(FKnot{Knots[At], Knots[At + 1]});
    for (const FManifestValue& Event : Json[TEXT("events")].Items())
        Clip.Events.Add(FNamedValue{Event[TEXT("name")].Text(), Event[TEXT("time")].Float()});
    Clip.Next = Json[TEXT("next")].Integer();
    Clip.NextFade = Json[TEXT("next_fade")].Float();
    return Clip;
}

FSocketMotion ReadMotion(const FManifestValue& Json)
{
    FSocketMotion Motion;
    Motion.Kind =
        Json[TEXT("kind")].Choice<EMotion>({TEXT("turn"), TEXT("slide"), TEXT("scale"), TEXT("stretch"), TEXT("wind")});
    Motion.Driver =
        Json[TEXT("driver")].Choice<EDriver>({TEXT("parameter"), TEXT("sine"), TEXT("triangle"), TEXT("square"),
                                              TEXT("saw"), TEXT("noise"), TEXT("spin"), TEXT("curve")});
    Motion.Pivot = Json[TEXT("pivot")].Place();
    Motion.Axis = Json[TEXT("axis")].Place().GetSafeNormal();
    Motion.Amplitude = Json[TEXT("amplitude")].Float();
    Motion.Offset = Json[TEXT("offset")].Float();
    if (Motion.Kind == EMotion::Wind) Motion.Weight = Json[TEXT("weight")].Float();
    Motion.Rate = Json[TEXT("rate")].Float();
    Motion.Shift = Json[TEXT("shift")].Float();
    Motion.RateVariation = Json[TEXT("rate_variation")].Float();
    Motion.ShiftVariation = Json[TEXT("shift_variation")].Float();
    Motion.Repeat = Json[TEXT("repeat")].Float();
    Motion.Salt = static_cast<uint32>(Json[TEXT("salt")].Number());
    Motion.Parameter = Json[TEXT("parameter")].Integer();
    Motion.AmplitudeParameter = Json[TEXT("amplitude_parameter")].Integer();
    Motion.SpeedParameter = Json[TEXT("speed_parameter")].Integer();
    Motion.TimeParameter = Json[TEXT("time_parameter")].Integer();
    Motion.Clip = Json[TEXT("clip")].Integer();
    Motion.Response = Json[TEXT("response")].Floats(4);
    Motion.Curve = Json[TEXT("curve")].Floats(2);
    return Motion;
}

void ReadTrack(const FManifestValue& Json, const TCHAR* ParentKey, FTrack& Track)
{
    Track.Name = Json[TEXT("name")].Text();
    Track.Parent = Json[ParentKey].Integer();
    Track.Frames = ReadTransforms(Json[TEXT("positions")], Json[TEXT("rotations")]);
}

void ReadSkeleton(const FManifestValue& Root, FManifest& Manifest)
{
    for (const FManifestValue& Json : Root[TEXT("joints")].Items())
    {
        FJointTrack& Joint = Manifest.Joints.AddDefaulted_GetRef();
        ReadTrack(Json, TEXT("parent"), Joint);
        Joint.End = Json[TEXT("end")].Integer();
    }
    for (const FManifestValue& Json : Root[TEXT("sockets")].Items())
    {
        FSocketTrack& Socket = Manifest.Sockets.AddDefaulted_GetRef();
        ReadTrack(Json, TEXT("joint"), Socket);
        for (const FTransform& Rest : ReadTransforms(Json[TEXT("rest_position")], Json[TEXT("rest_rotation")]))
            Socket.Rest = Rest;
        for (const FManifestValue& Motion : Json[TEXT("motions")].Items()) Socket.Motions.Add(ReadMotion(Motion));
    }
    for (const FManifestValue& Json : Root[TEXT("capsules")].Items())
        Manifest.Capsules.Add(FHitCapsule{Json[TEXT("name")].Text(), Json[TEXT("joint")].Integer(),
                                          Json[TEXT("from")].Place(), Json[TEXT("to")].Place(),
                                          100 * Json[TEXT("radius")].Number()});
    Manifest.RootTravel = Root[TEXT("root_motion")].Places();
    // Unreal is left-handed, so its turns run the other way.
    for (const float Turn : Root[TEXT("root_turn")].Floats()) Manifest.RootYaw.Add(-Turn);
}

void ReadGarments(const FManifestValue& Root, FManifest& Manifest)
{
    const TArray<FManifestValue> Layers = Root[TEXT("paint")][TEXT("layers")].Items();
    for (const FManifestValue& Layer : Layers)
    {
        FGarment Garment{Layer[TEXT("name")].Text(), {}};
        Garment.Covers.Init(0u, Layers.Num());
        for (const FManifestValue& Cover : Layer[TEXT("hides")].Items())
        {
            const int32 Lower = Manifest.IndexOf(Manifest.Garments, Cover[TEXT("layer")].Text(), TEXT("garment"));
            if (Lower != INDEX_NONE) Garment.Covers[Lower] = static_cast<uint32>(Cover[TEXT("zones")].Bits());
        }
        Manifest.Garments.Add(Garment);
    }
    if (!Root[TEXT("mode")].Text().Equals(TEXT("skeletal"))) return;
    for (const FManifestValue& Material : Root[TEXT("materials")].Items())
        Manifest.SlotGarments.Add(FNamedValue{Material[TEXT("id")].Text(), Material[TEXT("layer")].Float()});
}

void ReadObjects(const FManifestValue& Json, FManifest& Manifest)
{
    for (const FManifestValue& Name : Json[TEXT("names")].Items())
        Manifest.ObjectSets.Add(FObjectSet{Name.Text(), uint64(1) << (Manifest.ObjectSets.Num() & 63)});
    for (const FManifestValue& Look : Json[TEXT("looks")].Items())
        Manifest.ObjectSets.Add(FObjectSet{Look[TEXT("name")].Text(), Look[TEXT("objects")].Bits()});
    Manifest.HiddenAtFirst = ~Json[TEXT("shown")].Bits();
}

/** In the order of FInstanceState::CustomData. */
void ReadScalars(const FManifestValue& Root, FManifest& Manifest)
{
    for (const FManifestValue& Entry : Root[TEXT("record")].Items())
        Manifest.Scalars.Add(FName(*Entry[TEXT("id")].Text()));
    const bool bHasObjects = Manifest.ObjectSets.Num() > 0;
    if (Manifest.Bones > 0 || bHasObjects) Manifest.Scalars.Add(FName(TEXT("Pose")));
    for (int32 Quarter = 0; bHasObjects && Quarter < 4; ++Quarter)
        Manifest.Scalars.Add(FName(*FString::Printf(TEXT("HiddenObjects%d"), Quarter)));
}

/** Whether every frame and joint that playing will look up is there. */
bool IsWhole(const FManifest& Manifest)
{
    int32 Frames = 0;
    for (const FClip& Clip : Manifest.Clips) Frames = FMath::Max(Frames, Clip.LastFrame + 1);
    const auto CanHangFrom = [&](int32 Joint)
    {
        return Joint == INDEX_NONE ||
               (Manifest.Joints.IsValidIndex(Joint) && Manifest.Joints[Joint].Frames.Num() == Frames);
    };
    bool bIsWhole = Frames > 0;
    for (int32 Index = 0; Index < Manifest.Joints.Num(); ++Index)
    {
        const FJointTrack& Joint = Manifest.Joints[Index];
        bIsWhole &= Joint.Parent < Index && (Joint.Frames.Num() == 0 || CanHangFrom(Joint.Parent));
    }
    for (const FSocketTrack& Socket : Manifest.Sockets)
        bIsWhole &= Socket.Frames.Num() == Frames && CanHangFrom(Socket.Parent);
    for (const FHitCapsule& Capsule : Manifest.Capsules) bIsWhole &= Capsule.Joint >= 0 && CanHangFrom(Capsule.Joint);
    for (const int32 Count : {Manifest.RootTravel.Num(), Manifest.RootYaw.Num()})
        bIsWhole &= Count == 0 || Count == Frames;
    return bIsWhole;
}
} // namespace

TSharedPtr<const FManifest> FManifest::Parse(const FString& Text)
{
    FManifestValue Root;
    if (!FJsonSerializer::Deserialize(TJsonReaderFactory<>::Create(Text), Root.Value)) return nullptr;
    const FManifestValue Paint = Root[TEXT("paint")];
    FManifest Manifest;
    Manifest.Prefix = Root[TEXT("prefix")].Text();
    Manifest.bPlaysPartClips = Root[TEXT("mode")].Text().Equals(TEXT("parts"));
    for (const FManifestValue& Clip : Root[TEXT("clips")].Items()) Manifest.Clips.Add(ReadClip(Clip));
    for (const FClip& Clip : Manifest.Clips) Manifest.bHasEvents |= Clip.Events.Num() > 0;
    for (const FManifestValue& Clip : Paint[TEXT("triggers")].Items()) Manifest.Triggers.Add(ReadClip(Clip));
    for (const FManifestValue& Parameter : Paint[TEXT("parameters")].Items())
        Manifest.Parameters.Add(FNamedValue{Parameter[TEXT("name")].Text(), Parameter[TEXT("default")].Float()});
    Manifest.SizeVariation = Paint[TEXT("variation")][TEXT("scale")].Float();
    Manifest.BoundsMin = Root[TEXT("bounds")][TEXT("min")].Place();
    Manifest.BoundsMax = Root[TEXT("bounds")][TEXT("max")].Place();
    if (Root[TEXT("shader")][TEXT("poses")].Flag()) Manifest.Bones = Root[TEXT("layout")][TEXT("elements")].Integer();
    ReadSkeleton(Root, Manifest);
    ReadGarments(Root, Manifest);
    ReadObjects(Root[TEXT("objects")], Manifest);
    ReadScalars(Root, Manifest);
    if (!IsWhole(Manifest)) return nullptr;
    return MakeShared<FManifest>(MoveTemp(Manifest));
}

const FClip* FManifest::ClipNumbered(int32 Number) const
{
    return Clips.FindByPredicate([Number](const FClip& Clip) { return Clip.Number == Number; });
}

const FClip* FManifest::ClipNamed(const FString& Name) const
{
    const int32 Index = IndexOf(Clips, Name, TEXT("clip"));
    return Index == INDEX_NONE ? nullptr : &Clips[Index];
}
} // namespace Boneless
