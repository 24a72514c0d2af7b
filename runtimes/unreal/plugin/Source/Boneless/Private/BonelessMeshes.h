// Finds an asset's meshes, and hands them what their materials read.
#pragma once

#include "BonelessInstance.h"

class AActor;
class UMeshComponent;
class UTexture;

namespace Boneless
{
/** One for each garment, from the body outward. */
using FMeshList = TArray<TObjectPtr<UMeshComponent>>;

FMeshList FindMeshes(const AActor& Actor, const FManifest& Manifest);
int32 CountInstances(const FMeshList& Meshes);
/** Whether the meshes have that instance, and where it is in the world. */
bool FindPlace(const FMeshList& Meshes, int32 Instance, FTransform& InWorld);
/** `Poses` is the posing pass's texture, if the instance has a row in it. */
void ApplyToMesh(UMeshComponent& Mesh, int32 Garment, const FCrowd& Crowd, int32 Instance, UTexture* Poses);
} // namespace Boneless
