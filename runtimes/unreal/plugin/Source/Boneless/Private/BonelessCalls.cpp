// The calls that a game makes on the component.
#include "BonelessComponent.h"

#include "BonelessMeshes.h"
#include "BonelessPose.h"

void UBonelessComponent::SetWind(UObject* WorldContextObject, FVector Direction, float Strength, float Gusts)
{
    Boneless::FWind{Direction.GetSafeNormal() * FMath::Max(Strength, 0.0f), FMath::Clamp(Gusts, 0.0f, 1.0f)}.SendTo(
        WorldContextObject);
}

void UBonelessComponent::Play(int32 Instance, const FString& Clip, float Speed, float Offset)
{
    CrossFade(Instance, Clip, 0, Speed, Offset);
}

void UBonelessComponent::CrossFade(int32 Instance, const FString& Clip, float Seconds, float Speed, float Offset)
{
    Change(Instance,
           [&](Boneless::FInstanceState& State)
           {
               const Boneless::FClip* Found = Crowd->Manifest->ClipNamed(Clip);
               if (Found) State.CrossFade(*Found, Seconds, Speed, Offset, Now());
               return Found != nullptr;
           });
}

void UBonelessComponent::Blend(int32 Instance, const FString& ClipA, const FString& ClipB, float Weight, float Speed)
{
    Change(Instance,
           [&](Boneless::FInstanceState& State)
           {
               const Boneless::FClip* First = Crowd->Manifest->ClipNamed(ClipA);
               const Boneless::FClip* Second = Crowd->Manifest->ClipNamed(ClipB);
               if (First && Second) State.Blend(*First, *Second, Weight, Speed, Now(), LastTime);
               return First && Second;
           });
}

void UBonelessComponent::SetLayer(int32 Instance, int32 Slot, const FString& Clip, float Weight, const FString& Bone,
                                  bool bAdditive, float Fade, float Speed, float Offset)
{
    Change(Instance,
           [&](Boneless::FInstanceState& State)
           {
               const Boneless::FManifest& Manifest = *Crowd->Manifest;
               const Boneless::FClip* Found = Manifest.ClipNamed(Clip);
               const int32 Joint = Bone.IsEmpty() ? 0 : Manifest.IndexOf(Manifest.Joints, Bone, TEXT("bone"));
               Boneless::FClipLayer* Layer = State.LayerIn(Slot, Now());
               if (!Found || Joint == INDEX_NONE || !Layer) return false;
               Layer->Cue = Boneless::FCue(*Found, Speed, Offset, Now());
               Layer->bAdditive = bAdditive;
               Layer->FirstJoint = Joint;
               Layer->EndJoint = Bone.IsEmpty() ? Boneless::FClipLayer::AllJoints : Manifest.Joints[Joint].End;
               Layer->FadeTo(Weight, Fade, Now());
               return true;
           });
}

void UBonelessComponent::SetLayerWeight(int32 Instance, int32 Slot, float Weight, float Fade)
{
    Change(Instance,
           [&](Boneless::FInstanceState& State)
           {
               Boneless::FClipLayer* Layer = State.LayerIn(Slot, Now());
               if (!Layer || !Layer->Cue.Clip) return false;
               Layer->FadeTo(Weight, Fade, Now());
               return true;
           });
}

void UBonelessComponent::ClearLayer(int32 Instance, int32 Slot, float Fade)
{
    Change(Instance,
           [&](Boneless::FInstanceState& State)
           {
               Boneless::FClipLayer* Layer = State.LayerIn(Slot, Now());
               if (!Layer) return false;
               Layer->FadeTo(0, Fade, Now());
               Layer->bIsCleared = true;
               return true;
           });
}

void UBonelessComponent::Trigger(int32 Instance, const FString& Clip, float Speed)
{
    if (!Load()) return;
    const Boneless::FClip* Found = Crowd->Manifest->Triggers.FindByPredicate([&Clip](const Boneless::FClip& Each)
                                                                             { return Each.Name.Equals(Clip); });
    if (!Found) return Play(Instance, Clip, Speed);
    Change(Instance,
           [&](Boneless::FInstanceState& State)
           {
               State.Triggered = Boneless::FCue(*Found, Speed, 0, Now());
               return true;
           });
}

