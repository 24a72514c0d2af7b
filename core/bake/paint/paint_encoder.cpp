#include "core/bake/modes/channels.h"
#include "core/bake/paint/paint_codec.h"
#include "core/base/limits.h"

namespace boneless {
namespace {

/// Parts that share no vertex, and so can share digits.
struct Lane {
    std::vector<bool> taken;
    std::vector<std::size_t> parts;
};

std::vector<Lane> dealLanes(std::span<const PartBinding> bindings, std::span<const std::size_t> order,
                            std::size_t vertexCount)
{
    std::vector<Lane> lanes;
    for (const std::size_t part : order) {
        const std::vector<Follower>& followers = bindings[part].followers;
        auto lane = std::ranges::find_if(lanes, [&](const Lane& candidate) {
            return std::ranges::none_of(followers,
                                        [&](const Follower& follower) { return candidate.taken[follower.vertex]; });
        });
        if (lane == lanes.end())
            lane = lanes.insert(lane, {std::vector<bool>(vertexCount), {}});
        for (const Follower& follower : followers)
            lane->taken[follower.vertex] = true;
        lane->parts.push_back(part);
    }
    return lanes;
}

} // namespace

int curveIntervals(const Driver& driver)
{
    const int most = std::clamp(static_cast<int>(driver.curveSeconds() * 60), 256, 4096);
    const auto hitsKeys = [&](int intervals) {
        return std::ranges::all_of(driver.keys, [&](const CurveKey& key) {
            const float place = key.seconds / driver.curveSeconds() * static_cast<float>(intervals);
            return std::abs(place - std::round(place)) < 2e-3F;
        });
    };
    const bool isStraight =
        std::ranges::count(driver.keys, Easing::Linear, &CurveKey::easing) == std::ssize(driver.keys);
    if (isStraight) {
        for (int intervals = 1; intervals <= 2 * most; ++intervals) {
            if (hitsKeys(intervals))
                return intervals;
        }
    }
    for (int intervals = most; intervals > most / 2; --intervals) {
        if (hitsKeys(intervals))
            return intervals;
    }
    return most;
}

PaintEncoder::PaintEncoder(Manifest& manifest, Mesh& mesh, std::span<const PartBinding> bindings,
                           std::span<const std::uint8_t> zones)
    : m_manifest(manifest), m_bindings(bindings)
{
    PaintPlan& plan = manifest.paint;
    if (!plan.outfit.layers.empty())
        plan.zoneDigit = plan.digits++;
    planParts(mesh.vertexCount());
    planCurves();
    fillDigits(zones);
    writeUvs(mesh);
    manifest.layOutPaint();
    if (traitsOf(manifest.encoding).packing != Packing::Steps)
        return;
    // Ranges that do not depend on the rig keep the shader's text the same while it is edited.
    const Bounds bounds = Bounds::of(mesh.positions);
    for (int component = 0; component < 4; ++component) {
        plan.pieces.groups[0].setPackedRange(component, Vec4(bounds.min, 0)[component], Vec4(bounds.max, 1)[component]);
        plan.pieces.groups[1].setPackedRange(component, -1, 1);
    }
    plan.curves.groups[0].setPackedRange(0, -1, 1);
}

void PaintEncoder::planParts(std::size_t vertexCount)
{
    PaintPlan& plan = m_manifest.paint;
    plan.parts.resize(m_bindings.size());
    for (const Lane& lane : dealLanes(m_bindings, plan.rig.childrenFirst(), vertexCount)) {
        PartLayout shared;
        shared.idDigit = plan.digits++;
        const bool hasManyPieces = std::ranges::any_of(
            lane.parts, [&](std::size_t part) { return m_bindings[part].pieces.size() > digitBase; });
        const auto claim = [&](int& digit, bool isNeeded, int count) {
            if (isNeeded && digit < 0)
                digit = std::exchange(plan.digits, plan.digits + count);
            return isNeeded ? digit : -1;
        };
        for (const std::size_t part : lane.parts) {
            const PartBinding& binding = m_bindings[part];
            const bool isSoft =
                std::ranges::any_of(binding.followers, [](const Follower& each) { return each.weight != fullWeight; });
            plan.parts[part] = {shared.idDigit,
                                claim(shared.weightDigit, isSoft, 1),
                                claim(shared.phaseDigit, binding.hasPhases, 1),
                                claim(shared.pieceDigit, !binding.pieces.empty(), hasManyPieces ? 2 : 1),
                                static_cast<int>(plan.pieces.records),
                                static_cast<int>(binding.pieces.size()),
                                {}};
            plan.pieces.records += binding.pieces.size();
        }
    }
    limits::require(plan.pieces.records, std::uint64_t{digitBase} * digitBase,
                    Tr::tr("pieces with pivots of their own"));
}

void PaintEncoder::planCurves()
{
    PaintPlan& plan = m_manifest.paint;
    for (std::size_t part = 0; part < plan.parts.size(); ++part) {
        for (const Motion& motion : plan.rig.parts[part].motions) {
            CurveSamples& curve = plan.parts[part].curves.emplace_back();
            if (motion.driver.kind != DriverKind::Curve)
                continue;
            curve = {static_cast<int>(plan.curves.records), curveIntervals(motion.driver), 0};
            for (const CurveKey& key : motion.driver.keys)
                curve.peak = std::max(curve.peak, std::abs(key.value));
            plan.curves.records += curve.intervals + 1;
        }
    }
}

void PaintEncoder::fillDigits(std::span<const std::uint8_t> zones)
{
    const PaintPlan& plan = m_manifest.paint;
    m_digits.resize(zones.size() * plan.digits);
    const auto set = [&](std::size_t vertex, int digit, Index value) {
        if (digit >= 0)
            m_digits[vertex * plan.digits + digit] = static_cast<std::uint16_t>(value);
    };
    for (std::size_t vertex = 0; vertex < zones.size(); ++vertex)
        set(vertex, plan.zoneDigit, zones[vertex]);
    for (std::size_t part = 0; part < plan.parts.size(); ++part) {
        const PartLayout& layout = plan.parts[part];
        for (const auto& [vertex, weight, phase, piece] : m_bindings[part].followers) {
            set(vertex, layout.idDigit, plan.rig.parts[part].id);
            set(vertex, layout.weightDigit, weight);
            set(vertex, layout.phaseDigit, phase);
            set(vertex, layout.pieceDigit, piece % digitBase);
            if (piece >= digitBase)
                set(vertex, layout.pieceDigit + 1, piece / digitBase);
        }
    }
}

void PaintEncoder::writeUvs(Mesh& mesh)
{
    ChannelPlan& channels = m_manifest.channels;
    const auto width = static_cast<std::size_t>(m_manifest.paint.digits);
    const std::size_t first = channels.firstUvSet + channels.motionUvSets();
    const std::size_t count = mesh.vertexCount();
    // A shader written for format 2 passes a set for each influence. The digits must not reach past what it passes.
    const bool fits = width <= 2 || first + (channels.influences - channels.uvSets) + (width + 1) / 2 <= limits::uvSets;
    channels.paintUvSets = fits ? static_cast<int>(width + 1) / 2 : 1;
    mesh.uvSets.resize(first + channels.paintUvSets, std::vector<Vec2>(count, Vec2(0)));
    if (fits) {
        for (std::size_t digit = 0; digit < width; digit += 2) {
            for (std::size_t vertex = 0; vertex < count; ++vertex) {
                const std::uint16_t* pair = &m_digits[vertex * width + digit];
                mesh.uvSets[first + digit / 2][vertex] = uvOfDigits({pair[0], digit + 1 < width ? pair[1] : 0U});
            }
        }
        return;
    }

    std::vector<Fingerprint> keys(count);
    for (std::size_t index = 0; index < m_digits.size(); ++index)
        keys[index / width].add(m_digits[index]);
    const Grouping rows = groupEqual(keys);
    limits::require(rows.count(), std::uint64_t{digitBase} * digitBase, Tr::tr("distinct sets of part weights"));
    std::ranges::transform(rows.groupOf, mesh.uvSets[first].begin(),
                           [](Index row) { return uvOfDigits(digitsOfIndex(row)); });
    std::vector<std::uint16_t> table;
    for (const Index vertex : rows.firstMembers)
        std::copy_n(&m_digits[vertex * width], width, std::back_inserter(table));
    m_digits = std::move(table);
    m_manifest.paint.digitRows.records = rows.count();
}

void PaintEncoder::writeTables(Texels& texels) const
{
    const PaintPlan& plan = m_manifest.paint;
    const Encoding encoding = m_manifest.encoding;
    for (int first = 0; first < plan.digits; first += 4) {
        const GroupAccess access(plan.digitRows, first / 4, encoding);
        for (std::size_t row = 0; row < plan.digitRows.records; ++row) {
            Vec4 four(0);
            std::copy_n(&m_digits[row * plan.digits + first], std::min(4, plan.digits - first), &four.x);
            access.write(texels, row, four);
        }
    }
    const GroupAccess places(plan.pieces, 0, encoding);
    const GroupAccess turns(plan.pieces, 1, encoding);
    const GroupAccess samples(plan.curves, 0, encoding);
    for (std::size_t part = 0; part < plan.parts.size(); ++part) {
        std::size_t record = plan.parts[part].firstPiece;
        for (const auto& [pivot, turn, phase] : m_bindings[part].pieces) {
            places.write(texels, record, Vec4(pivot, phase));
            turns.write(texels, record++, Vec4(turn.x, turn.y, turn.z, turn.w));
        }
        for (std::size_t motion = 0; motion < plan.parts[part].curves.size(); ++motion) {
            const Driver& driver = plan.rig.parts[part].motions[motion].driver;
            const CurveSamples& curve = plan.parts[part].curves[motion];
            for (int sample = 0; sample < curve.count(); ++sample) {
                const float value = curveValue(driver.keys, secondsOfSample(driver, curve, sample));
                samples.write(texels, curve.first + sample, Vec4(curve.peak > 0 ? value / curve.peak : 0));
            }
        }
    }
}

} // namespace boneless
