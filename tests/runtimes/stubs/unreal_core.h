// The containers, strings and maths of Unreal's C++ API that the plugin uses.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <numbers>
#include <string>
#include <vector>

#define TEXT(text) text
#define UE_LOG(category, verbosity, format, ...) std::fprintf(stderr, format "\n", __VA_ARGS__)

using TCHAR = char;
using uint8 = std::uint8_t;
using int32 = std::int32_t;
using uint32 = std::uint32_t;
using uint64 = std::uint64_t;
using FName = std::string;
template <typename Signature>
using TFunctionRef = std::function<Signature>;
enum { INDEX_NONE = -1 };

template <typename T>
T&& MoveTemp(T& value)
{
    return static_cast<T&&>(value);
}

template <typename T>
struct TArray : std::vector<T> {
    using std::vector<T>::vector;
    int32 Num() const { return static_cast<int32>(this->size()); }
    bool IsValidIndex(int32 index) const { return index >= 0 && index < Num(); }
    T* GetData() { return this->data(); }
    void Add(const T& item) { this->push_back(item); }
    T& AddDefaulted_GetRef() { return this->emplace_back(); }
    void AddUnique(const T& item)
    {
        if (IndexOfByKey(item) == INDEX_NONE)
            Add(item);
    }
    void Append(const TArray& items) { this->insert(this->end(), items.begin(), items.end()); }
    void Init(const T& item, int32 count) { this->assign(count, item); }
    void SetNumZeroed(int32 count) { this->resize(count); }
    void Reset() { this->clear(); }
    void RemoveAll(auto matches) { std::erase_if(*this, matches); }
    T Pop()
    {
        const T last = this->back();
        this->pop_back();
        return last;
    }
    int32 IndexOfByPredicate(auto matches) const
    {
        const auto found = std::find_if(this->begin(), this->end(), matches);
        return found == this->end() ? INDEX_NONE : static_cast<int32>(found - this->begin());
    }
    int32 IndexOfByKey(const T& key) const
    {
        return IndexOfByPredicate([&](const T& item) { return item == key; });
    }
    const T* FindByPredicate(auto matches) const
    {
        const int32 index = IndexOfByPredicate(matches);
        return index == INDEX_NONE ? nullptr : &(*this)[index];
    }
};

template <typename K, typename V>
struct TMap {
    struct Entry {
        K Key;
        V Value;
    };
    TArray<Entry> entries;
    auto begin() const { return entries.begin(); }
    auto end() const { return entries.end(); }
    V& FindOrAdd(const K& key)
    {
        const int32 index = entries.IndexOfByPredicate([&](const Entry& entry) { return entry.Key == key; });
        return (index == INDEX_NONE ? entries.emplace_back(key, V()) : entries[index]).Value;
    }
    V FindRef(const K& key) const { return TMap(*this).FindOrAdd(key); }
    void Add(const K& key, const V& value) { FindOrAdd(key) = value; }
};

template <typename T>
struct TSharedPtr : std::shared_ptr<T> {
    TSharedPtr(std::nullptr_t = nullptr) {}
    template <typename Other>
    TSharedPtr(const std::shared_ptr<Other>& other) : std::shared_ptr<T>(other)
    {
    }
    bool IsValid() const { return this->get() != nullptr; }
    void Reset() { this->reset(); }
};

template <typename T>
struct TWeakPtr : std::weak_ptr<T> {
    using std::weak_ptr<T>::weak_ptr;
    TSharedPtr<T> Pin() const { return this->lock(); }
};

template <typename T>
TSharedPtr<T> MakeShared(auto&&... values)
{
    return std::make_shared<T>(static_cast<decltype(values)>(values)...);
}

