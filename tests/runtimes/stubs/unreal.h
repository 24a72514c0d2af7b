// The part of Unreal's C++ API that the component uses, with enough behaviour for driver.cpp.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#define TEXT(text) text
#define UCLASS(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY() using Super = UActorComponent;
#define UE_LOG(category, verbosity, ...) std::fprintf(stderr, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, First, FirstName, Second, SecondName)                       \
    struct Name {                                                                                                      \
        std::function<void(First, Second)> Broadcast;                                                                  \
        bool IsBound() const                                                                                           \
        {                                                                                                              \
            return Broadcast != nullptr;                                                                               \
        }                                                                                                              \
    }

using TCHAR = char;
using int32 = std::int32_t;
using uint32 = std::uint32_t;
using FName = std::string;
template <typename T>
using TObjectPtr = T*;
template <typename T>
using TArrayView = std::span<T>;
enum { INDEX_NONE = -1 };
enum ELevelTick { LEVELTICK_All };

template <typename T>
struct TArray : std::vector<T> {
    int32 Num() const { return static_cast<int32>(this->size()); }
    void Add(const T& item) { this->push_back(item); }
    void AddUnique(const T& item)
    {
        if (std::ranges::count(*this, item) == 0)
            Add(item);
    }
    void Init(const T& item, int32 count) { this->assign(count, item); }
};

struct FString {
    std::string text;
    FString(const TCHAR* characters) : text(characters) {}
    static FString Printf(const TCHAR* format, auto... values)
    {
        std::string result(std::snprintf(nullptr, 0, format, values...), '\0');
        std::snprintf(result.data(), result.size() + 1, format, values...);
        return result.c_str();
    }
    bool Equals(const FString& other) const { return text == other.text; }
    const TCHAR* operator*() const { return text.c_str(); }
};

struct FVector {
    double X = 0, Y = 0, Z = 0;
    FVector() = default;
    FVector(double x, double y, double z) : X(x), Y(y), Z(z) {}
    FVector operator+(const FVector& other) const { return {X + other.X, Y + other.Y, Z + other.Z}; }
    FVector operator-(const FVector& other) const { return *this + other * -1; }
    static double DotProduct(const FVector& a, const FVector& b) { return a.X * b.X + a.Y * b.Y + a.Z * b.Z; }
    FVector operator*(double scale) const { return {X * scale, Y * scale, Z * scale}; }
};

struct FQuat {
    double X, Y, Z, W;
    FQuat(double x, double y, double z, double w) : X(x), Y(y), Z(z), W(w) {}
    FQuat(const FVector& axis, double radians) : W(std::cos(radians / 2))
    {
        const FVector part = axis * std::sin(radians / 2);
        *this = {part.X, part.Y, part.Z, W};
    }
    FQuat Inverse() const { return {-X, -Y, -Z, W}; }
    FQuat operator*(const FQuat& b) const
    {
        return {W * b.X + X * b.W + Y * b.Z - Z * b.Y, W * b.Y - X * b.Z + Y * b.W + Z * b.X,
                W * b.Z + X * b.Y - Y * b.X + Z * b.W, W * b.W - X * b.X - Y * b.Y - Z * b.Z};
    }
    FVector RotateVector(const FVector& v) const
    {
        const FQuat turned = *this * FQuat(v.X, v.Y, v.Z, 0) * Inverse();
        return {turned.X, turned.Y, turned.Z};
    }
};

struct FMath {
    template <typename T>
    static T Min(T a, T b)
    {
        return std::min(a, b);
    }
    template <typename T>
    static T Max(T a, T b)
    {
        return std::max(a, b);
    }
    template <typename T>
    static T Clamp(T value, T least, T most)
    {
        return std::clamp(value, least, most);
    }
    template <typename T>
    static T Lerp(const T& a, const T& b, float alpha)
    {
        return a * (1 - alpha) + b * alpha;
    }
    static float Sin(float radians) { return std::sin(radians); }
    static float DegreesToRadians(float degrees) { return degrees * 0.01745329252F; }
    static float Abs(float value) { return std::abs(value); }
    static float Frac(float value) { return value - std::floor(value); }
    static int32 FloorToInt32(float value) { return static_cast<int32>(std::floor(value)); }
    static int32 CeilToInt32(float value) { return static_cast<int32>(std::ceil(value)); }
};

struct FTransform {
    FQuat rotation{0, 0, 0, 1};
    FVector translation;
    FTransform() = default;
    FTransform(const FQuat& turn, const FVector& move) : rotation(turn), translation(move) {}
    FVector GetLocation() const { return translation; }
    FQuat GetRotation() const { return rotation; }
    void Blend(const FTransform& a, const FTransform& b, float alpha)
    {
        const auto mixed = [&](double FQuat::* part) { return FMath::Lerp(a.rotation.*part, b.rotation.*part, alpha); };
        const FQuat sum(mixed(&FQuat::X), mixed(&FQuat::Y), mixed(&FQuat::Z), mixed(&FQuat::W));
        const double length = std::sqrt((sum * sum.Inverse()).W);
        *this = {{sum.X / length, sum.Y / length, sum.Z / length, sum.W / length},
                 FMath::Lerp(a.translation, b.translation, alpha)};
    }
};

struct UMaterialInstanceDynamic {
    std::map<FName, float> scalars;
    void SetScalarParameterValue(FName name, float value) { scalars[name] = value; }
};

class UMeshComponent {
public:
    std::vector<FName> slots;
    std::vector<FName> sockets;
    std::map<int32, UMaterialInstanceDynamic> materials;
    virtual ~UMeshComponent() = default;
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
    std::vector<float> data[2];
    int32 GetInstanceCount() const { return 2; }
    bool GetInstanceTransform(int32 /*instance*/, FTransform& found, bool /*inWorldSpace*/ = false) const
    {
        found = {};
        return true;
    }
    void SetNumCustomDataFloats(int32 count)
    {
        NumCustomDataFloats = count;
        for (std::vector<float>& values : data)
            values.assign(count, 0);
    }
    bool SetCustomData(int32 instance, TArrayView<const float> values, bool /*markDirty*/ = false)
    {
        if (instance < 0 || instance >= GetInstanceCount())
            return false;
        std::copy_n(values.begin(), std::min(values.size(), data[instance].size()), data[instance].begin());
        return true;
    }
};

template <typename To>
To* Cast(UMeshComponent* object)
{
    return dynamic_cast<To*>(object);
}

struct UWorld {
    double seconds = 0;
    double GetTimeSeconds() const { return seconds; }
};

struct AActor {
    TArray<UMeshComponent*> meshes;
    void GetComponents(TArray<UMeshComponent*>& found, bool /*fromChildActors*/ = false) const { found = meshes; }
};

struct FActorComponentTickFunction {
    bool bCanEverTick = false;
};

struct UActorComponent {
    static inline UWorld world;
    static inline AActor owner;
    FActorComponentTickFunction PrimaryComponentTick;
    virtual ~UActorComponent() = default;
    UWorld* GetWorld() const { return &world; }
    AActor* GetOwner() const { return &owner; }
    virtual void BeginPlay() {}
    virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) {}
};
