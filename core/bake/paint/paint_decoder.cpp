#include "core/bake/modes/channels.h"
#include "core/bake/paint/paint_codec.h"

namespace boneless {
namespace {

/// One digit of every vertex. Empty for the digit -1.
std::vector<Index> readDigit(const Manifest& manifest, const Mesh& mesh, const Texels& texels, int digit)
{
    if (digit < 0)
        return {};
    const Section& rows = manifest.paint.digitRows;
    const std::size_t set =
        manifest.channels.firstUvSet + manifest.channels.motionUvSets() + (rows.records > 0 ? 0 : digit / 2);
    if (set >= mesh.uvSets.size())
        rejectChannels();
    const GroupAccess access(rows, digit / 4, manifest.encoding);
    std::vector<Index> values(mesh.vertexCount());
    std::ranges::transform(mesh.uvSets[set], values.begin(), [&](const Vec2& uv) {
        const Digits digits = digitsIn(uv);
        if (rows.records == 0)
            return digits[digit % 2];
        const Index row = indexOfDigits(digits);
        if (row >= rows.records)
            rejectChannels();
        return digitsIn({access.read(texels, row)[digit % 4], 1})[0];
    });
    return values;
}

std::vector<Piece> readPieces(const Manifest& manifest, const Texels& texels, const PartLayout& layout)
{
    const GroupAccess places(manifest.paint.pieces, 0, manifest.encoding);
    const GroupAccess turns(manifest.paint.pieces, 1, manifest.encoding);
    std::vector<Piece> pieces;
    for (int record = layout.firstPiece; record < layout.firstPiece + layout.pieces; ++record) {
        const Vec4 place = places.read(texels, record);
        const Vec4 turn = turns.read(texels, record);
        pieces.push_back({Vec3(place), glm::normalize(Quat(turn.w, Vec3(turn))), place.w});
    }
    return pieces;
}

void readCurves(const Manifest& manifest, const Texels& texels, const PartLayout& layout, Part& part)
{
    const GroupAccess samples(manifest.paint.curves, 0, manifest.encoding);
    for (std::size_t motion = 0; motion < layout.curves.size(); ++motion) {
        const CurveSamples& curve = layout.curves[motion];
        Driver& driver = part.motions[motion].driver;
        std::vector<CurveKey> keys;
        keys.reserve(curve.count());
        for (int sample = 0; sample < curve.count(); ++sample)
            keys.push_back({secondsOfSample(driver, curve, sample),
                            samples.read(texels, curve.first + sample).x * curve.peak, Easing::Linear});
        driver.keys = std::move(keys);
    }
}

} // namespace

DecodedPaint decodePaint(const Manifest& manifest, const Mesh& mesh, const Texels& texels)
{
    const PaintPlan& plan = manifest.paint;
    std::map<int, std::vector<Index>> cache;
    const auto digits = [&](int digit) -> const std::vector<Index>& {
        const auto [entry, isNew] = cache.try_emplace(digit);
        return isNew ? entry->second = readDigit(manifest, mesh, texels, digit) : entry->second;
    };
    const auto valueOr = [](const std::vector<Index>& values, Index vertex, Index fallback) {
        return static_cast<std::uint16_t>(values.empty() ? fallback : values[vertex]);
    };

    DecodedPaint paint{plan.rig, {}, {}};
    for (const Index zone : digits(plan.zoneDigit))
        paint.zones.push_back(static_cast<std::uint8_t>(zone % limits::zones));
    for (std::size_t part = 0; part < plan.parts.size(); ++part) {
        const PartLayout& layout = plan.parts[part];
        readCurves(manifest, texels, layout, paint.rig.parts[part]);
        PartBinding binding{{}, readPieces(manifest, texels, layout), layout.phaseDigit >= 0};
        const std::vector<Index>& ids = digits(layout.idDigit);
        const std::vector<Index>& weights = digits(layout.weightDigit);
        const std::vector<Index>& phases = digits(layout.phaseDigit);
        const std::vector<Index>& low = digits(layout.pieceDigit);
        const std::vector<Index>& high =
            digits(std::cmp_greater(layout.pieces, digitBase) ? layout.pieceDigit + 1 : -1);
        for (Index vertex = 0; vertex < ids.size(); ++vertex) {
            if (std::cmp_not_equal(ids[vertex], plan.rig.parts[part].id))
                continue;
            const Index piece = valueOr(low, vertex, 0) + valueOr(high, vertex, 0) * digitBase;
            if (piece >= std::max<std::size_t>(binding.pieces.size(), 1))
                rejectChannels();
            binding.followers.push_back(
                {vertex, valueOr(weights, vertex, fullWeight), valueOr(phases, vertex, 0), piece});
        }
        paint.bindings.push_back(std::move(binding));
    }
    return paint;
}

} // namespace boneless
