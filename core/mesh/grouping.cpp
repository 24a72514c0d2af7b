#include "core/mesh/grouping.h"

#include <numeric>

namespace boneless {

std::vector<std::vector<Index>> Grouping::members() const
{
    std::vector<std::vector<Index>> lists(count());
    for (Index item = 0; item < groupOf.size(); ++item)
        lists[groupOf[item]].push_back(item);
    return lists;
}

DisjointSets::DisjointSets(std::size_t count) : m_parents(count)
{
    std::iota(m_parents.begin(), m_parents.end(), 0);
}

Index DisjointSets::rootOf(Index item)
{
    while (m_parents[item] != item)
        item = m_parents[item] = m_parents[m_parents[item]];
    return item;
}

Grouping DisjointSets::grouping()
{
    std::vector<Index> roots(m_parents.size());
    for (Index item = 0; item < roots.size(); ++item)
        roots[item] = rootOf(item);
    return groupByValue(roots);
}

Grouping groupEqual(std::span<const Fingerprint> keys)
{
    constexpr Index vacant = std::numeric_limits<Index>::max();
    std::vector<Index> table(std::bit_ceil(2 * keys.size() + 1), vacant);
    const std::size_t mask = table.size() - 1;

    Grouping grouping;
    grouping.groupOf.reserve(keys.size());
    for (Index item = 0; item < keys.size(); ++item) {
        std::size_t slot = keys[item].value() & mask;
        while (table[slot] != vacant && keys[grouping.firstMembers[table[slot]]] != keys[item])
            slot = (slot + 1) & mask;
        if (table[slot] == vacant) {
            table[slot] = static_cast<Index>(grouping.count());
            grouping.firstMembers.push_back(item);
        }
        grouping.groupOf.push_back(table[slot]);
    }
    return grouping;
}

Grouping groupByPosition(std::span<const Vec3> positions)
{
    std::vector<Fingerprint> keys(positions.size());
    for (std::size_t i = 0; i < keys.size(); ++i)
        keys[i].add(positions[i]);
    return groupEqual(keys);
}

Grouping groupByValue(std::span<const Index> values)
{
    std::vector<Fingerprint> keys(values.size());
    for (std::size_t i = 0; i < keys.size(); ++i)
        keys[i].add(values[i]);
    return groupEqual(keys);
}

void setCornerVertices(Mesh& mesh, const Grouping& corners)
{
    auto vertex = corners.groupOf.begin();
    for (Submesh& submesh : mesh.submeshes) {
        for (Index& index : submesh.indices)
            index = *vertex++;
    }
}

Grouping findIslands(const Mesh& mesh, const Grouping& welds)
{
    DisjointSets sets(welds.count());
    mesh.forEachTriangle([&](Index a, Index b, Index c) {
        sets.join(welds.groupOf[a], welds.groupOf[b]);
        sets.join(welds.groupOf[a], welds.groupOf[c]);
    });
    std::vector<Fingerprint> keys(mesh.vertexCount());
    for (Index vertex = 0; vertex < keys.size(); ++vertex)
        keys[vertex].add(sets.rootOf(welds.groupOf[vertex]));
    return groupEqual(keys);
}

} // namespace boneless
