// Highway compiles this file once for each instruction set. The loops take eight floats at most, so wider sets add
// nothing.
#define HWY_DISABLED_TARGETS (HWY_AVX3 | HWY_AVX3_DL | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/vector_runs.cpp"

#include "core/base/vector_runs.h"

#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace boneless::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, skinBlockSize>;
using Floats = hn::Vec<Tag>;
constexpr Tag tag;
constexpr hn::RebindToSigned<Tag> wholeTag;
constexpr hn::Rebind<std::uint16_t, Tag> shortTag;
constexpr std::size_t lanes = hn::MaxLanes(tag);

/// One vector in each lane.
struct Wide {
    Floats x;
    Floats y;
    Floats z;
};

HWY_INLINE Floats all(float value)
{
    return hn::Set(tag, value);
}

HWY_INLINE Wide all(const Vec3& v)
{
    return {all(v.x), all(v.y), all(v.z)};
}

HWY_INLINE Wide operator+(const Wide& a, const Wide& b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE Wide operator-(const Wide& a, const Wide& b)
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Wide operator*(const Wide& a, const Floats& factor)
{
    return {a.x * factor, a.y * factor, a.z * factor};
}

HWY_INLINE Floats squareOf(const Wide& v)
{
    return v.x * v.x + v.y * v.y + v.z * v.z;
}

/// Lanes past the end repeat the last item.
template <typename T>
HWY_NOINLINE std::array<T, lanes> tailOf(std::span<const T> items, std::size_t first)
{
    std::array<T, lanes> tail{};
    for (std::size_t lane = 0; lane < lanes; ++lane)
        tail[lane] = items[std::min(first + lane, items.size() - 1)];
    return tail;
}

HWY_INLINE Wide load(std::span<const Vec3> vectors, std::size_t first)
{
    Wide v{};
    if (HWY_LIKELY(first + lanes <= vectors.size()))
        hn::LoadInterleaved3(tag, &vectors[first].x, v.x, v.y, v.z);
    else
        hn::LoadInterleaved3(tag, &tailOf(vectors, first)[0].x, v.x, v.y, v.z);
    return v;
}

HWY_INLINE void store(const Wide& v, std::span<Vec3> vectors, std::size_t first)
{
    if (HWY_LIKELY(first + lanes <= vectors.size())) {
        hn::StoreInterleaved3(v.x, v.y, v.z, tag, &vectors[first].x);
        return;
    }
    std::array<Vec3, lanes> tail{};
    hn::StoreInterleaved3(v.x, v.y, v.z, tag, &tail[0].x);
    std::copy_n(tail.begin(), vectors.size() - first, &vectors[first]);
}

HWY_INLINE float largestOf(const Floats& values)
{
    return hn::GetLane(hn::MaxOfLanes(tag, values));
}

struct WideBounds {
    Wide least;
    Wide most;

    HWY_INLINE static WideBounds empty() { return {all(Bounds().min), all(Bounds().max)}; }

    HWY_INLINE void add(const Wide& v)
    {
        least = {hn::Min(least.x, v.x), hn::Min(least.y, v.y), hn::Min(least.z, v.z)};
        most = {hn::Max(most.x, v.x), hn::Max(most.y, v.y), hn::Max(most.z, v.z)};
    }

    /// Adding zero turns -0 into 0, whichever lane it came from.
    HWY_INLINE Bounds merged() const
    {
        return {0.0F - Vec3(largestOf(hn::Neg(least.x)), largestOf(hn::Neg(least.y)), largestOf(hn::Neg(least.z))),
                0.0F + Vec3(largestOf(most.x), largestOf(most.y), largestOf(most.z))};
    }
};

float largestDistanceLoop(std::span<const Vec3> truth, std::span<const Vec3> other)
{
    Floats largest = all(0);
    for (std::size_t first = 0; first < truth.size(); first += lanes)
        largest = hn::Max(largest, squareOf(load(truth, first) - load(other, first)));
    return std::sqrt(largestOf(largest));
}

Deviation deviationLoop(std::span<const Vec3> truth, std::span<const Vec3> other, std::span<float> squares)
{
    constexpr std::size_t floatSumLength = 1024; // Longer sums lose digits.
    Floats largest = all(0);
    WideBounds bounds = WideBounds::empty();
    double total = 0;
    for (std::size_t start = 0; start < truth.size(); start += floatSumLength) {
        Floats sum = all(0);
        for (std::size_t first = start; first < std::min(start + floatSumLength, truth.size()); first += lanes) {
            const Wide decoded = load(other, first);
            const auto isInside = hn::FirstN(tag, std::min(truth.size() - first, lanes));
            const Floats square = hn::IfThenElseZero(isInside, squareOf(load(truth, first) - decoded));
            bounds.add(decoded);
            largest = hn::Max(largest, square);
            sum += square;
            if (first + lanes <= squares.size())
                hn::StoreU(hn::Max(hn::LoadU(tag, &squares[first]), square), tag, &squares[first]);
        }
        total += hn::GetLane(hn::SumOfLanes(tag, sum));
    }
    for (std::size_t index = squares.size() / lanes * lanes; index < std::min(squares.size(), truth.size()); ++index)
        squares[index] = std::max(squares[index], glm::dot(truth[index] - other[index], truth[index] - other[index]));
    return {largestOf(largest), total, bounds.merged()};
}

Bounds boundsLoop(std::span<const Vec3> points, std::span<const Vec3> origins)
{
    WideBounds bounds = WideBounds::empty();
    for (std::size_t first = 0; first < points.size(); first += lanes)
        bounds.add(load(points, first) - load(origins, first));
    return bounds.merged();
}

bool withinLoop(std::span<const float> numbers, float limit)
{
    auto isWithin = hn::FirstN(tag, lanes);
    std::size_t first = 0;
    for (; first + lanes <= numbers.size(); first += lanes)
        isWithin = hn::And(isWithin, hn::Abs(hn::LoadU(tag, &numbers[first])) <= all(limit));
    if (first < numbers.size())
        isWithin = hn::And(isWithin, hn::Abs(hn::LoadU(tag, tailOf(numbers, first).data())) <= all(limit));
    return hn::AllTrue(tag, isWithin);
}

void blendLoop(std::span<float> numbers, float own, std::span<const float> others, float other)
{
    std::size_t first = 0;
    for (; first + lanes <= numbers.size(); first += lanes)
        hn::StoreU(hn::LoadU(tag, &numbers[first]) * all(own) + hn::LoadU(tag, &others[first]) * all(other), tag,
                   &numbers[first]);
    for (; first < numbers.size(); ++first)
        numbers[first] = numbers[first] * own + others[first] * other;
}

HWY_INLINE Wide unitOr(const Wide& v, const Wide& fallback)
{
    const Floats square = squareOf(v);
    const auto isSound = hn::And(square > all(1e-36F), square <= all(std::numeric_limits<float>::max()));
    const Wide unit = v * (all(1) / hn::Sqrt(square));
    return {hn::IfThenElse(isSound, unit.x, fallback.x), hn::IfThenElse(isSound, unit.y, fallback.y),
            hn::IfThenElse(isSound, unit.z, fallback.z)};
}

template <bool AreDirections>
HWY_INLINE void skinAll(std::span<Vec3> vectors, std::span<const SkinTerm> terms, std::span<const std::uint32_t> starts,
                        std::span<const Affine> bones)
{
    for (std::size_t first = 0; first < vectors.size(); first += lanes) {
        const Wide v = load(vectors, first);
        const std::size_t block = first / skinBlockSize;
        Wide sum = all(Vec3(0));
        for (std::uint32_t term = starts[block]; term < starts[block + 1]; ++term) {
            const Affine& bone = bones[terms[term].bone];
            const Wide turned = all(bone[0]) * v.x + all(bone[1]) * v.y + all(bone[2]) * v.z;
            sum = sum + (AreDirections ? turned : turned + all(bone[3])) *
                            hn::LoadU(tag, &terms[term].weights[first % skinBlockSize]);
        }
        store(AreDirections ? unitOr(sum, v) : sum, vectors, first);
    }
}

void skinLoop(std::span<Vec3> vectors, bool areDirections, std::span<const SkinTerm> terms,
              std::span<const std::uint32_t> starts, std::span<const Affine> bones)
{
    if (areDirections)
        skinAll<true>(vectors, terms, starts, bones);
    else
        skinAll<false>(vectors, terms, starts, bones);
}

using Record = std::array<std::uint16_t, 4>;

HWY_INLINE Floats codeOf(const Wide& unit)
{
    const Floats length = hn::Abs(unit.x) + hn::Abs(unit.y) + hn::Abs(unit.z);
    const Floats x = unit.x / length;
    const Floats y = unit.y / length;
    const auto isUpper = unit.z >= all(0);
    const Floats low = hn::IfThenElse(isUpper, x, hn::CopySign(all(1) - hn::Abs(y), x)) * all(127) + all(127.5F);
    const Floats high = hn::IfThenElse(isUpper, y, hn::CopySign(all(1) - hn::Abs(x), y)) * all(127) + all(127.5F);
    return hn::ConvertTo(tag, hn::ConvertTo(wholeTag, low) + hn::ShiftLeft<8>(hn::ConvertTo(wholeTag, high)));
}

HWY_INLINE auto shortsOf(const Floats& values)
{
    return hn::DemoteTo(shortTag, hn::ConvertTo(wholeTag, hn::Clamp(values + all(0.5F), all(0), all(65535))));
}

void packLoop(std::span<const Vec3> points, std::span<const Vec3> origins, std::span<const Vec3> normals,
              const Vec3& bias, const Vec3& inverseScale, char* records)
{
    const Wide shift = all(bias);
    const Wide factor = all(inverseScale);
    std::array<Record, lanes> packed{};
    for (std::size_t first = 0; first < points.size(); first += lanes) {
        const Wide v = load(points, first) - load(origins, first) - shift;
        hn::StoreInterleaved4(shortsOf(v.x * factor.x), shortsOf(v.y * factor.y), shortsOf(v.z * factor.z),
                              shortsOf(normals.empty() ? all(0) : codeOf(load(normals, first))), shortTag,
                              packed[0].data());
        if (HWY_LIKELY(first + lanes <= points.size()))
            std::memcpy(records + first * sizeof(Record), packed.data(), sizeof(packed));
        else
            std::memcpy(records + first * sizeof(Record), packed.data(), (points.size() - first) * sizeof(Record));
    }
}

void unpackLoop(const char* records, const Vec3& bias, const Vec3& scale, std::span<Vec3> points,
                std::span<Vec3> normals)
{
    const Wide shift = all(bias);
    const Wide factor = all(scale);
    std::array<std::int32_t, 2 * lanes> packed{};
    for (std::size_t first = 0; first < points.size(); first += lanes) {
        if (HWY_LIKELY(first + lanes <= points.size()))
            std::memcpy(packed.data(), records + first * sizeof(Record), sizeof(packed));
        else
            std::memcpy(packed.data(), records + first * sizeof(Record), (points.size() - first) * sizeof(Record));
        auto xy = hn::Zero(wholeTag);
        auto zw = hn::Zero(wholeTag);
        hn::LoadInterleaved2(wholeTag, packed.data(), xy, zw);
        const auto bitsOf = [](const auto& bits, int mask)
                                HWY_ATTR { return hn::ConvertTo(tag, hn::And(bits, hn::Set(wholeTag, mask))); };
        store(shift + Wide{factor.x * bitsOf(xy, 0xFFFF), factor.y * bitsOf(hn::ShiftRight<16>(xy), 0xFFFF),
                           factor.z * bitsOf(zw, 0xFFFF)},
              points, first);
        if (normals.empty())
            continue;
        const Floats x = bitsOf(hn::ShiftRight<16>(zw), 0xFF) * all(2.0F / 254) - all(1);
        const Floats y = bitsOf(hn::ShiftRight<24>(zw), 0xFF) * all(2.0F / 254) - all(1);
        const Floats z = all(1) - hn::Abs(x) - hn::Abs(y);
        const Floats fold = hn::Max(hn::Neg(z), all(0));
        const Wide direction{x - hn::CopySign(fold, x), y - hn::CopySign(fold, y), z};
        store(unitOr(direction, direction), normals, first);
    }
}

} // namespace
} // namespace boneless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace boneless {

