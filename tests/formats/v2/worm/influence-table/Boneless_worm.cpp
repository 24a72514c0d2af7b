// Written by Boneless; exporting again replaces it.
#include "Boneless_worm.h"

#include "Components/InstancedStaticMeshComponent.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Materials/MaterialInstanceDynamic.h"

// Named, since Unreal compiles several files as one and another export has the same tables.
namespace Boneless_wormData
{
enum ELoop { Loop, Once, PingPong };
/** Where each value lies in the per-instance custom data. */
enum ESlot { PlaySlot = 0, FadeStartSlot = 3, PreviousSlot = 4, FadeSecondsSlot = 7, TriggerSlot = 8, SeedSlot = 11, HiddenSlot = 12, ParameterSlot = 14 };

struct FClip { const TCHAR* Name; int32 Number, FirstFrame, Frames; float Duration, Period; int32 LoopMode; bool bStepped; };
struct FClipEvent { const TCHAR* Name; int32 Clip; float Time; };
struct FNamed { const TCHAR* Name; float Value; };
struct FCover { int32 Garment, Layer; uint32 Zones; };

// Each list ends with an entry that has no name, or with zeros, so that none is empty.
const FClip Clips[] = {
    {TEXT("bow"), 0, 0, 4, 0.3f, 0.3f, 0, false},
    {TEXT("crawl"), 1, 4, 4, 0.3f, 0.3f, 2, false},
    {}};
const FClip Triggers[] = {
    {}};
const FClipEvent Events[] = {
    {TEXT("tap"), 0, 0.1f},
    {}};
const FNamed Slots[] = {
    {TEXT("Clip"), 0.0f},
    {TEXT("Start"), 0.0f},
    {TEXT("Speed"), 1.0f},
    {TEXT("FadeStart"), 1.0f},
    {TEXT("PreviousClip"), 0.0f},
    {TEXT("PreviousStart"), 0.0f},
    {TEXT("PreviousSpeed"), 0.0f},
    {TEXT("FadeSeconds"), 0.0f},
    {TEXT("TriggerClip"), 0.0f},
    {TEXT("TriggerStart"), 0.0f},
    {TEXT("TriggerSpeed"), 0.0f},
    {TEXT("Seed"), 0.0f},
    {TEXT("HiddenLow"), 0.0f},
    {TEXT("HiddenHigh"), 0.0f},
    {}};
const FNamed Parameters[] = {
    {}};
const FNamed Layers[] = {
    {}};
const FCover Covers[] = {
    {}};
/** A skeletal mesh holds all layers, so there each material slot has one, given as its value. */
const FNamed SlotLayers[] = {
    {}};
const FNamed Sockets[] = {
    {}};
const int32 FrameCount = 8;
/** For each socket and frame, in Unreal's axes and unit: a position, then a quaternion. */
const float SocketFrames[][7] = {
    {}};
const float RootFrames[][3] = {
    {}};

template <typename T, int32 Size>
constexpr int32 CountOf(const T (&)[Size])
{
    return Size - 1;
}

template <typename T, int32 Size>
int32 IndexOf(const T (&List)[Size], const FString& Name)
{
    for (int32 Index = 0; Index < Size - 1; ++Index)
    {
        if (Name.Equals(List[Index].Name)) return Index;
    }
    UE_LOG(LogTemp, Warning, TEXT("Boneless: worm has nothing of that kind named \"%s\"."), *Name);
    return INDEX_NONE;
}

/** Play points at a clip's number, start time and speed. */
void StartClip(float* Play, const FClip& Clip, float Speed, float Offset, float Time)
{
    Play[0] = Clip.Number;
    Play[1] = Speed == 0 ? Offset : Time - Offset / Speed;
    Play[2] = Speed;
}

const FClip& ClipOf(const float* Play)
{
    for (const FClip& Clip : Clips)
    {
        if (Clip.Number == Play[0]) return Clip;
    }
    return Clips[0];
}

float ElapsedOf(const float* Play, float Time)
{
    return Play[2] == 0 ? Play[1] : (Time - Play[1]) * Play[2];
}

/** The two frames that the shader blends, and how far between them. */
struct FFrames
{
    int32 First, Second;
    float Amount;

