// The objects of Unreal's C++ API that the plugin uses, with enough behaviour for driver.cpp.
#pragma once

#include "unreal_json.h"

#include <typeindex>

#define UCLASS(...)
#define USTRUCT(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
// The test defines SUPER in each generated header, in place of Unreal's header tool.
#define GENERATED_BODY() using Super = SUPER;
#define BONELESS_API
#define IMPLEMENT_MODULE(...)
#define RETURN_QUICK_DECLARE_CYCLE_STAT(...)                                                                           \
    return {}
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, First, FirstName, Second, SecondName)                       \
    struct Name : Delegate<First, Second> {}

template <typename... Values>
struct Delegate {
    std::function<void(Values...)> listener;
    bool IsBound() const { return listener != nullptr; }
    void Broadcast(Values... values) const { return listener ? listener(values...) : void(); }
};

template <typename T>
struct TObjectPtr {
    T* object;
    TObjectPtr(T* pointer = nullptr) : object(pointer) {}
    operator T*() const { return object; }
    T* operator->() const { return object; }
    T* Get() const { return object; }
};

struct UWorld;
struct UClass;

struct UObject {
    virtual ~UObject() = default;
    UClass* GetClass() const;
    UWorld* GetWorld() const;
    FString GetPathName() const { return typeid(*this).name(); }
};

struct UClass : UObject {};

inline UClass* UObject::GetClass() const
{
    static std::map<std::type_index, UClass> classes;
    return &classes[typeid(*this)];
}

struct FObjectKey {
    const UObject* object;
    bool operator==(const FObjectKey&) const = default;
};

template <typename To>
To* Cast(UObject* object)
{
    return dynamic_cast<To*>(object);
}

template <typename To, typename From>
To* Cast(TObjectPtr<From> object)
{
    return dynamic_cast<To*>(object.Get());
}

template <typename T>
T* NewObject(UObject* /*outer*/)
{
    return new T;
}

/// With the variables of the Blueprint class that the import makes.
struct UPrimaryDataAsset : UObject {
    std::map<FName, FString> texts;
    std::map<FName, UObject*> objects;
};

struct FStrProperty {
    FName name;
    FString GetPropertyValue_InContainer(const UObject* asset) const
    {
        return static_cast<const UPrimaryDataAsset*>(asset)->texts.at(name);
    }
};

struct FObjectPropertyBase {
    FName name;
    UObject* GetObjectPropertyValue_InContainer(const UObject* asset) const
    {
        return static_cast<const UPrimaryDataAsset*>(asset)->objects.at(name);
    }
};

template <typename T>
T* FindFProperty(const UClass* /*owner*/, const TCHAR* name)
{
    return new T{name};
}

enum { LOAD_Quiet = 1, LOAD_NoWarn = 2 };

struct ConstructorHelpers {
    static inline std::map<std::string, UObject*> content;
    template <typename T>
    struct FObjectFinderOptional {
        std::string path;
        FObjectFinderOptional(const TCHAR* objectPath, uint32 /*flags*/) : path(objectPath) {}
        T* Get() { return Cast<T>(content[path]); }
    };
};

enum EPixelFormat { PF_A32B32G32R32F };
enum ETextureRenderTargetFormat { RTF_RGBA32f };
enum TextureFilter { TF_Default, TF_Nearest };

struct FUpdateTextureRegion2D {
    uint32 DestX, DestY;
    int32 SrcX, SrcY;
    uint32 Width, Height;
    FUpdateTextureRegion2D(uint32 x, uint32 y, int32 fromX, int32 fromY, uint32 width, uint32 height)
        : DestX(x), DestY(y), SrcX(fromX), SrcY(fromY), Width(width), Height(height)
    {
    }
};

struct UTexture : UObject {
    uint32 width = 0, height = 0;
    bool SRGB = true;
    TextureFilter Filter = TF_Default;
    void UpdateResource() {}
};

struct UTexture2D : UTexture {
    std::vector<float> values;
    static UTexture2D* CreateTransient(int32 sizeX, int32 sizeY, EPixelFormat /*format*/)
    {
        auto* texture = new UTexture2D;
        texture->width = sizeX;
        texture->values.assign(4 * sizeX * sizeY, NAN);
        return texture;
    }
    void UpdateTextureRegions(int32 /*mip*/, uint32 /*count*/, const FUpdateTextureRegion2D* region, uint32 pitch,
                              uint32 texelBytes, uint8* data, auto release)
    {
        for (uint32 row = 0; row < region->Height; ++row)
            std::memcpy(&values.at(4 * width * row), data + pitch * row, texelBytes * region->Width);
        release(data, region);
    }
};

struct UTextureRenderTarget2D : UTexture {
    void ResizeTarget(uint32 sizeX, uint32 sizeY) { std::tie(width, height) = std::pair(sizeX, sizeY); }
};

struct UMaterialInterface : UObject {};

struct UMaterialInstanceDynamic : UMaterialInterface {
    std::map<FName, float> scalars;
    std::map<FName, UTexture*> textures;
    static UMaterialInstanceDynamic* Create(UMaterialInterface* /*parent*/, UObject* /*outer*/)
    {
        return new UMaterialInstanceDynamic;
    }
    void SetScalarParameterValue(FName name, float value) { scalars[name] = value; }
    void SetTextureParameterValue(FName name, UTexture* value) { textures[name] = value; }
};

