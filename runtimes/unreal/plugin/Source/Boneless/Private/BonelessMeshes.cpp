#include "BonelessMeshes.h"

#include "Components/InstancedStaticMeshComponent.h"
#include "GameFramework/Actor.h"
#include "Materials/MaterialInstanceDynamic.h"

namespace Boneless
{
namespace
{
void ApplyToInstanced(UInstancedStaticMeshComponent& Mesh, int32 Garment, const FCrowd& Crowd, int32 Instance)
{
    const FManifest& Manifest = *Crowd.Manifest;
    if (Mesh.NumCustomDataFloats != Manifest.Scalars.Num())
    {
        // This zeroes the data of every instance, which would hold the others still.
        Mesh.SetNumCustomDataFloats(Manifest.Scalars.Num());
        const FInstanceState Untouched(Manifest);
        for (int32 Other = 0; Other < Mesh.GetInstanceCount(); ++Other)
        {
            const FInstanceState& State = Crowd.States.IsValidIndex(Other) ? Crowd.States[Other] : Untouched;
            Mesh.SetCustomData(Other, State.CustomData(Manifest, Garment), false);
        }
    }
    Mesh.SetCustomData(Instance, Crowd.States[Instance].CustomData(Manifest, Garment), true);
}

void ApplyToMaterials(UMeshComponent& Mesh, int32 Garment, const FManifest& Manifest, const FInstanceState& State)
{
    for (int32 Slot = 0; Slot < Mesh.GetNumMaterials(); ++Slot)
    {
        const FNamedValue* Own = Manifest.SlotGarments.FindByPredicate(
            [&](const FNamedValue& Entry) { return Mesh.GetMaterialIndex(FName(*Entry.Name)) == Slot; });
        const TArray<float> Values = State.CustomData(Manifest, Own ? static_cast<int32>(Own->Value) : Garment);
        UMaterialInstanceDynamic* Material = Mesh.CreateDynamicMaterialInstance(Slot);
        for (int32 Index = 0; Material && Index < Values.Num(); ++Index)
            Material->SetScalarParameterValue(Manifest.Scalars[Index], Values[Index]);
    }
}
} // namespace

FMeshList FindMeshes(const AActor& Actor, const FManifest& Manifest)
{
    // An actor keeps its components in no set order, and may have other meshes, such as another export's.
    TArray<UMeshComponent*> Candidates;
    Actor.GetComponents(Candidates);
    FMeshList Meshes;
    for (UMeshComponent* Mesh : Candidates)
    {
        for (const FNamedValue& Slot : Manifest.SlotGarments)
        {
            if (Mesh->GetMaterialIndex(FName(*Slot.Name)) != INDEX_NONE) Meshes.AddUnique(Mesh);
        }
        for (int32 Garment = 0; Garment < FMath::Max(Manifest.Garments.Num(), 1); ++Garment)
        {
            // The import gives each static mesh this socket.
            if (!Mesh->DoesSocketExist(FName(*FString::Printf(TEXT("Boneless_%s_Layer%d"), *Manifest.Prefix, Garment))))
                continue;
            while (Meshes.Num() <= Garment) Meshes.Add(nullptr);
            if (!Meshes[Garment]) Meshes[Garment] = Mesh;
        }
    }
    if (Meshes.Num() > 0) return Meshes;
    // Meshes that were imported by hand have no such socket.
    for (UMeshComponent* Mesh : Candidates) Meshes.Add(Mesh);
    return Meshes;
}

int32 CountInstances(const FMeshList& Meshes)
{
    int32 Count = 1;
    for (UMeshComponent* Mesh : Meshes)
    {
        if (const auto* Instanced = Cast<UInstancedStaticMeshComponent>(Mesh))
            Count = FMath::Max(Count, Instanced->GetInstanceCount());
    }
    return Count;
}

bool FindPlace(const FMeshList& Meshes, int32 Instance, FTransform& InWorld)
{
    for (UMeshComponent* Mesh : Meshes)
    {
        if (!Mesh) continue;
        InWorld = Mesh->GetComponentTransform();
        const auto* Instanced = Cast<UInstancedStaticMeshComponent>(Mesh);
        return !Instanced || Instanced->GetInstanceTransform(Instance, InWorld, true);
    }
    return false;
}

void ApplyToMesh(UMeshComponent& Mesh, int32 Garment, const FCrowd& Crowd, int32 Instance, UTexture* Poses)
{
    for (int32 Slot = 0; Poses && Slot < Mesh.GetNumMaterials(); ++Slot)
    {
        if (UMaterialInstanceDynamic* Material = Mesh.CreateDynamicMaterialInstance(Slot))
            Material->SetTextureParameterValue(TEXT("Poses"), Poses);
    }
    if (auto* Instanced = Cast<UInstancedStaticMeshComponent>(&Mesh))
        ApplyToInstanced(*Instanced, Garment, Crowd, Instance);
    else
        ApplyToMaterials(Mesh, Garment, *Crowd.Manifest, Crowd.States[Instance]);
}
} // namespace Boneless
