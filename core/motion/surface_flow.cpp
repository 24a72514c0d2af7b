#include "core/motion/surface_flow.h"

#include "core/mesh/adjacency.h"
#include "core/mesh/grouping.h"
#include "core/mesh/triangle_tree.h"

#include <algorithm>

namespace boneless {
namespace {

/// A piece of a surface, by its box.
struct Drop {
    Vec3 centre;
    float size = 0;
};

std::vector<Drop> dropsOf(const StreamFrame& surface, std::span<const Index> islands)
{
    const std::vector<Bounds> boxes = islandBoxes(surface, islands);
    std::vector<Drop> drops;
    drops.reserve(boxes.size());
    for (const Bounds& box : boxes)
        drops.push_back({box.centre(), box.diagonal()});
    return drops;
}

/// The way to the nearest drop of about the same size. `others` are in order of X.
Vec3 wayToLikeDrop(const Drop& drop, std::span<const Drop> others, float reach)
{
    const auto start =
        std::ranges::lower_bound(others, drop.centre.x - reach, {}, [](const Drop& other) { return other.centre.x; });
    Vec3 way(0);
    for (auto other = start; other != others.end() && other->centre.x <= drop.centre.x + reach; ++other) {
        const float ratio = std::max(drop.size, other->size) / std::max(std::min(drop.size, other->size), 1e-20F);
        if (const float cost = glm::distance(drop.centre, other->centre) * ratio; ratio < 1.5F && cost < reach) {
            reach = cost;
            way = other->centre - drop.centre;
        }
    }
    return way;
}

/// Follows a few thousand probes onto another frame. The nearest spot only tells the motion across a surface, so each
/// piece is first moved as a whole, and the rest is evened out among neighbours.
class FlowFinder {
public:
    FlowFinder(const StreamFrame& surface, float reach)
        : m_surface(surface), m_reach(reach), m_welds(groupByPosition(surface.positions))
    {
        for (const auto& [a, b, c] : surface.faces)
            m_faces.push_back({m_welds.groupOf[a], m_welds.groupOf[b], m_welds.groupOf[c]});
        const std::vector<Index> islands = islandNumbers(surface);
        m_drops = dropsOf(surface, islands);
        placeProbes(gathered(islands, m_welds.firstMembers));
    }

    /// For each vertex. W is 1 where a match was found, and falls to 0 away from there.
    std::vector<Vec4> waysTo(const StreamFrame& other) const
    {
        constexpr int rounds = 5;
        const TriangleTree tree(other.positions, other.faces);
        std::vector<Drop> drops = dropsOf(other, islandNumbers(other));
        std::ranges::sort(drops, {},
                          [](const Drop& drop) { return std::tuple(drop.centre.x, drop.centre.y, drop.centre.z); });
        std::vector<Vec4> ways(m_probes.size());
        for (std::size_t island = 0; island < m_drops.size(); ++island) {
            const std::span<const Index> probes = m_probesOfIsland.of(island);
            const Vec4 still = settled(tree, probes, Vec3(0));
            const Vec4 flown = settled(tree, probes, wayToLikeDrop(m_drops[island], drops, m_reach));
            for (const Index probe : probes)
                ways[probe] = Vec4(Vec3(flown.w < still.w ? flown : still), 0);
        }
        for (int round = 0; round < rounds; ++round) {
            if (round > 0)
                ways = evened(ways, m_owners);
            for (Index probe = 0; probe < ways.size(); ++probe) {
                const std::optional<Vec3> gap = gapAt(tree, probe, ways[probe]);
                ways[probe] = Vec4(Vec3(ways[probe]) + gap.value_or(Vec3(0)), gap ? 1 : 0);
            }
        }
        ways = gathered(ways, m_owners);
        const std::size_t passes = std::min<std::size_t>(m_welds.count() / m_probes.size(), 12);
        for (std::size_t pass = 1; pass < passes; ++pass)
            ways = evened(ways, {});
        return gathered(ways, m_welds.groupOf);
    }

private:
    /// Every point belongs to the probe that is the fewest edges away.
    void placeProbes(std::span<const Index> islands)
    {
        constexpr std::size_t mostProbes = 12'000;
        constexpr Index nobody = ~Index{0};
        const std::size_t stride = m_welds.count() / mostProbes + 1;
        std::vector<bool> hasProbe(m_drops.size());
        m_owners.assign(m_welds.count(), nobody);
        for (Index point = 0; point < m_owners.size(); ++point) {
            if (point % stride == 0 || !hasProbe[islands[point]]) {
                hasProbe[islands[point]] = true;
                m_owners[point] = static_cast<Index>(m_probes.size());
                m_probes.push_back(point);
            }
        }
        m_probesOfIsland =
            Adjacency::ofKeys(gathered(std::vector(islands.begin(), islands.end()), m_probes), m_drops.size());
        const Adjacency facesAt = Adjacency::ofFaces(m_faces, m_owners.size());
        std::vector<Index> reached = m_probes;
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Index face : facesAt.of(reached[next])) {
                for (const Index point : m_faces[face]) {
                    if (m_owners[point] == nobody) {
                        m_owners[point] = m_owners[reached[next]];
                        reached.push_back(point);
                    }
                }
            }
        }
    }

