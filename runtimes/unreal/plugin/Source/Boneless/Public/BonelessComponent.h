#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "BonelessComponent.generated.h"

class UBonelessPosePass;
class UMaterialInterface;
class UMeshComponent;
class UPrimaryDataAsset;

namespace Boneless
{
struct FCrowd;
struct FInstanceState;
} // namespace Boneless

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FBonelessEvent, int32, Instance, const FString&, Name);

/** Where a ray meets a capsule, in the world's space. */
USTRUCT(BlueprintType)
struct BONELESS_API FBonelessHit
{
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Boneless")
    int32 Instance = INDEX_NONE;

    UPROPERTY(BlueprintReadOnly, Category = "Boneless")
    FString Capsule;

    UPROPERTY(BlueprintReadOnly, Category = "Boneless")
    float Distance = 0.0f;

    UPROPERTY(BlueprintReadOnly, Category = "Boneless")
    FVector Point = FVector::ZeroVector;
};

/**
 * Plays any Boneless asset on its actor's meshes. Instance is an instanced static mesh's index, or 0 for any other
 * mesh. A call with an unknown name is logged, and changes nothing.
 */
UCLASS(ClassGroup = (Boneless), meta = (BlueprintSpawnableComponent))
class BONELESS_API UBonelessComponent : public UActorComponent
{
    GENERATED_BODY()

public:
    UBonelessComponent();

    /** The data asset that the import made, whose name starts with DA_. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Boneless", meta = (ExposeOnSpawn = true))
    TObjectPtr<UPrimaryDataAsset> Asset;

    /** Blends bone by bone. Without it, limbs may shrink during a fade, and layers do nothing. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Boneless")
    bool bPosingPass = true;

    /** A mesh for each garment, from the body outward. Left empty, it is filled from the actor's meshes. */
    UPROPERTY(BlueprintReadWrite, Category = "Boneless")
    TArray<TObjectPtr<UMeshComponent>> Meshes;

    /** Each event that the playing clip or a layer passes. */
    UPROPERTY(BlueprintAssignable, Category = "Boneless")
    FBonelessEvent OnEvent;

    /** Starts every instance afresh, and looks for the new asset's meshes on the actor. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void SetAsset(UPrimaryDataAsset* NewAsset);

    /** Offset is the time in the clip to start from. A speed of 0 holds it. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void Play(int32 Instance, const FString& Clip, float Speed = 1.0f, float Offset = 0.0f);

    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void CrossFade(int32 Instance, const FString& Clip, float Seconds = 0.3f, float Speed = 1.0f, float Offset = 0.0f);

    /** Plays two clips in step, with Weight as the second's share. It may be called each frame. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void Blend(int32 Instance, const FString& ClipA, const FString& ClipB, float Weight, float Speed = 1.0f);

    /** Plays a clip over the others, in slot 0 or 1: on a bone and those below it, or on all if Bone is empty. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void SetLayer(int32 Instance, int32 Slot, const FString& Clip, float Weight = 1.0f, const FString& Bone = TEXT(""),
                  bool bAdditive = false, float Fade = 0.0f, float Speed = 1.0f, float Offset = 0.0f);

    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void SetLayerWeight(int32 Instance, int32 Slot, float Weight, float Fade = 0.0f);

    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void ClearLayer(int32 Instance, int32 Slot, float Fade = 0.0f);

    /** Plays a clip of the parts once: over the baked clip, if there is one. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void Trigger(int32 Instance, const FString& Clip, float Speed = 1.0f);

    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void SetParameter(int32 Instance, const FString& Name, float Value);

    /** For every asset. The direction is where it blows to, 1 is a fresh breeze, and gusts run from 0 to 1. */
    UFUNCTION(BlueprintCallable, Category = "Boneless", meta = (WorldContext = "WorldContextObject"))
    static void SetWind(UObject* WorldContextObject, FVector Direction, float Strength = 1.0f, float Gusts = 0.5f);

    /** From 1 to 16777215, so that variations stay the same when it moves; or 0 to go by its place. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void SetSeed(int32 Instance, int32 Seed);

    /** Shows these garments alone, and hides what they cover. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void Wear(int32 Instance, const TArray<FString>& Garments);

    /** Shows these objects alone. The name of a look stands for its objects. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void Show(int32 Instance, const TArray<FString>& Names);

    /** In the instance's own space. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    FTransform GetSocket(int32 Instance, const FString& Name);

    /** How far the current clip has travelled since its start, over all its loops. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    FVector GetRootMotion(int32 Instance);

    /** How far it has turned in that time, as a yaw in degrees. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    float GetRootTurn(int32 Instance);

    /** Finds the nearest capsule of any instance along a ray in the world. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    bool Raycast(FVector Origin, FVector Direction, float MaxDistance, FBonelessHit& Hit);

    virtual void BeginPlay() override;
    virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
    virtual void TickComponent(float DeltaTime, ELevelTick TickType,
                               FActorComponentTickFunction* ThisTickFunction) override;

protected:
    /** The manifest to play where there is no data asset. An export's own class has one. */
    virtual FString BuiltInManifest() const { return FString(); }
    virtual bool HasListeners() const { return OnEvent.IsBound(); }
    virtual void Announce(int32 Instance, const FString& Name) { OnEvent.Broadcast(Instance, Name); }

private:
    bool Load();
    void Start();
    void Stop();
    float Now() const;
    bool CanPose() const;
    /** Null if the asset cannot be played. */
    Boneless::FInstanceState* StateOf(int32 Instance);
    /** Makes a change to an instance, and hands it to the meshes if the change reports success. */
    void Change(int32 Instance, TFunctionRef<bool(Boneless::FInstanceState&)> Edit);
    void Apply(int32 Instance);
    void Advance(int32 Instance, float LastTick);
    void UpdatePose(int32 Instance);

    UPROPERTY(Transient)
    TObjectPtr<UMaterialInterface> PoseMaterial;

    UPROPERTY(Transient)
    TObjectPtr<UBonelessPosePass> PosePass;

    TSharedPtr<Boneless::FCrowd> Crowd;
    bool bHasTriedToLoad = false;
    float LastTime = 0.0f;
};