    FFrames(const float* Play, float Time)
    {
        const FClip& Clip = ClipOf(Play);
        const float Elapsed = ElapsedOf(Play, Time);
        float Seconds = FMath::Clamp(Elapsed, 0.0f, Clip.Duration);
        if (Play[2] != 0 && Clip.Duration > 0 && Clip.LoopMode != Once)
            Seconds = Clip.LoopMode == Loop ? FMath::Frac(Elapsed / Clip.Period) * Clip.Period
                                            : Clip.Duration * (1 - FMath::Abs(FMath::Frac(Elapsed / (2 * Clip.Duration)) * 2 - 1));
        const int32 Last = Clip.FirstFrame + Clip.Frames - 1;
        const bool bPastEnd = Seconds >= Clip.Duration;
        const float Frame = bPastEnd ? Last : Clip.FirstFrame + Seconds / Clip.Duration * (Clip.Frames - 1);
        First = FMath::Min(FMath::FloorToInt32(Frame + 0.001f), Last);
        Second = bPastEnd ? Clip.FirstFrame : FMath::Min(First + 1, Last);
        Amount = bPastEnd ? (Seconds - Clip.Duration) / FMath::Max(Clip.Period - Clip.Duration, 1e-9f) : FMath::Max(Frame - First, 0.0f);
        Amount *= Clip.bStepped ? 0 : 1;
    }
};

FVector VectorOf(const float* Numbers)
{
    return FVector(Numbers[0], Numbers[1], Numbers[2]);
}

FTransform Blended(const FTransform& From, const FTransform& To, float Amount)
{
    FTransform Result;
    Result.Blend(From, To, Amount);
    return Result;
}

FTransform SocketAt(int32 Socket, const FFrames& Frames)
{
    const auto At = [Socket](int32 Frame)
    {
        const float* Numbers = SocketFrames[Socket * FrameCount + Frame];
        return FTransform(FQuat(Numbers[3], Numbers[4], Numbers[5], Numbers[6]), VectorOf(Numbers));
    };
    return Blended(At(Frames.First), At(Frames.Second), Frames.Amount);
}

/** How often a clip passes a time while it plays from From, inclusive, to To. */
int32 Crossings(const FClip& Clip, float Time, float From, float To)
{
    const float Sign = To < From ? -1 : 1;
    const float Cycle = Clip.LoopMode == Loop ? Clip.Period : 2 * Clip.Duration;
    if (Time > Clip.Duration + 1e-4f) return 0;
    if (Clip.LoopMode == Once || Cycle <= 0) return Sign * From <= Sign * Time && Sign * Time < Sign * To;
    const auto Passes = [&](float At) { return FMath::CeilToInt32(Sign * (To - At) / Cycle) - FMath::CeilToInt32(Sign * (From - At) / Cycle); };
    return Passes(Time) + (Clip.LoopMode == PingPong && Time > 0 && Time < Clip.Duration ? Passes(Cycle - Time) : 0);
}

TArray<uint32> MasksFor(const TArray<bool>& Worn)
{
    TArray<uint32> Masks;
    for (int32 Layer = 0; Layer < Worn.Num(); ++Layer) Masks.Add(Layer == 0 || Worn[Layer] ? 0u : ~0u);
    for (const FCover& Cover : Covers) Masks[Cover.Layer] |= Worn[Cover.Garment] ? Cover.Zones : 0u;
    return Masks;
}

TArray<bool> AllLayers(bool bWorn)
{
    TArray<bool> Worn;
    Worn.Init(bWorn, FMath::Max(CountOf(Layers), 1));
    return Worn;
}
}

UBoneless_worm::UBoneless_worm()
{
    PrimaryComponentTick.bCanEverTick = Boneless_wormData::CountOf(Boneless_wormData::Events) > 0;
}

void UBoneless_worm::BeginPlay()
{
    Super::BeginPlay();
    if (Meshes.Num() == 0) FindMeshes();
    int32 Instances = 1;
    for (UMeshComponent* Mesh : Meshes)
    {
        const auto* Instanced = Cast<UInstancedStaticMeshComponent>(Mesh);
        if (Instanced) Instances = FMath::Max(Instances, Instanced->GetInstanceCount());
    }
    for (int32 Instance = 0; Instance < Instances; ++Instance) Apply(Instance);
    LastTime = Now();
}

