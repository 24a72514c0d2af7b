#include "BonelessPosing.h"

#include "Engine/Texture2D.h"
#include "Engine/TextureRenderTarget2D.h"
#include "Engine/World.h"
#include "Kismet/KismetRenderingLibrary.h"
#include "Materials/MaterialInstanceDynamic.h"
#include "Misc/App.h"
#include "RHI.h"

namespace Boneless
{
constexpr int32 RecordTexels = 8;
constexpr int32 RecordFloats = 4 * RecordTexels;
/** The last float of a record says whether its row is in use. */
constexpr int32 InUseAt = RecordFloats - 1;
constexpr int32 TexelsPerBone = 8;
constexpr int32 MostPoseRows = 8192;
} // namespace Boneless

void UBonelessPosePass::Prepare(UMaterialInterface* PoseMaterial, int32 BoneCount)
{
    Material = UMaterialInstanceDynamic::Create(PoseMaterial, this);
    Bones = BoneCount;
}

void UBonelessPosePass::Grow()
{
    const int32 NewRows = FMath::Max(2 * Rows, 16), Width = Boneless::TexelsPerBone * Bones;
    // The target stays the same object, since the meshes' materials hold it.
    if (Poses)
        Poses->ResizeTarget(Width, NewRows);
    else
        Poses = UKismetRenderingLibrary::CreateRenderTarget2D(this, Width, NewRows, RTF_RGBA32f);
    Records = UTexture2D::CreateTransient(Boneless::RecordTexels, NewRows, PF_A32B32G32R32F);
    Records->SRGB = false;
    Records->Filter = TF_Nearest;
    Records->UpdateResource();
    Material->SetTextureParameterValue(TEXT("Records"), Records);
    Material->SetScalarParameterValue(TEXT("Width"), static_cast<float>(Width));
    Material->SetScalarParameterValue(TEXT("Height"), static_cast<float>(NewRows));
    RecordValues.SetNumZeroed(NewRows * Boneless::RecordFloats);
    for (int32 Row = NewRows - 1; Row >= Rows; --Row) FreeRows.Add(Row);
    Rows = NewRows;
}

int32 UBonelessPosePass::TakeRow()
{
    if (FreeRows.Num() == 0 && Rows < Boneless::MostPoseRows && FApp::CanEverRender()) Grow();
    return FreeRows.Num() > 0 ? FreeRows.Pop() : INDEX_NONE;
}

void UBonelessPosePass::FreeRow(int32 Row)
{
    RecordValues[Row * Boneless::RecordFloats + Boneless::InUseAt] = 0;
    FreeRows.Add(Row);
    bRecordsAreStale = true;
}

void UBonelessPosePass::SetRow(int32 Row, const TArray<float>& MixRecord)
{
    const int32 First = Row * Boneless::RecordFloats;
    for (int32 Index = 0; Index < MixRecord.Num(); ++Index) RecordValues[First + Index] = MixRecord[Index];
    RecordValues[First + Boneless::InUseAt] = 1;
    bRecordsAreStale = true;
}

UTexture* UBonelessPosePass::GetPoses() const
{
    return Poses;
}

void UBonelessPosePass::Draw(float Time, float PreviousTime)
{
    if (FreeRows.Num() == Rows) return;
    if (bRecordsAreStale)
    {
        // The render thread reads these later, and then frees them.
        TArray<float>* Copy = new TArray<float>(RecordValues);
        const FUpdateTextureRegion2D* Whole = new FUpdateTextureRegion2D(0, 0, 0, 0, Boneless::RecordTexels, Rows);
        Records->UpdateTextureRegions(0, 1, Whole, Boneless::RecordFloats * sizeof(float), 4 * sizeof(float),
                                      reinterpret_cast<uint8*>(Copy->GetData()),
                                      [Copy](uint8*, const FUpdateTextureRegion2D* Region)
                                      {
                                          delete Copy;
                                          delete Region;
                                      });
        bRecordsAreStale = false;
    }
    Material->SetScalarParameterValue(TEXT("PoseTime"), Time);
    Material->SetScalarParameterValue(TEXT("PreviousPoseTime"), PreviousTime);
    UKismetRenderingLibrary::DrawMaterialToRenderTarget(this, Poses, Material);
}

UBonelessPosePass* UBonelessPosing::PassFor(UMaterialInterface* PoseMaterial, int32 BoneCount)
{
    TObjectPtr<UBonelessPosePass>& Pass = Passes.FindOrAdd(PoseMaterial);
    if (!Pass)
    {
        Pass = NewObject<UBonelessPosePass>(this);
        Pass->Prepare(PoseMaterial, BoneCount);
    }
    return Pass;
}

void UBonelessPosing::Tick(float DeltaTime)
{
    Super::Tick(DeltaTime);
    const double Time = GetWorld()->GetTimeSeconds();
    for (const auto& Entry : Passes) Entry.Value->Draw(static_cast<float>(Time), static_cast<float>(Time - DeltaTime));
}

TStatId UBonelessPosing::GetStatId() const
{
    RETURN_QUICK_DECLARE_CYCLE_STAT(UBonelessPosing, STATGROUP_Tickables);
}
