// The component's life: loading its asset, and what it does each frame. BonelessCalls.cpp has the calls.
#include "BonelessComponent.h"

#include "BonelessMeshes.h"
#include "BonelessPosing.h"
#include "Components/StaticMeshComponent.h"
#include "Engine/DataAsset.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Materials/MaterialInterface.h"
#include "UObject/ObjectKey.h"
#include "UObject/UnrealType.h"

namespace Boneless
{
namespace
{
// The asset's class is a Blueprint, since a project without C++ must have it too. So its values are found by name.
FString ManifestTextOf(const UObject& Asset)
{
    const FStrProperty* Property = FindFProperty<FStrProperty>(Asset.GetClass(), TEXT("Manifest"));
    return Property ? Property->GetPropertyValue_InContainer(&Asset) : FString();
}

UMaterialInterface* PoseMaterialOf(const UObject& Asset)
{
    const FObjectPropertyBase* Property = FindFProperty<FObjectPropertyBase>(Asset.GetClass(), TEXT("PoseMaterial"));
    return Property ? Cast<UMaterialInterface>(Property->GetObjectPropertyValue_InContainer(&Asset)) : nullptr;
}

/** Clips of no length that follow each other would never let a tick end. */
constexpr int32 MostClipsInATick = 256;
} // namespace
} // namespace Boneless

UBonelessComponent::UBonelessComponent()
{
    PrimaryComponentTick.bCanEverTick = true;
}

bool UBonelessComponent::Load()
{
    if (bHasTriedToLoad || !GetWorld()) return Crowd.IsValid();
    bHasTriedToLoad = true;
    // A game's components share what was parsed. The editor's do not, since they would keep it past the next import.
    static TMap<FObjectKey, TWeakPtr<const Boneless::FManifest>> Parsed;
    const UObject* Source = Asset ? static_cast<const UObject*>(Asset.Get()) : GetClass();
    const bool bShares = GetWorld()->IsGameWorld();
    TSharedPtr<const Boneless::FManifest> Manifest;
    if (bShares) Manifest = Parsed.FindRef(FObjectKey(Source)).Pin();
    if (!Manifest) Manifest = Boneless::FManifest::Parse(Asset ? Boneless::ManifestTextOf(*Asset) : BuiltInManifest());
    if (!Manifest)
    {
        UE_LOG(LogTemp, Warning,
               TEXT("Boneless: %s has no asset that it can play. Set its Asset to the DA_ asset of an export, or "
                    "import that again."),
               *GetPathName());
        return false;
    }
    if (bShares) Parsed.Add(FObjectKey(Source), Manifest);
    Crowd = MakeShared<Boneless::FCrowd>();
    Crowd->Manifest = Manifest;
    PoseMaterial = Asset ? Boneless::PoseMaterialOf(*Asset) : nullptr;
    return true;
}

void UBonelessComponent::Start()
{
    if (!Load()) return;
    if (Meshes.Num() == 0) Meshes = Boneless::FindMeshes(*GetOwner(), *Crowd->Manifest);
    for (UMeshComponent* Mesh : Meshes)
    {
        // Rays see the rest pose unless this is asked for.
        if (auto* Static = Cast<UStaticMeshComponent>(Mesh)) Static->SetEvaluateWorldPositionOffsetInRayTracing(true);
    }
    const int32 Count = Boneless::CountInstances(Meshes);
    for (int32 Instance = 0; Instance < Count; ++Instance)
        Change(Instance, [](Boneless::FInstanceState&) { return true; });
    LastTime = Now();
    if (Crowd->Manifest->bHasEvents) SetComponentTickEnabled(true);
}

void UBonelessComponent::Stop()
{
    for (int32 Instance = 0; Crowd && Instance < Crowd->States.Num(); ++Instance)
    {
        int32& Row = Crowd->States[Instance].PoseRow;
        if (Row == INDEX_NONE) continue;
        PosePass->FreeRow(Row);
        Row = INDEX_NONE;
        Apply(Instance);
    }
    PosePass = nullptr;
}

void UBonelessComponent::BeginPlay()
{
    Super::BeginPlay();
    Start();
}

void UBonelessComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
    Stop();
    Super::EndPlay(EndPlayReason);
}

void UBonelessComponent::SetAsset(UPrimaryDataAsset* NewAsset)
{
    Stop();
    Asset = NewAsset;
    Crowd.Reset();
    bHasTriedToLoad = false;
    if (!HasBegunPlay()) return;
    Meshes.Reset();
    Start();
}

float UBonelessComponent::Now() const
{
    return static_cast<float>(GetWorld()->GetTimeSeconds());
}

bool UBonelessComponent::CanPose() const
{
    return bPosingPass && PoseMaterial && Crowd->Manifest->Bones > 0;
}

Boneless::FInstanceState* UBonelessComponent::StateOf(int32 Instance)
{
    if (!Load() || Instance < 0) return nullptr;
    while (Crowd->States.Num() <= Instance) Crowd->States.Add(Boneless::FInstanceState(*Crowd->Manifest));
    return &Crowd->States[Instance];
}