/** An actor keeps its components in no set order, and may have other meshes, such as another export's. */
void UBoneless_worm::FindMeshes()
{
    using namespace Boneless_wormData;
    TArray<UMeshComponent*> Candidates;
    GetOwner()->GetComponents(Candidates);
    for (UMeshComponent* Mesh : Candidates)
    {
        for (int32 Entry = 0; Entry < CountOf(SlotLayers); ++Entry)
        {
            if (Mesh->GetMaterialIndex(SlotLayers[Entry].Name) != INDEX_NONE) Meshes.AddUnique(Mesh);
        }
        for (int32 Layer = 0; Layer < FMath::Max(CountOf(Layers), 1); ++Layer)
        {
            // The import script gives each static mesh this socket.
            if (!Mesh->DoesSocketExist(*FString::Printf(TEXT("Boneless_worm_Layer%d"), Layer))) continue;
            while (Meshes.Num() <= Layer) Meshes.Add(nullptr);
            if (!Meshes[Layer]) Meshes[Layer] = Mesh;
        }
    }
    // Meshes that were imported by hand have no such socket.
    if (Meshes.Num() == 0) GetOwner()->GetComponents(Meshes);
}

float UBoneless_worm::Now() const
{
    return static_cast<float>(GetWorld()->GetTimeSeconds());
}

UBoneless_worm::FState& UBoneless_worm::StateOf(int32 Instance)
{
    using namespace Boneless_wormData;
    while (States.Num() <= FMath::Max(Instance, 0))
    {
        FState State{{}, MasksFor(AllLayers(true))};
        for (int32 Slot = 0; Slot < CountOf(Slots); ++Slot) State.Record.Add(Slots[Slot].Value);
        State.Record[PlaySlot] = Clips[0].Number;
        States.Add(State);
    }
    return States[FMath::Max(Instance, 0)];
}

void UBoneless_worm::Apply(int32 Instance)
{
    for (int32 Layer = 0; Layer < FMath::Min(Meshes.Num(), StateOf(Instance).Masks.Num()); ++Layer)
    {
        if (Meshes[Layer]) ApplyTo(*Meshes[Layer], Layer, Instance);
    }
}

void UBoneless_worm::ApplyTo(UMeshComponent& Mesh, int32 Layer, int32 Instance)
{
    using namespace Boneless_wormData;
    auto* Instanced = Cast<UInstancedStaticMeshComponent>(&Mesh);
    if (Instanced && Instanced->NumCustomDataFloats != CountOf(Slots))
    {
        // This zeroes the data of every instance, which would hold the others still.
        Instanced->SetNumCustomDataFloats(CountOf(Slots));
        for (int32 Other = 0; Other < Instanced->GetInstanceCount(); ++Other) ApplyTo(Mesh, Layer, Other);
    }
    FState& State = StateOf(Instance);
    const auto SetMask = [&State](int32 OfLayer)
    {
        State.Record[HiddenSlot] = State.Masks[OfLayer] & 0xFFFFu;
        State.Record[HiddenSlot + 1] = State.Masks[OfLayer] >> 16;
    };
    SetMask(Layer);
    if (Instanced)
    {
        Instanced->SetCustomData(Instance, State.Record, true);
        return;
    }
    for (int32 Material = 0; Material < Mesh.GetNumMaterials(); ++Material)
    {
        for (int32 Entry = 0; Entry < CountOf(SlotLayers); ++Entry)
        {
            if (Mesh.GetMaterialIndex(SlotLayers[Entry].Name) == Material) SetMask(static_cast<int32>(SlotLayers[Entry].Value));
        }
        UMaterialInstanceDynamic* Dynamic = Mesh.CreateDynamicMaterialInstance(Material);
        for (int32 Slot = 0; Dynamic && Slot < CountOf(Slots); ++Slot) Dynamic->SetScalarParameterValue(Slots[Slot].Name, State.Record[Slot]);
    }
}

void UBoneless_worm::Play(int32 Instance, const FString& Clip, float Speed, float Offset)
{
    CrossFade(Instance, Clip, 0, Speed, Offset);
}

void UBoneless_worm::CrossFade(int32 Instance, const FString& Clip, float Seconds, float Speed, float Offset)
{
    using namespace Boneless_wormData;
    const int32 Index = IndexOf(Clips, Clip);
    if (Index == INDEX_NONE) return;
    TArray<float>& Record = StateOf(Instance).Record;
    for (int32 Value = 0; Value < 3; ++Value) Record[PreviousSlot + Value] = Record[PlaySlot + Value];
    StartClip(&Record[PlaySlot], Clips[Index], Speed, Offset, Now());
    StateOf(Instance).PlayingSince = Now();
    Record[FadeStartSlot] = Seconds > 0 ? Now() : 1;
    Record[FadeSecondsSlot] = FMath::Max(Seconds, 0.0f);
    Apply(Instance);
}

