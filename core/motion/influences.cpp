#include "core/motion/influences.h"

#include "core/base/error.h"

#include <algorithm>

namespace boneless {

Influences Influences::rigid(std::span<const Index> bones)
{
    Influences influences;
    influences.m_most = std::min<std::size_t>(bones.size(), 1);
    for (const Index bone : bones) {
        influences.m_entries.push_back({bone, 1});
        influences.m_offsets.push_back(static_cast<Index>(influences.m_entries.size()));
    }
    return influences;
}

void Influences::append(std::span<const Influence> unsorted, std::size_t most)
{
    const auto first = static_cast<std::ptrdiff_t>(m_entries.size());
    for (const Influence& influence : unsorted) {
        if (!std::isfinite(influence.weight))
            throw Error::damaged(Tr::tr("a skin weight is not a number"));
        if (influence.weight <= 0)
            continue;
        const auto same =
            std::ranges::find(m_entries.begin() + first, m_entries.end(), influence.bone, &Influence::bone);
        if (same != m_entries.end())
            same->weight = std::min(same->weight + influence.weight, std::numeric_limits<float>::max());
        else
            m_entries.push_back(influence);
    }
    std::sort(m_entries.begin() + first, m_entries.end(), [](const Influence& a, const Influence& b) {
        return a.weight != b.weight ? a.weight > b.weight : a.bone < b.bone;
    });

    const std::size_t kept = std::min(most, m_entries.size() - first);
    m_entries.resize(first + kept);
    double sum = 0;
    for (const Influence& influence : std::span(m_entries).last(kept))
        sum += influence.weight;
    for (Influence& influence : std::span(m_entries).last(kept))
        influence.weight = static_cast<float>(influence.weight / sum);
    m_offsets.push_back(static_cast<Index>(m_entries.size()));
    m_most = std::max(m_most, kept);
}

void Influences::append(const Influences& other)
{
    for (std::size_t vertex = 0; vertex < other.vertexCount(); ++vertex)
        append(other.of(vertex));
}

std::vector<Index> Influences::dropUnusedBones(std::size_t boneCount)
{
    std::vector<bool> used(boneCount);
    for (const Influence& influence : m_entries)
        used[influence.bone] = true;
    std::vector<Index> kept;
    std::vector<Index> newNumbers(boneCount);
    for (Index bone = 0; bone < boneCount; ++bone) {
        newNumbers[bone] = static_cast<Index>(kept.size());
        if (used[bone])
            kept.push_back(bone);
    }
    for (Influence& influence : m_entries)
        influence.bone = newNumbers[influence.bone];
    return kept;
}

Influences Influences::limitedTo(std::size_t most) const
{
    if (most >= m_most)
        return *this;
    Influences result;
    for (std::size_t vertex = 0; vertex < vertexCount(); ++vertex)
        result.append(of(vertex), most);
    return result;
}

Influences Influences::gatheredBy(std::span<const Index> origins) const
{
    Influences result;
    if (!isEmpty()) {
        for (const Index origin : origins)
            result.append(of(origin));
    }
    return result;
}

} // namespace boneless