void UBonelessComponent::Change(int32 Instance, TFunctionRef<bool(Boneless::FInstanceState&)> Edit)
{
    Boneless::FInstanceState* State = StateOf(Instance);
    if (!State || !Edit(*State)) return;
    Apply(Instance);
    if (State->bIsBusy) return;
    State->bIsBusy = true;
    Crowd->Busy.Add(Instance);
    SetComponentTickEnabled(true);
}

void UBonelessComponent::Apply(int32 Instance)
{
    const Boneless::FInstanceState& State = Crowd->States[Instance];
    const bool bIsPosed = State.PoseRow != INDEX_NONE;
    if (bIsPosed) PosePass->SetRow(State.PoseRow, State.MixRecord());
    for (int32 Garment = 0; Garment < FMath::Min(Meshes.Num(), State.Masks.Num()); ++Garment)
    {
        if (Meshes[Garment])
            Boneless::ApplyToMesh(*Meshes[Garment], Garment, *Crowd, Instance,
                                  bIsPosed ? PosePass->GetPoses() : nullptr);
    }
}

/** Sends an instance's events since the last tick, and goes on to each clip that follows in that time. */
void UBonelessComponent::Advance(int32 Instance, float LastTick)
{
    // A listener may start another clip, add instances, or set another asset.
    const TSharedPtr<Boneless::FCrowd> Own = Crowd;
    for (int32 Step = 0; Step < Boneless::MostClipsInATick; ++Step)
    {
        Boneless::FInstanceState& State = Own->States[Instance];
        const Boneless::FCue Cue = State.Leader();
        const uint32 Changes = State.Changes;
        const Boneless::FClip* Next = State.AwaitsNext() && Cue.Elapsed(Now()) >= Cue.FirstEnd()
                                          ? Own->Manifest->ClipNumbered(Cue.Clip->Next)
                                          : nullptr;
        // An event at the very end of a clip that does not wrap still belongs to it.
        const float Until = Next ? Cue.FirstEnd() + (Cue.Wraps() ? 0.0f : 2e-4f) : Cue.Elapsed(Now());
        TArray<FString> Names;
        if (HasListeners()) Cue.AddEvents(Cue.Heard(LastTick), Until, Names);
        State.Current.bIsFresh = State.Previous.bIsFresh = false;
        for (Boneless::FClipLayer& Layer : State.Layers)
        {
            if (Step == 0 && HasListeners() && CanPose() && Layer.IsHeard(Now()))
                Layer.Cue.AddEvents(Layer.Cue.Heard(LastTick), Layer.Cue.Elapsed(Now()), Names);
            Layer.Cue.bIsFresh = false;
        }
        for (const FString& Name : Names) Announce(Instance, Name);
        if (!Next || Crowd != Own || Own->States[Instance].Changes != Changes) return;
        Change(Instance,
               [&](Boneless::FInstanceState& Ended)
               {
                   const float End = Cue.Start + Cue.FirstEnd() / Cue.Speed;
                   Ended.CrossFade(*Next, Cue.Clip->NextFade, 1, 0, End);
                   // An actor that comes late into the world is spared the events from before.
                   Ended.Current.bIsFresh = Cue.bIsFresh || End >= LastTick;
                   return true;
               });
    }
}

/** Only a tick hands out rows, so that each is drawn before a mesh reads it. */
void UBonelessComponent::UpdatePose(int32 Instance)
{
    Boneless::FInstanceState& State = Crowd->States[Instance];
    const bool bWantsRow = CanPose() && State.IsMixed(Now()) && HasBegunPlay();
    const int32 OldRow = State.PoseRow;
    // A preview's world has no subsystems.
    UBonelessPosing* Posing = bWantsRow && !PosePass ? GetWorld()->GetSubsystem<UBonelessPosing>() : nullptr;
    if (Posing) PosePass = Posing->PassFor(PoseMaterial, Crowd->Manifest->Bones);
    if (bWantsRow && PosePass && OldRow == INDEX_NONE) State.PoseRow = PosePass->TakeRow();
    if (!bWantsRow && OldRow != INDEX_NONE)
    {
        PosePass->FreeRow(OldRow);
        State.PoseRow = INDEX_NONE;
    }
    if (State.PoseRow != OldRow) Apply(Instance);
    State.bIsBusy = State.AwaitsNext() || State.IsMixed(Now());
}

void UBonelessComponent::TickComponent(float DeltaTime, ELevelTick TickType,
                                       FActorComponentTickFunction* ThisTickFunction)
{
    Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
    const TSharedPtr<Boneless::FCrowd> Own = Crowd;
    if (!Own) return;
    const float LastTick = LastTime;
    const bool bVisitsAll = Own->Manifest->bHasEvents && HasListeners();
    const int32 Count = bVisitsAll ? Own->States.Num() : Own->Busy.Num();
    for (int32 Index = 0; Index < Count && Crowd == Own; ++Index)
        Advance(bVisitsAll ? Index : Own->Busy[Index], LastTick);
    if (Crowd != Own) return;
    LastTime = Now();
    for (const int32 Instance : Own->Busy) UpdatePose(Instance);
    Own->Busy.RemoveAll([&Own](int32 Instance) { return !Own->States[Instance].bIsBusy; });
    if (Own->Busy.Num() == 0 && !Own->Manifest->bHasEvents) SetComponentTickEnabled(false);
}
