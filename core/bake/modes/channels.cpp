#include "core/bake/modes/channels.h"

#include "core/bake/format/texture_size.h"
#include "core/base/limits.h"
#include "core/paint/surface.h"

namespace boneless {
namespace {

/// The weights sum to exactly one. Spare slots repeat the first bone without weight.
void appendInfluenceDigits(std::span<const Influence> influences, std::size_t slots, std::vector<Digits>& digits)
{
    const std::size_t first = digits.size();
    digits.resize(first + slots, {influences.front().bone, 0});
    Index left = fullWeight;
    for (std::size_t slot = 1; slot < influences.size(); ++slot) {
        digits[first + slot] = {influences[slot].bone,
                                static_cast<Index>(std::lround(influences[slot].weight * fullWeight))};
        left -= digits[first + slot][1];
    }
    digits[first][1] = left;
}

} // namespace

void rejectChannels()
{
    throw Error(Tr::tr("The mesh's data UV channels are missing or were changed."),
                Tr::tr("Run boneless verify on the folder, or export again."));
}

Digits digitsIn(const Vec2& uv)
{
    const std::optional<Digits> digits = digitsOfUv(uv);
    if (!digits)
        rejectChannels();
    return *digits;
}

std::optional<Digits> digitsOfUv(const Vec2& uv)
{
    const Vec2 value(uv.x, uv.y > 0.5F ? uv.y - 1 : -uv.y);
    const Vec2 whole = glm::round(value);
    const bool valid = glm::distance(value, whole) < 0.25F && std::min(whole.x, whole.y) >= 0 &&
                       std::max(whole.x, whole.y) < digitBase;
    return valid ? std::optional(Digits{static_cast<Index>(whole.x), static_cast<Index>(whole.y)}) : std::nullopt;
}

int firstDataUvSet(const Scene& scene)
{
    const auto own = static_cast<int>(scene.model->bound().mesh.uvSets.size());
    return scene.settings.dataChannel.value_or(std::max(own, scene.paint.firstFreeUvSet));
}

ChannelPlan planChannels(const Scene& scene, int influences, bool leavesOneForCorrections)
{
    const auto own = static_cast<int>(scene.model->bound().mesh.uvSets.size());
    const int first = firstDataUvSet(scene);
    const int end = limits::uvSets - (scene.paint.needsUvSet ? 1 : 0) - (leavesOneForCorrections ? 1 : 0);
    if (own >= limits::uvSets)
        throw Error(Tr::tr("It uses all eight UV sets, and the bake needs one."),
                    Tr::tr("Remove a UV set from the model."));
    if (first < own) {
        throw Error(fill(Tr::tr("Data channel %1 would overwrite the model's own UVs."), first),
                    fill(Tr::tr("Use --data-channel %1 or higher, or remove that UV set from the model."), own));
    }
    if (scene.paint.firstFreeUvSet > std::max(first, 1))
        throw Error(fill(Tr::tr("Data channel %1 would overwrite the channel map or the zone bands."), first),
                    fill(Tr::tr("Use --data-channel %1 or higher."), scene.paint.firstFreeUvSet));
    if (first + std::min(influences, 1) > end)
        throw Error(
            fill(
                Tr::tr(
                    "The motion, its corrections and the paint need a UV set each, and from set %1 there are too few."),
                first),
            Tr::tr("Free a UV set, or use a lower --data-channel."));
    return {first, std::min(influences, 1), influences};
}

void placeInfluences(const Scene& scene, Manifest& manifest)
{
    ChannelPlan& plan = manifest.channels;
    plan.uvSets = std::min(plan.influences, 1);
    manifest.layOutSections();
    const int others = plan.correctionUvSets + (scene.paint.needsUvSet ? 1 : 0);
    if (!plan.usesTable() || plan.firstUvSet + plan.influences + others > limits::uvSets)
        return;
    const auto fits = [&](Manifest layout) {
        layout.paint.curves.records = scene.paint.curveSamples;
        layout.layOutPaint();
        return fitTexture(layout, scene.settings).chosen.has_value();
    };
    const int reads = manifest.texelReads() + scene.paint.load.texelReads(manifest.encoding);
    const bool readsTooMany = reads > scene.settings.maxReads.value_or(reads);
    if (!readsTooMany && fits(manifest))
        return;
    Manifest spread = manifest;
    spread.channels.uvSets = plan.influences;
    spread.layOutSections();
    if (readsTooMany || fits(spread))
        manifest = std::move(spread);
}

std::vector<Digits> writeChannels(Mesh& mesh, const ChannelPlan& plan, const Influences& influences)
{
    const std::size_t count = mesh.vertexCount();
    const auto slots = static_cast<std::size_t>(plan.influences);
    std::vector<Digits> digits;
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        if (slots == 1)
            digits.push_back(digitsOfIndex(influences.of(vertex).front().bone));
        else
            appendInfluenceDigits(influences.of(vertex), slots, digits);
    }

