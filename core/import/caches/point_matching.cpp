#include "core/import/caches/point_matching.h"

#include <algorithm>

namespace boneless {

PointMatcher::PointMatcher(const PointCache& cache) : m_cache(cache), m_tree(cache.frame(0))
{
    const std::size_t last = cache.times.size() - 1;
    const std::size_t samples = std::min<std::size_t>(last, 12);
    for (std::size_t sample = 1; sample <= samples; ++sample)
        m_sampleFrames.push_back(sample * last / samples);
}

std::optional<std::vector<Index>> PointMatcher::match(const Mesh& mesh, float tolerance) const
{
    constexpr std::size_t mostCandidates = 16;
    std::vector<std::vector<Index>> candidates(mesh.vertexCount());
    for (std::size_t vertex = 0; vertex < candidates.size(); ++vertex) {
        const Vec3& place = mesh.positions[vertex];
        const float gap = glm::distance(m_cache.frame(0)[m_tree.nearest(place)], place);
        if (!(gap <= tolerance))
            return std::nullopt;
        // Only points about as near as the nearest compete, or a fine mesh's neighbours would.
        candidates[vertex] = m_tree.within(place, 2 * gap + 0.02F * tolerance);
        candidates[vertex].resize(std::min(candidates[vertex].size(), mostCandidates));
    }

    std::vector<Index> points;
    mesh.forEachTriangle([&](Index a, Index b, Index c) {
        std::ranges::copy(choose({&candidates[a], &candidates[b], &candidates[c]}, tolerance),
                          std::back_inserter(points));
    });
    return points;
}

PointMatcher::Triple PointMatcher::choose(const std::array<const std::vector<Index>*, 3>& candidates,
                                          float tolerance) const
{
    if (candidates[0]->size() * candidates[1]->size() * candidates[2]->size() == 1)
        return {candidates[0]->front(), candidates[1]->front(), candidates[2]->front()};

    std::vector<std::pair<float, Triple>> triples;
    for (const Index a : *candidates[0]) {
        for (const Index b : *candidates[1]) {
            const float ab = stretch(a, b);
            for (const Index c : *candidates[2])
                triples.push_back({std::max({ab, stretch(b, c), stretch(c, a)}), {a, b, c}});
        }
    }
    std::ranges::sort(triples);
    constexpr std::size_t mostTies = 64;
    const float limit = 2 * triples.front().first + 0.1F * tolerance;
    std::erase_if(triples, [&](const auto& triple) { return triple.first > limit; });
    triples.resize(std::min(triples.size(), mostTies));
    if (triples.size() > 1) {
        for (auto& [cost, triple] : triples)
            cost = frontness(triple, tolerance);
    }
    return std::ranges::min(triples).second;
}

float PointMatcher::stretch(Index a, Index b) const
{
    const float atRest = glm::distance(m_cache.frame(0)[a], m_cache.frame(0)[b]);
    float most = 0;
    for (const std::size_t frame : m_sampleFrames)
        most = std::max(most, std::abs(glm::distance(m_cache.frame(frame)[a], m_cache.frame(frame)[b]) - atRest));
    return most;
}

float PointMatcher::frontness(const Triple& triangle, float tolerance) const
{
    const std::span<const Vec3> rest = m_cache.frame(0);
    const Vec3 origin = rest[triangle[0]];
    const Vec3 normal = normalizedOr(glm::cross(rest[triangle[1]] - origin, rest[triangle[2]] - origin), Vec3(0));
    const float size = std::max(glm::distance(origin, rest[triangle[1]]), glm::distance(origin, rest[triangle[2]]));

    for (const float reach : {1.5F, 6.0F, 24.0F}) {
        float sum = 0;
        float count = 0;
        for (const Index point : m_tree.within(origin, reach * size)) {
            const float height = glm::dot(rest[point] - origin, normal);
            if (std::abs(height) > tolerance && std::ranges::all_of(triangle, [&](Index corner) {
                    return stretch(point, corner) <= 0.2F * tolerance;
                })) {
                sum += height;
                ++count;
            }
        }
        if (count > 0)
            return sum / count;
    }
    return 0;
}

} // namespace boneless
