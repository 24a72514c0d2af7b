#include "core/import/fbx/fbx_parts.h"

#include <bit>

namespace boneless {
namespace {

/// The bits of KeyAttrFlags.
enum FbxKeyFlag : std::uint32_t {
    ConstantKey = 0x2,
    CubicKey = 0x8,
    TakesNextValue = 0x100,
    TcbTangent = 0x200,
    UserTangent = 0x400,
    ClampedTangent = 0x1000,
    TimeIndependentTangent = 0x2000,
    NoOvershootTangent = 0x4000,
    WeightedOut = 0x1000000,
    WeightedNextIn = 0x2000000,
    HasVelocity = 0x30000000,
};

struct KeyAttributes {
    std::uint32_t flags = 0;
    /// The slope out, the next key's slope in and both packed weights; or for TCB keys tension, continuity and bias.
    std::array<float, 4> data{};

    bool has(FbxKeyFlag flag) const { return (flags & flag) != 0; }
};

std::vector<KeyAttributes> attributesOfKeys(const FbxScene& scene, const FbxObject& object, std::size_t keyCount)
{
    const std::vector<std::int64_t> flags = object["KeyAttrFlags"].integers();
    const std::vector<std::int64_t> runs = object["KeyAttrRefCount"].integers();
    const FbxRecord& dataRecord = object["KeyAttrDataFloat"];
    const std::vector<double> data = dataRecord.numbers();
    // ASCII files since 7.2 write each float's bits as a whole number. Earlier ones do so for the weights alone.
    const bool isAscii = scene.document().isAscii;
    const bool allBits = isAscii && scene.document().version >= 7200 && !dataRecord.values.empty() &&
                         std::holds_alternative<std::vector<std::int64_t>>(dataRecord.values.front());

    std::vector<KeyAttributes> keys;
    for (std::size_t run = 0; run < std::min({flags.size(), runs.size(), data.size() / 4}); ++run) {
        KeyAttributes attributes{static_cast<std::uint32_t>(flags[run]), {}};
        for (std::size_t i = 0; i < 4; ++i) {
            const double number = data[4 * run + i];
            const bool isBits =
                (allBits || (isAscii && i >= 2 && !attributes.has(TcbTangent))) && std::abs(number) < 5e9;
            attributes.data[i] =
                isBits ? std::bit_cast<float>(static_cast<std::uint32_t>(static_cast<std::int64_t>(number)))
                       : static_cast<float>(number);
        }
        keys.insert(keys.end(),
                    std::clamp<std::int64_t>(runs[run], 0, static_cast<std::int64_t>(keyCount - keys.size())),
                    attributes);
    }
    keys.resize(keyCount);
    return keys;
}

/// The straight lines from a key to its neighbours.
struct Chords {
    double secondsBefore = 0;
    double secondsAfter = 0;
    double slopeBefore = 0;
    double slopeAfter = 0;

    Chords(const Curve& curve, std::size_t key)
    {
        if (key > 0 && curve.times[key] > curve.times[key - 1]) {
            secondsBefore = curve.times[key] - curve.times[key - 1];
            slopeBefore = (curve.values[key] - curve.values[key - 1]) / secondsBefore;
        }
        if (key + 1 < curve.times.size() && curve.times[key + 1] > curve.times[key]) {
            secondsAfter = curve.times[key + 1] - curve.times[key];
            slopeAfter = (curve.values[key + 1] - curve.values[key]) / secondsAfter;
        }
    }