void UBonelessComponent::SetParameter(int32 Instance, const FString& Name, float Value)
{
    Change(Instance,
           [&](Boneless::FInstanceState& State)
           {
               const int32 Index = Crowd->Manifest->IndexOf(Crowd->Manifest->Parameters, Name, TEXT("parameter"));
               if (Index != INDEX_NONE) State.Parameters[Index] = Value;
               return Index != INDEX_NONE;
           });
}

void UBonelessComponent::SetSeed(int32 Instance, int32 Seed)
{
    Change(Instance,
           [Seed](Boneless::FInstanceState& State)
           {
               State.Seed = Seed;
               return true;
           });
}

void UBonelessComponent::Wear(int32 Instance, const TArray<FString>& Garments)
{
    Change(Instance,
           [&](Boneless::FInstanceState& State)
           {
               const Boneless::FManifest& Manifest = *Crowd->Manifest;
               TArray<bool> Worn;
               Worn.Init(false, Manifest.Garments.Num());
               for (const FString& Name : Garments)
               {
                   const int32 Garment = Manifest.IndexOf(Manifest.Garments, Name, TEXT("garment"));
                   if (Garment == INDEX_NONE) return false;
                   Worn[Garment] = true;
               }
               State.Wear(Manifest, Worn);
               return true;
           });
}

void UBonelessComponent::Show(int32 Instance, const TArray<FString>& Names)
{
    Change(Instance,
           [&](Boneless::FInstanceState& State)
           {
               const Boneless::FManifest& Manifest = *Crowd->Manifest;
               uint64 Shown = 0;
               for (const FString& Name : Names)
               {
                   const int32 Index = Manifest.IndexOf(Manifest.ObjectSets, Name, TEXT("object or look"));
                   if (Index == INDEX_NONE) return false;
                   Shown |= Manifest.ObjectSets[Index].Objects;
               }
               State.HiddenObjects = ~Shown;
               return true;
           });
}

FTransform UBonelessComponent::GetSocket(int32 Instance, const FString& Name)
{
    const Boneless::FInstanceState* State = StateOf(Instance);
    if (!State) return FTransform();
    const Boneless::FManifest& Manifest = *Crowd->Manifest;
    const int32 Socket = Manifest.IndexOf(Manifest.Sockets, Name, TEXT("socket"));
    if (Socket == INDEX_NONE) return FTransform();
    FTransform InWorld;
    Boneless::FindPlace(Meshes, Instance, InWorld);
    return Boneless::FInstancePose{Manifest, *State, Now(), CanPose(), InWorld, Boneless::FWind::Of(this)}.Socket(
        Manifest.Sockets[Socket]);
}

FVector UBonelessComponent::GetRootMotion(int32 Instance)
{
    const Boneless::FInstanceState* State = StateOf(Instance);
    return State ? Boneless::RootPoseOf(*Crowd->Manifest, State->Leader(), Now()).Travel : FVector::ZeroVector;
}

float UBonelessComponent::GetRootTurn(int32 Instance)
{
    const Boneless::FInstanceState* State = StateOf(Instance);
    if (!State) return 0;
    return static_cast<float>(
        FMath::RadiansToDegrees(Boneless::RootPoseOf(*Crowd->Manifest, State->Leader(), Now()).Yaw));
}

bool UBonelessComponent::Raycast(FVector Origin, FVector Direction, float MaxDistance, FBonelessHit& Hit)
{
    Hit = FBonelessHit();
    const int32 Count = Boneless::CountInstances(Meshes);
    const FVector Along = Direction.GetSafeNormal();
    if (!StateOf(Count - 1) || Along.IsZero()) return false;
    const Boneless::FManifest& Manifest = *Crowd->Manifest;
    double Distance = MaxDistance;
    for (int32 Instance = 0; Instance < Count; ++Instance)
    {
        FTransform InWorld;
        if (!Boneless::FindPlace(Meshes, Instance, InWorld)) continue;
        const int32 Capsule =
            Boneless::FInstancePose{Manifest, Crowd->States[Instance], Now(), CanPose(), InWorld}.CapsuleOnRay(
                Origin, Along, Distance);
        if (Capsule == INDEX_NONE) continue;
        Hit.Instance = Instance;
        Hit.Capsule = Manifest.Capsules[Capsule].Name;
        Hit.Distance = static_cast<float>(Distance);
        Hit.Point = Origin + Along * Distance;
    }
    return Hit.Instance != INDEX_NONE;
}
