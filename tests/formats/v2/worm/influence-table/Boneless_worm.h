// Written by Boneless; exporting again replaces it. Copy it, with the .cpp file, into your game's module.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "Boneless_worm.generated.h"

class UMeshComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FBoneless_wormEvent, int32, Instance, const FString&, Name);

/** Plays this export on its actor's meshes. Instance is an instanced static mesh's index, or 0 for any other mesh. */
UCLASS(ClassGroup = (Boneless), meta = (BlueprintSpawnableComponent))
class UBoneless_worm : public UActorComponent
{
    GENERATED_BODY()

public:
    UBoneless_worm();

    /** A mesh for each layer, from the body outward. Left empty, it is filled from the actor's meshes. */
    UPROPERTY(BlueprintReadWrite, Category = "Boneless")
    TArray<TObjectPtr<UMeshComponent>> Meshes;

    UPROPERTY(BlueprintAssignable, Category = "Boneless")
    FBoneless_wormEvent OnClipEvent;

    /** Offset is the time in the clip to start from. A speed of 0 holds it. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void Play(int32 Instance, const FString& Clip, float Speed = 1.0f, float Offset = 0.0f);

    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void CrossFade(int32 Instance, const FString& Clip, float Seconds = 0.3f, float Speed = 1.0f, float Offset = 0.0f);

    /** Plays a clip of the parts once: over the baked clip, if there is one. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void Trigger(int32 Instance, const FString& Clip, float Speed = 1.0f);

    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void SetParameter(int32 Instance, const FString& Name, float Value);

    /** From 1 to 16777215, so that variations stay the same when it moves; or 0 to go by its place. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void SetSeed(int32 Instance, int32 Seed);

    /** Shows these garments alone, and hides what they cover. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    void Wear(int32 Instance, const TArray<FString>& Garments);

    /** In the instance's own space. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    FTransform GetSocket(int32 Instance, const FString& Name);

    /** How far the current clip has travelled since its start, over all its loops. */
    UFUNCTION(BlueprintCallable, Category = "Boneless")
    FVector GetRootMotion(int32 Instance);

    virtual void BeginPlay() override;
    virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* TickFunction) override;

private:
    struct FState
    {
        TArray<float> Record;
        TArray<uint32> Masks;
        float PlayingSince = 0.0f;
    };

    void FindMeshes();
    FState& StateOf(int32 Instance);
    void Apply(int32 Instance);
    void ApplyTo(UMeshComponent& Mesh, int32 Layer, int32 Instance);
    float Now() const;

    TArray<FState> States;
    float LastTime = 0.0f;
};