void UBoneless_worm::Trigger(int32 Instance, const FString& Clip, float Speed)
{
    using namespace Boneless_wormData;
    if (CountOf(Triggers) == 0) return Play(Instance, Clip, Speed);
    const int32 Index = IndexOf(Triggers, Clip);
    if (Index != INDEX_NONE) StartClip(&StateOf(Instance).Record[TriggerSlot], Triggers[Index], Speed, 0, Now());
    Apply(Instance);
}

void UBoneless_worm::SetParameter(int32 Instance, const FString& Name, float Value)
{
    using namespace Boneless_wormData;
    const int32 Index = IndexOf(Parameters, Name);
    if (Index != INDEX_NONE) StateOf(Instance).Record[ParameterSlot + Index] = Value;
    Apply(Instance);
}

void UBoneless_worm::SetSeed(int32 Instance, int32 Seed)
{
    StateOf(Instance).Record[Boneless_wormData::SeedSlot] = Seed;
    Apply(Instance);
}

void UBoneless_worm::Wear(int32 Instance, const TArray<FString>& Garments)
{
    using namespace Boneless_wormData;
    TArray<bool> Worn = AllLayers(false);
    for (const FString& Garment : Garments) Worn[FMath::Max(IndexOf(Layers, Garment), 0)] = true;
    StateOf(Instance).Masks = MasksFor(Worn);
    Apply(Instance);
}

FTransform UBoneless_worm::GetSocket(int32 Instance, const FString& Name)
{
    using namespace Boneless_wormData;
    const int32 Socket = IndexOf(Sockets, Name);
    if (Socket == INDEX_NONE) return FTransform();
    const TArray<float>& Record = StateOf(Instance).Record;
    const float Weight = Record[FadeSecondsSlot] > 0 ? FMath::Clamp((Now() - Record[FadeStartSlot]) / Record[FadeSecondsSlot], 0.0f, 1.0f) : 1;
    return Blended(SocketAt(Socket, FFrames(&Record[PreviousSlot], Now())), SocketAt(Socket, FFrames(&Record[PlaySlot], Now())), Weight);
}

FVector UBoneless_worm::GetRootMotion(int32 Instance)
{
    using namespace Boneless_wormData;
    const float* Playing = &StateOf(Instance).Record[PlaySlot];
    const FClip& Clip = ClipOf(Playing);
    const FFrames Frames(Playing, Now());
    const auto At = [](int32 Frame) { return VectorOf(RootFrames[FMath::Min(Frame, CountOf(RootFrames))]); };
    if (Playing[2] == 0 || Clip.Duration <= 0 || Clip.LoopMode != Loop) return FMath::Lerp(At(Frames.First), At(Frames.Second), Frames.Amount);
    const FVector Lap = At(Clip.FirstFrame + Clip.Frames - 1) * (Clip.Period / Clip.Duration);
    return FMath::Lerp(At(Frames.First), Frames.Second < Frames.First ? Lap : At(Frames.Second), Frames.Amount) +
           Lap * FMath::FloorToInt32(ElapsedOf(Playing, Now()) / Clip.Period);
}

void UBoneless_worm::TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* TickFunction)
{
    using namespace Boneless_wormData;
    Super::TickComponent(DeltaTime, TickType, TickFunction);
    const float LastTick = LastTime;
    LastTime = Now();
    for (int32 Instance = 0; OnClipEvent.IsBound() && Instance < States.Num(); ++Instance)
    {
        // A listener may start another clip, so this one's values are copied.
        const float Playing[] = {States[Instance].Record[PlaySlot], States[Instance].Record[PlaySlot + 1], States[Instance].Record[PlaySlot + 2]};
        // A clip that began since the last tick has not passed what lies before its offset.
        const float Before = FMath::Max(LastTick, States[Instance].PlayingSince);
        for (const FClipEvent& Event : Events)
        {
            if (!Event.Name || Event.Clip != Playing[0]) continue;
            for (int32 Left = Crossings(ClipOf(Playing), Event.Time, ElapsedOf(Playing, Before), ElapsedOf(Playing, LastTime)); Left > 0; --Left)
                OnClipEvent.Broadcast(Instance, Event.Name);
        }
    }
}