    bool isAtEnd() const { return secondsBefore == 0 || secondsAfter == 0; }
};

/// The slope that Autodesk's programs work out for an auto key. What the file stores for one is not a slope but a
/// bias in percent, toward the chord after the key or, when negative, the one before.
float autoSlope(const Curve& curve, std::size_t key, const KeyAttributes& attributes, double bias)
{
    const Chords chords(curve, key);
    if (chords.isAtEnd())
        return attributes.has(NoOvershootTangent) ? 0 : static_cast<float>(chords.slopeBefore + chords.slopeAfter);
    if (attributes.has(ClampedTangent) && (chords.slopeBefore == 0 || chords.slopeAfter == 0))
        return 0;

    const double shareBefore = chords.secondsBefore / (chords.secondsBefore + chords.secondsAfter);
    double slope = glm::mix(chords.slopeAfter, chords.slopeBefore, shareBefore);
    if (!attributes.has(TimeIndependentTangent)) {
        const double mean = (chords.slopeBefore + chords.slopeAfter) / 2;
        slope = glm::mix(mean, bias > 0 ? chords.slopeAfter : chords.slopeBefore, std::abs(bias) / 100);
    }
    if (attributes.has(NoOvershootTangent)) {
        const double sign = slope < 0 ? -1 : 1;
        const double steepest = std::min(sign * chords.slopeBefore / std::max(curve.inWeights[key], 1e-4F),
                                         sign * chords.slopeAfter / std::max(curve.outWeights[key], 1e-4F));
        slope = sign * std::min(std::abs(slope), std::max(steepest, 0.0));
    }
    return static_cast<float>(slope);
}

/// Kochanek and Bartels, 1984.
void setTcbSlopes(Curve& curve, std::size_t key, const KeyAttributes& attributes)
{
    const Chords chords(curve, key);
    const auto [tension, continuity, bias, unused] = attributes.data;
    const double scale = (chords.isAtEnd() ? 1.0 : 0.5) * (1 - tension);
    const double before = scale * (1 + bias) * chords.slopeBefore;
    const double after = scale * (1 - bias) * chords.slopeAfter;
    curve.inSlopes[key] = static_cast<float>(before * (1 - continuity) + after * (1 + continuity));
    curve.outSlopes[key] = static_cast<float>(before * (1 + continuity) + after * (1 - continuity));
}

void setTangents(Curve& curve, const std::vector<KeyAttributes>& keys)
{
    curve.inSlopes.assign(keys.size(), 0);
    curve.outSlopes.assign(keys.size(), 0);
    curve.inWeights.assign(keys.size(), 1.0F / 3);
    curve.outWeights.assign(keys.size(), 1.0F / 3);
    bool weighted = false;
    for (std::size_t key = 0; key < keys.size(); ++key) {
        const KeyAttributes& attributes = keys[key];
        if (curve.interpolations[key] != Interpolation::Cubic)
            continue;
        if (attributes.has(TcbTangent)) {
            setTcbSlopes(curve, key, attributes);
            continue;
        }
        const auto packed = std::bit_cast<std::uint32_t>(attributes.data[2]);
        const auto weight = [](std::uint32_t tenThousandths) {
            return std::min(static_cast<float>(tenThousandths) / 10000, 1.0F);
        };
        weighted = weighted || attributes.has(WeightedOut) || attributes.has(WeightedNextIn);
        if (attributes.has(WeightedOut))
            curve.outWeights[key] = weight(packed & 0xFFFFU);
        curve.outSlopes[key] = attributes.data[0];
        if (key + 1 < keys.size()) {
            curve.inSlopes[key + 1] = attributes.data[1];
            if (attributes.has(WeightedNextIn))
                curve.inWeights[key + 1] = weight(packed >> 16U);
        }
        if (!attributes.has(UserTangent)) {
            curve.inSlopes[key] = autoSlope(curve, key, attributes, -curve.inSlopes[key]);
            curve.outSlopes[key] = autoSlope(curve, key, attributes, curve.outSlopes[key]);
        }
    }
    if (!weighted) {
        curve.inWeights.clear();
        curve.outWeights.clear();
    }
}

Interpolation interpolationOf(const KeyAttributes& key)
{
    if (key.has(ConstantKey))
        return key.has(TakesNextValue) ? Interpolation::StepNext : Interpolation::Step;
    return key.has(CubicKey) ? Interpolation::Cubic : Interpolation::Linear;
}

bool repeatsBeyondKeys(const FbxObject& object)
{
    return std::ranges::any_of(std::array{"Pre-Extrapolation", "Post-Extrapolation"}, [&](const char* side) {
        const FbxRecord& type = object[side]["Type"];
        return type.exists() && type.text() != "C" && type.integer() != 'C';
    });
}

} // namespace

Curve readFbxCurve(const FbxScene& scene, const FbxObject& object, const QString& label, Warnings& warnings)
{
    Curve curve;
    for (const std::int64_t ticks : object["KeyTime"].integers())
        curve.times.push_back(scene.seconds(ticks));
    for (const double value : object["KeyValueFloat"].numbers())
        curve.values.push_back(static_cast<float>(value));
    if (curve.values.size() != curve.times.size())
        throw Error::damaged(fill(Tr::tr("a curve of \"%1\" has more or fewer values than keys"), label));
    if (curve.times.empty())
        return curve;

    const std::vector<KeyAttributes> keys = attributesOfKeys(scene, object, curve.times.size());
    curve.interpolations.resize(keys.size());
    std::ranges::transform(keys, curve.interpolations.begin(), interpolationOf);
    if (std::ranges::count(curve.interpolations, Interpolation::Cubic) > 0)
        setTangents(curve, keys);

    if (curve.isConstant())
        return curve;
    if (std::ranges::any_of(keys, [](const KeyAttributes& key) { return key.has(CubicKey) && key.has(HasVelocity); }))
        warnings << Problem(
            "key_ease_ignored",
            fill(Tr::tr("\"%1\" has keys with ease (velocity), which is ignored. Export with Bake Animation on."),
                 label),
            About::Object, {label});
    if (repeatsBeyondKeys(object))
        warnings << Problem(
            "curve_not_extended",
            fill(Tr::tr("\"%1\" has a curve that cycles or continues beyond its keys, where it holds still "
                        "instead. Export with Bake Animation on."),
                 label),
            About::Object, {label});
    return curve;
}

} // namespace boneless
