#pragma once

#include "core/base/enum_names.h"
#include "core/project/encodings.h"
#include "core/project/modes.h"

#include <array>

namespace boneless {

/// What is stored of each transform. Each holds all that the ones before it do.
enum class Components : std::uint8_t { Rot, PosRot, PosRotScale, PosRotScale3, Matrix };
/// Auto loops a clip whose ends meet, and plays any other once.
enum class LoopMode : std::uint8_t { Loop, Once, PingPong, Auto };
enum class Engine : std::uint8_t { Generic, Three, Unity, Unreal, Godot };
enum class Compression : std::uint8_t { None, Fast, Small };

constexpr auto spellings(Components /*unused*/)
{
    return std::array{"rot", "pos-rot", "pos-rot-scale", "pos-rot-scale3", "matrix"};
}

constexpr auto spellings(LoopMode /*unused*/)
{
    return std::array{"loop", "once", "ping-pong", "auto"};
}

constexpr auto spellings(Engine /*unused*/)
{
    return std::array{"generic", "three", "unity", "unreal", "godot"};
}

constexpr auto spellings(Compression /*unused*/)
{
    return std::array{"none", "fast", "small"};
}

struct TextureSize {
    enum class Kind : std::uint8_t { PowerOfTwo, Tight, Manual };

    Kind kind = Kind::PowerOfTwo;
    int width = 0;
    int height = 0;

    /// "auto", "tight" or "512x256".
    static std::optional<TextureSize> parse(const QString& text);
    QString toText() const;
    bool operator==(const TextureSize&) const = default;
};

/// A length, or a share of the model's size.
struct Tolerance {
    /// Millimetres, or percent.
    double amount = 0;
    bool isPercent = false;

    /// "1mm", "0.2cm", "0.001m" or "0.1%".
    static std::optional<Tolerance> parse(const QString& text);
    QString toText() const;
    double metres(double modelSize) const { return isPercent ? amount / 100 * modelSize : amount / 1000; }
    bool operator==(const Tolerance&) const = default;
};

/// What Mode::Auto, and parts made from a rig, keep within where the settings state nothing.
inline constexpr Tolerance defaultTolerance{0.1, true};

/// As a number of LODs: as many as it takes to reach a proxy of about 50 vertices.
inline constexpr int lodsDownToProxy = -1;

/// The values that a numeric setting accepts, alike in flags, projects and the editor.
template <typename T>
struct Range {
    T least;
    T most;
};

namespace ranges {
inline constexpr Range<double> fps{0.01, 1000};
inline constexpr Range<double> step{0.01, 100'000};
inline constexpr Range<double> scale{1e-6, 1e6};
inline constexpr Range<int> startFrame{0, 100'000};
inline constexpr Range<int> frameCount{1, 100'001};
inline constexpr Range<int> weights{1, 8};
inline constexpr Range<int> bones{1, 2048};
inline constexpr Range<int> maxSize{1, 16384};
inline constexpr Range<int> maxReads{1, 1000};
inline constexpr Range<int> dataChannel{0, 7};
inline constexpr Range<int> clipNumber{0, 16384};
inline constexpr Range<int> lods{lodsDownToProxy, 8};
inline constexpr Range<double> fade{0, 60};
inline constexpr Range<int> instances{1, 100'000};
inline constexpr Range<int> seed{0, (1 << 24) - 1};
inline constexpr Range<int> bandsUvSet{1, 6};
inline constexpr Range<double> share{0, 1};
inline constexpr Range<double> scaleVariation{0, 0.75};
inline constexpr Range<double> hueVariation{0, 180};
inline constexpr Range<double> delay{0, 100};
inline constexpr Range<double> keyTime{0, 3600};
inline constexpr Range<double> margin{0, 1};
inline constexpr Range<double> grazingDegrees{0, 45};
} // namespace ranges

} // namespace boneless