struct FLinearColor {
    float R, G, B, A;
};

struct UMaterialParameterCollection : UObject {
    FLinearColor wind{1, 0, 0, 0.5F};
};

template <typename T>
T* LoadObject(UObject* /*outer*/, const TCHAR* /*name*/, const TCHAR* /*file*/, uint32 /*flags*/)
{
    static T only;
    return &only;
}

struct UKismetMaterialLibrary {
    static FLinearColor GetVectorParameterValue(UObject* /*context*/, UMaterialParameterCollection* collection,
                                                FName /*name*/)
    {
        return collection->wind;
    }
    static void SetVectorParameterValue(UObject* /*context*/, UMaterialParameterCollection* collection, FName /*name*/,
                                        const FLinearColor& value)
    {
        collection->wind = value;
    }
};

struct UKismetRenderingLibrary {
    /// What was drawn into each target last, and how many draws there have been.
    static inline std::map<const UTexture*, UMaterialInstanceDynamic> drawn;
    static inline int draws = 0;
    static UTextureRenderTarget2D* CreateRenderTarget2D(UObject* /*context*/, int32 width, int32 height,
                                                        ETextureRenderTargetFormat /*format*/)
    {
        auto* target = new UTextureRenderTarget2D;
        target->ResizeTarget(width, height);
        return target;
    }
    static void DrawMaterialToRenderTarget(UObject* /*context*/, UTextureRenderTarget2D* target,
                                           UMaterialInterface* material)
    {
        drawn[target] = *Cast<UMaterialInstanceDynamic>(material);
        ++draws;
    }
};

struct FApp {
    static bool CanEverRender() { return true; }
};

struct UMeshComponent : UObject {
    std::vector<FName> slots{"only"};
    std::vector<FName> sockets;
    std::map<int32, UMaterialInstanceDynamic> materials;
    FTransform GetComponentTransform() const { return {}; }
    int32 GetNumMaterials() const { return static_cast<int32>(slots.size()); }
    int32 GetMaterialIndex(FName name) const
    {
        const auto found = std::ranges::find(slots, name);
        return found == slots.end() ? INDEX_NONE : static_cast<int32>(found - slots.begin());
    }
    bool DoesSocketExist(FName name) const { return std::ranges::count(sockets, name) > 0; }
    UMaterialInstanceDynamic* CreateDynamicMaterialInstance(int32 index) { return &materials[index]; }
};

struct UStaticMeshComponent : UMeshComponent {
    bool movesForRays = false;
    void SetEvaluateWorldPositionOffsetInRayTracing(bool isOn) { movesForRays = isOn; }
};

struct UInstancedStaticMeshComponent : UStaticMeshComponent {
    int32 NumCustomDataFloats = 0;
    /// The first instance stands out of the way.
    TArray<FTransform> places{FTransform({0, 0, 0, 1}, {1e5, 1e5, 1e5}), FTransform()};
    std::map<int32, std::vector<float>> data;
    int32 GetInstanceCount() const { return places.Num(); }
    bool GetInstanceTransform(int32 instance, FTransform& found, bool /*inWorldSpace*/ = false) const
    {
        found = places.IsValidIndex(instance) ? places[instance] : found;
        return places.IsValidIndex(instance);
    }
    void SetNumCustomDataFloats(int32 count)
    {
        NumCustomDataFloats = count;
        for (int32 instance = 0; instance < places.Num(); ++instance)
            data[instance].assign(count, 0);
    }
    bool SetCustomData(int32 instance, const TArray<float>& values, bool /*markDirty*/ = false)
    {
        if (!places.IsValidIndex(instance))
            return false;
        data[instance].resize(NumCustomDataFloats);
        std::copy_n(values.begin(), std::min(values.Num(), NumCustomDataFloats), data[instance].begin());
        return true;
    }
};

struct TStatId {};

struct UTickableWorldSubsystem : UObject {

    virtual void Tick(float /*seconds*/) {}
    virtual TStatId GetStatId() const = 0;
};

struct UWorld {
    static UWorld only;
    double seconds = 0;
    double GetTimeSeconds() const { return seconds; }
    bool IsGameWorld() const { return true; }
    template <typename T>
    T* GetSubsystem() const
    {
        static T subsystem;
        return &subsystem;
    }
};
inline UWorld UWorld::only;

inline UWorld* UObject::GetWorld() const
{
    return &UWorld::only;
}

struct AActor {
    TArray<UMeshComponent*> meshes;
    void GetComponents(auto& found, bool /*fromChildActors*/ = false) const
    {
        found.assign(meshes.begin(), meshes.end());
    }
};

enum ELevelTick { LEVELTICK_All };

struct EEndPlayReason {
    enum Type { Destroyed };
};

struct FActorComponentTickFunction {
    bool bCanEverTick = false;
};

struct UActorComponent : UObject {

    static inline AActor owner;
    FActorComponentTickFunction PrimaryComponentTick;
    bool isTicking = true;
    bool isPlaying = false;
    AActor* GetOwner() const { return &owner; }
    bool HasBegunPlay() const { return isPlaying; }
    void SetComponentTickEnabled(bool isOn) { isTicking = isOn; }
    virtual void BeginPlay() { isPlaying = true; }
    virtual void EndPlay(EEndPlayReason::Type /*reason*/) { isPlaying = false; }
    virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) {}
};