    std::vector<Digits> table;
    if (plan.usesTable()) {
        std::vector<Fingerprint> keys(count);
        for (std::size_t i = 0; i < digits.size(); ++i)
            keys[i / slots].add(digits[i][0]).add(digits[i][1]);
        const Grouping rows = groupEqual(keys);
        limits::require(rows.count(), std::uint64_t{digitBase} * digitBase, Tr::tr("distinct sets of skin weights"));
        for (const Index vertex : rows.firstMembers)
            std::copy_n(&digits[vertex * slots], slots, std::back_inserter(table));
        digits.resize(count);
        std::ranges::transform(rows.groupOf, digits.begin(), digitsOfIndex);
    }

    mesh.uvSets.resize(plan.firstUvSet + 1, std::vector<Vec2>(count, Vec2(0)));
    std::ranges::transform(digits, mesh.uvSets.back().begin(), uvOfDigits);
    return table;
}

void spreadInfluences(Mesh& mesh, const ChannelPlan& plan, std::span<const Digits> rows)
{
    const std::vector<Vec2> numbers = mesh.uvSets[plan.firstUvSet];
    mesh.uvSets.insert(mesh.uvSets.begin() + plan.firstUvSet, plan.influences - 1, numbers);
    for (std::size_t vertex = 0; vertex < numbers.size(); ++vertex) {
        const std::size_t row = indexOfDigits(digitsIn(numbers[vertex]));
        for (int slot = 0; slot < plan.influences; ++slot)
            mesh.uvSets[plan.firstUvSet + slot][vertex] = uvOfDigits(rows[row * plan.influences + slot]);
    }
}

Vec2 withFewerInfluences(const Manifest& manifest, const Vec2& uv, int count)
{
    const std::size_t index = indexOfDigits(digitsIn(uv)) + count * manifest.influenceTable.records;
    const bool isPossible = count <= mostKeptInfluences && count < manifest.channels.influences &&
                            index < std::size_t{digitBase} * digitBase;
    return isPossible ? uvOfDigits(digitsOfIndex(static_cast<Index>(index))) : uv;
}

void writeInfluenceTable(const Manifest& manifest, std::span<const Digits> rows, Texels& texels)
{
    const auto slots = static_cast<std::size_t>(manifest.channels.influences);
    for (std::size_t group = 0; group < manifest.influenceTable.groups.size(); ++group) {
        const GroupAccess access(manifest.influenceTable, group, manifest.encoding);
        for (std::size_t row = 0; row < manifest.influenceTable.records; ++row) {
            const Digits first = rows[row * slots + 2 * group];
            const Digits second = 2 * group + 1 < slots ? rows[row * slots + 2 * group + 1] : Digits{};
            access.write(texels, row, {first[0], first[1], second[0], second[1]});
        }
    }
}

Influences readChannels(const Mesh& mesh, const Manifest& manifest, const Texels& texels)
{
    const ChannelPlan& plan = manifest.channels;
    if (std::cmp_less(mesh.uvSets.size(), plan.firstUvSet + plan.uvSets))
        rejectChannels();
    const auto influenceAt = [&](std::size_t vertex, int slot) -> Influence {
        const Digits digits = digitsIn(mesh.uvSets[plan.firstUvSet + (plan.usesTable() ? 0 : slot)][vertex]);
        const Index index = indexOfDigits(digits);
        if (plan.influences == 1)
            return {index, 1};
        if (!plan.usesTable())
            return {digits[0], static_cast<float>(digits[1])};
        const std::size_t rows = manifest.influenceTable.records;
        if (index >= (1 + mostKeptInfluences) * rows)
            rejectChannels();
        if (index >= rows && std::cmp_greater_equal(slot, index / rows))
            return {0, 0};
        const Vec4 pairs = GroupAccess(manifest.influenceTable, slot / 2, manifest.encoding).read(texels, index % rows);
        const Digits stored = digitsIn({pairs[slot % 2 * 2], pairs[slot % 2 * 2 + 1] + 1});
        return {stored[0], static_cast<float>(stored[1])};
    };

    Influences influences;
    std::vector<Influence> ofVertex(plan.influences);
    for (std::size_t vertex = 0; vertex < mesh.vertexCount(); ++vertex) {
        for (int slot = 0; slot < plan.influences; ++slot) {
            ofVertex[slot] = influenceAt(vertex, slot);
            if (ofVertex[slot].bone >= manifest.elements)
                rejectChannels();
        }
        influences.append(ofVertex);
        if (influences.of(vertex).empty())
            rejectChannels();
    }
    return influences;
}

} // namespace boneless