    /// From the probe, once it has gone that way, to the nearest spot that faces about as it does.
    std::optional<Vec3> gapAt(const TriangleTree& tree, Index probe, const Vec3& way) const
    {
        const Index vertex = m_welds.firstMembers[m_probes[probe]];
        const Vec3 place = m_surface.positions[vertex] + way;
        const std::optional<Spot> spot = tree.nearest(place, m_reach, [&](Index face) {
            return glm::dot(areaNormal(tree.corners(face)), m_surface.normals[vertex]) > 0 ? 0
                                                                                           : TriangleTree::unlimited;
        });
        return spot ? std::optional(tree.placeOf(*spot) - place) : std::nullopt;
    }

    /// The shift that best lays a piece on the other frame, starting from a guess. W is the mean gap that remains.
    Vec4 settled(const TriangleTree& tree, std::span<const Index> probes, Vec3 way) const
    {
        constexpr int rounds = 4;
        const std::size_t stride = probes.size() / 200 + 1;
        Vec4 mean(0);
        for (int round = 0; round < rounds; ++round) {
            way += Vec3(std::exchange(mean, Vec4(0)));
            float count = 0;
            for (std::size_t index = 0; index < probes.size(); index += stride) {
                const std::optional<Vec3> gap = gapAt(tree, probes[index], way);
                mean += gap ? Vec4(*gap, glm::length(*gap)) : Vec4(0, 0, 0, m_reach);
                count += 1;
            }
            mean /= count;
        }
        return {way, mean.w};
    }

    /// Each value as the mean over the faces round it. With `owners`, the values are those of the probes.
    std::vector<Vec4> evened(const std::vector<Vec4>& values, std::span<const Index> owners) const
    {
        std::vector<Vec4> sums = values;
        std::vector<float> counts(values.size(), 1);
        for (Triangle face : m_faces) {
            for (Index& point : face)
                point = owners.empty() ? point : owners[point];
            if (face[0] == face[1] && face[0] == face[2])
                continue;
            for (const Index point : face) {
                sums[point] += values[face[0]] + values[face[1]] + values[face[2]];
                counts[point] += 3;
            }
        }
        for (std::size_t index = 0; index < sums.size(); ++index)
            sums[index] /= counts[index];
        return sums;
    }

    const StreamFrame& m_surface;
    float m_reach;
    /// A point is a group of these. The faces here count in points.
    Grouping m_welds;
    std::vector<Triangle> m_faces;
    std::vector<Drop> m_drops;
    std::vector<Index> m_probes;
    Adjacency m_probesOfIsland;
    std::vector<Index> m_owners;
};

} // namespace

std::vector<Index> islandNumbers(const StreamFrame& surface)
{
    const Grouping welds = groupByPosition(surface.positions);
    DisjointSets sets(welds.count());
    for (const auto& [a, b, c] : surface.faces) {
        sets.join(welds.groupOf[a], welds.groupOf[b]);
        sets.join(welds.groupOf[a], welds.groupOf[c]);
    }
    return gathered(sets.grouping().groupOf, welds.groupOf);
}

std::vector<Bounds> islandBoxes(const StreamFrame& surface, std::span<const Index> islands)
{
    std::vector<Bounds> boxes(islands.empty() ? 0 : std::ranges::max(islands) + 1);
    for (std::size_t vertex = 0; vertex < islands.size(); ++vertex)
        boxes[islands[vertex]].add(surface.positions[vertex]);
    return boxes;
}

std::vector<Vec3> estimateVelocities(const StreamFrame& surface, std::span<const NearbyFrame> nearby, float reach)
{
    const FlowFinder finder(surface, reach);
    std::vector<Vec4> sums(surface.positions.size(), Vec4(0));
    for (const auto& [other, seconds] : nearby) {
        if (other->faces == surface.faces && other->positions.size() == sums.size()) {
            for (std::size_t vertex = 0; vertex < sums.size(); ++vertex)
                sums[vertex] += Vec4((other->positions[vertex] - surface.positions[vertex]) / seconds, 1);
        } else if (!other->faces.empty()) {
            const std::vector<Vec4> ways = finder.waysTo(*other);
            for (std::size_t vertex = 0; vertex < sums.size(); ++vertex)
                sums[vertex] += Vec4(Vec3(ways[vertex]) / seconds, 1) * ways[vertex].w;
        }
    }
    std::vector<Vec3> velocities(sums.size());
    std::ranges::transform(sums, velocities.begin(), [](const Vec4& sum) { return Vec3(sum) / std::max(sum.w, 1.0F); });
    return velocities;
}

} // namespace boneless