HWY_EXPORT(largestDistanceLoop);
HWY_EXPORT(deviationLoop);
HWY_EXPORT(boundsLoop);
HWY_EXPORT(withinLoop);
HWY_EXPORT(blendLoop);
HWY_EXPORT(skinLoop);
HWY_EXPORT(packLoop);
HWY_EXPORT(unpackLoop);

float largestDistance(std::span<const Vec3> truth, std::span<const Vec3> other)
{
    return HWY_DYNAMIC_DISPATCH(largestDistanceLoop)(truth, other.first(truth.size()));
}

Deviation deviationOf(std::span<const Vec3> truth, std::span<const Vec3> other, std::span<float> squares)
{
    return HWY_DYNAMIC_DISPATCH(deviationLoop)(truth, other.first(truth.size()),
                                               squares.first(std::min(squares.size(), truth.size())));
}

Bounds boundsOfOffsets(std::span<const Vec3> points, std::span<const Vec3> origins)
{
    return HWY_DYNAMIC_DISPATCH(boundsLoop)(points, origins);
}

bool liesWithin(std::span<const Vec3> points, float limit)
{
    return points.empty() || HWY_DYNAMIC_DISPATCH(withinLoop)({&points[0].x, 3 * points.size()}, limit);
}

void blendInto(std::span<Vec3> points, float own, std::span<const Vec3> others, float other)
{
    if (!points.empty())
        HWY_DYNAMIC_DISPATCH(blendLoop)({&points[0].x, 3 * points.size()}, own, {&others[0].x, 3 * points.size()},
                                        other);
}

void skinRun(std::span<Vec3> vectors, bool areDirections, std::span<const SkinTerm> terms,
             std::span<const std::uint32_t> starts, std::span<const Affine> bones)
{
    HWY_DYNAMIC_DISPATCH(skinLoop)(vectors, areDirections, terms, starts, bones);
}

void packRun(std::span<const Vec3> points, std::span<const Vec3> origins, std::span<const Vec3> normals,
             const Vec3& bias, const Vec3& inverseScale, char* records)
{
    HWY_DYNAMIC_DISPATCH(packLoop)(points, origins, normals, bias, inverseScale, records);
}

void unpackRun(const char* records, const Vec3& bias, const Vec3& scale, std::span<Vec3> points,
               std::span<Vec3> normals)
{
    HWY_DYNAMIC_DISPATCH(unpackLoop)(records, bias, scale, points, normals);
}

void usePlainLoops(bool plain)
{
    hwy::SetSupportedTargetsForTest(plain ? HWY_STATIC_TARGET : 0);
}

} // namespace boneless
#endif
