#include "core/paint/transfer.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/paint/island_matching.h"

namespace boneless {

Transfer::Transfer(const Surface& before, const Surface& after, Progress& progress)
    : m_before(before),
      m_oldIslands(before.islands()),
      m_tree(before.points, before.faces),
      m_pointSpots(after.points.size()),
      m_faceSpots(after.faces.size())
{
    progress.begin(Tr::tr("Carrying the paint over"));
    const Grouping newIslands = after.islands();
    const IslandMatcher matcher({before, m_oldIslands}, {after, newIslands}, m_tree);

    std::vector<Index> faceOfPoint(after.points.size());
    for (Index face = 0; face < after.faces.size(); ++face) {
        for (const Index point : after.faces[face])
            faceOfPoint[point] = face;
    }
    parallelFor(after.points.size(), [&](std::size_t point) {
        progress.throwIfCancelled();
        m_pointSpots[point] = matcher.oldSpot(faceOfPoint[point], after.points[point]);
    });
    parallelFor(after.faces.size(), [&](std::size_t face) {
        progress.throwIfCancelled();
        m_faceSpots[face] = matcher.oldSpot(face, after.centreOf(face));
    });
    for (Index face = 0; face < after.faces.size(); ++face) {
        if (m_faceSpots[face].distance > 0.01F * matcher.oldSize() ||
            !matcher.matches()[newIslands.groupOf[after.faces[face][0]]].isClear)
            m_doubtfulFaces.push_back(face);
    }

    const auto movementFor = [](const IslandMatch& match) { return Affine(glm::inverse(Mat4(match.toOld))); };
    m_movements.assign(m_oldIslands.count(), movementFor(matcher.matches().front()));
    m_successors.resize(m_oldIslands.count());
    for (Index island = 0; island < matcher.matches().size(); ++island) {
        // An added island takes its paint from an old one, but does not stand for it while that one is still there.
        if (const IslandMatch& match = matcher.matches()[island]; match.isSame || !m_successors[match.oldIsland]) {
            m_successors[match.oldIsland] = island;
            m_movements[match.oldIsland] = movementFor(match);
        }
    }
}

Mask Transfer::carry(const Mask& mask) const
{
    if (!mask)
        return {};
    std::vector<std::uint16_t> values(m_pointSpots.size());
    std::ranges::transform(m_pointSpots, values.begin(),
                           [&](const Spot& spot) { return valueAt(*mask, m_before.faces[spot.face], spot.weights); });
    return values;
}

Labels Transfer::carry(const Labels& labels) const
{
    if (!labels)
        return {};
    std::vector<std::uint8_t> values(m_faceSpots.size());
    std::ranges::transform(m_faceSpots, values.begin(), [&](const Spot& spot) { return (*labels)[spot.face]; });
    return values;
}

std::optional<Index> Transfer::successorOf(Index oldIsland) const
{
    return oldIsland < m_successors.size() ? m_successors[oldIsland] : std::nullopt;
}

Index Transfer::oldIslandNear(const Vec3& oldPlace) const
{
    return m_oldIslands.groupOf[m_before.faces[m_tree.nearest(oldPlace).value_or(Spot{}).face][0]];
}

} // namespace boneless
