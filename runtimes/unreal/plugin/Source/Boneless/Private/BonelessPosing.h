#pragma once

#include "CoreMinimal.h"
#include "Subsystems/WorldSubsystem.h"
#include "BonelessPosing.generated.h"

class UMaterialInstanceDynamic;
class UMaterialInterface;
class UTexture;
class UTexture2D;
class UTextureRenderTarget2D;

/** Draws the bones of one asset's mixed instances into a texture, a row for each. NAME_pose.hlsl has the layouts. */
UCLASS()
class UBonelessPosePass : public UObject
{
    GENERATED_BODY()

public:
    void Prepare(UMaterialInterface* PoseMaterial, int32 BoneCount);
    /** INDEX_NONE if no row is left, or nothing can be drawn, as on a dedicated server. */
    int32 TakeRow();
    void FreeRow(int32 Row);
    void SetRow(int32 Row, const TArray<float>& MixRecord);
    UTexture* GetPoses() const;
    void Draw(float Time, float PreviousTime);

private:
    void Grow();

    UPROPERTY()
    TObjectPtr<UMaterialInstanceDynamic> Material;

    UPROPERTY()
    TObjectPtr<UTexture2D> Records;

    UPROPERTY()
    TObjectPtr<UTextureRenderTarget2D> Poses;

    TArray<float> RecordValues;
    TArray<int32> FreeRows;
    int32 Rows = 0;
    int32 Bones = 0;
    bool bRecordsAreStale = false;
};

/** Keeps one pass for each asset in a world, so that many actors cost one draw. */
UCLASS()
class UBonelessPosing : public UTickableWorldSubsystem
{
    GENERATED_BODY()

public:
    UBonelessPosePass* PassFor(UMaterialInterface* PoseMaterial, int32 BoneCount);

    virtual void Tick(float DeltaTime) override;
    virtual TStatId GetStatId() const override;

private:
    UPROPERTY()
    TMap<TObjectPtr<UMaterialInterface>, TObjectPtr<UBonelessPosePass>> Passes;
};