struct FString {
    std::string text;
    FString(const TCHAR* characters = "") : text(characters) {}
    static FString Printf(const TCHAR* format, auto... values)
    {
        std::string result(std::snprintf(nullptr, 0, format, values...), '\0');
        std::snprintf(result.data(), result.size() + 1, format, values...);
        return result.c_str();
    }
    bool Equals(const FString& other) const { return text == other.text; }
    bool IsEmpty() const { return text.empty(); }
    /// Unreal's ignores case.
    bool operator==(const FString& other) const
    {
        return std::ranges::equal(text, other.text, {}, ::tolower, ::tolower);
    }
    void operator+=(const TCHAR* more) { text += more; }
    const TCHAR* operator*() const { return text.c_str(); }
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
    static T Lerp(const T& a, const T& b, auto alpha)
    {
        return a + (b - a) * alpha;
    }
    static auto Sin(auto radians) { return std::sin(radians); }
    static auto Sqrt(auto value) { return std::sqrt(value); }
    static auto Abs(auto value) { return std::abs(value); }
    static auto Frac(auto value) { return value - std::floor(value); }
    static double DegreesToRadians(double degrees) { return degrees * std::numbers::pi / 180; }
    static double RadiansToDegrees(double radians) { return radians * 180 / std::numbers::pi; }
    static int32 FloorToInt32(float value) { return static_cast<int32>(std::floor(value)); }
    static int32 CeilToInt32(float value) { return static_cast<int32>(std::ceil(value)); }
};

struct FVector {
    static const FVector ZeroVector, UpVector;
    double X = 0, Y = 0, Z = 0;
    FVector() = default;
    FVector(double x, double y, double z) : X(x), Y(y), Z(z) {}
    double operator[](int32 axis) const { return axis == 0 ? X : axis == 1 ? Y : Z; }
    FVector operator+(const FVector& other) const { return {X + other.X, Y + other.Y, Z + other.Z}; }
    FVector operator-(const FVector& other) const { return *this + other * -1; }
    FVector operator*(double scale) const { return {X * scale, Y * scale, Z * scale}; }
    FVector operator/(double scale) const { return *this * (1 / scale); }
    static double DotProduct(const FVector& a, const FVector& b) { return a.X * b.X + a.Y * b.Y + a.Z * b.Z; }
    double SizeSquared() const { return DotProduct(*this, *this); }
    static FVector CrossProduct(const FVector& a, const FVector& b)
    {
        return {a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X};
    }
    double Size() const { return std::sqrt(SizeSquared()); }
    bool IsZero() const { return SizeSquared() == 0; }
    FVector GetSafeNormal() const { return SizeSquared() < 1e-8 ? FVector() : *this / std::sqrt(SizeSquared()); }
};
inline const FVector FVector::ZeroVector, FVector::UpVector(0, 0, 1);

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
    double dot(const FQuat& other) const { return (*this * other.Inverse()).W; }
    FQuat GetNormalized() const { return *this * FQuat(0, 0, 0, 1 / std::sqrt(dot(*this))); }
    /// Along the shorter arc.
    static FQuat mixed(const FQuat& a, double ofA, const FQuat& b, double ofB)
    {
        ofB *= a.dot(b) < 0 ? -1 : 1;
        return FQuat(a.X * ofA + b.X * ofB, a.Y * ofA + b.Y * ofB, a.Z * ofA + b.Z * ofB, a.W * ofA + b.W * ofB)
            .GetNormalized();
    }
    static FQuat Slerp(const FQuat& a, const FQuat& b, double alpha)
    {
        const double angle = std::acos(std::min(std::abs(a.dot(b)), 1 - 1e-12));
        return mixed(a, std::sin((1 - alpha) * angle), b, std::sin(alpha * angle));
    }
};

/// `a * b` applies `a` first. Only an instance's place has a scale here, and an even one.
struct FTransform {
    FQuat rotation{0, 0, 0, 1};
    FVector translation;
    double scale = 1;
    FTransform() = default;
    FTransform(const FQuat& turn, const FVector& move) : rotation(turn), translation(move) {}
    FVector GetLocation() const { return translation; }
    FQuat GetRotation() const { return rotation; }
    FVector TransformPosition(const FVector& point) const { return rotation.RotateVector(point * scale) + translation; }
    FVector InverseTransformVector(const FVector& vector) const
    {
        return rotation.Inverse().RotateVector(vector) / scale;
    }
    FVector InverseTransformPosition(const FVector& point) const { return InverseTransformVector(point - translation); }
    FTransform operator*(const FTransform& then) const
    {
        return {then.rotation * rotation, then.TransformPosition(translation)};
    }
    FTransform GetRelativeTransform(const FTransform& other) const
    {
        return {other.rotation.Inverse() * rotation, other.InverseTransformPosition(translation)};
    }
    void Blend(const FTransform& a, const FTransform& b, float alpha)
    {
        *this = {FQuat::mixed(a.rotation, 1 - alpha, b.rotation, alpha),
                 FMath::Lerp(a.translation, b.translation, alpha)};
    }
};
