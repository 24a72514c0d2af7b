#include "core/paint/island_matching.h"

#include "core/base/parallel.h"

#include <map>
#include <numeric>

namespace boneless {
namespace {

std::vector<std::vector<Index>> facesBy(std::size_t faceCount, std::size_t groups, const auto& groupOf)
{
    std::vector<std::vector<Index>> faces(groups);
    for (Index face = 0; face < faceCount; ++face)
        faces[groupOf(face)].push_back(face);
    return faces;
}

std::vector<Index> evenSample(std::span<const Index> faces, std::size_t most)
{
    std::vector<Index> sample(std::min(faces.size(), most));
    for (std::size_t index = 0; index < sample.size(); ++index)
        sample[index] = faces[index * faces.size() / sample.size()];
    return sample;
}

Affine shifted(Affine placement, const Vec3& shift)
{
    placement[3] += shift;
    return placement;
}

} // namespace

bool IslandMatcher::Shape::isLike(const Shape& other) const
{
    return std::abs(area - other.area) <= 0.02F * area &&
           glm::distance(bounds.max - bounds.min, other.bounds.max - other.bounds.min) <= 0.01F * bounds.diagonal();
}

IslandMatcher::Shape IslandMatcher::shapeOf(const Surface& surface, std::span<const Index> faces,
                                            const Affine& placement)
{
    Shape shape;
    for (const Index face : faces) {
        const Mat3 corners = Mat3(placement) * cornersOf(surface.points, surface.faces[face]);
        shape.area += glm::length(areaNormal(corners));
        for (int corner = 0; corner < 3; ++corner)
            shape.bounds.add(corners[corner] + placement[3]);
    }
    return shape;
}

IslandMatcher::IslandMatcher(IslandView before, IslandView after, const TriangleTree& tree)
    : m_before(before),
      m_after(after),
      m_tree(tree),
      m_size(Bounds::of(before.surface.points).diagonal()),
      m_oldFaces(facesBy(before.surface.faces.size(), before.islands.count(),
                         [&](Index face) { return before.islandOf(face); })),
      m_newFaces(
          facesBy(after.surface.faces.size(), after.islands.count(), [&](Index face) { return after.islandOf(face); })),
      m_claimed(m_oldFaces.size()),
      m_matches(m_newFaces.size())
{
    for (const std::vector<Index>& faces : m_oldFaces)
        m_oldShapes.push_back(shapeOf(before.surface, faces, Affine(1)));
    alignObjects();

    // Islands that stayed as they were claim first, then those that only moved, and the reshaped ones choose last.
    parallelFor(m_matches.size(), [&](std::size_t island) { vote(island); });
    std::vector<Index> open;
    for (Index island = 0; island < m_matches.size(); ++island) {
        const Shape shape = shapeOf(after.surface, m_newFaces[island], m_matches[island].toOld);
        const Shape& old = m_oldShapes[m_matches[island].oldIsland];
        if (shape.isLike(old) && glm::distance(shape.bounds.centre(), old.bounds.centre()) <= 1e-3F * m_size)
            m_matches[island].isSame = m_matches[island].isClear = m_claimed[m_matches[island].oldIsland] = true;
        else
            open.push_back(island);
    }
    std::erase_if(open, [&](Index island) { return findTwin(island); });
    parallelFor(open.size(), [&](std::size_t index) { vote(open[index]); });
    for (const Index island : open)
        m_claimed[m_matches[island].oldIsland] = true;
}

void IslandMatcher::alignObjects()
{
    const QStringList& oldNames = m_before.surface.objectNames;
    const QStringList& newNames = m_after.surface.objectNames;
    for (const QString& name : oldNames)
        m_vanished.push_back(!newNames.contains(name));
    const auto oldFaces =
        facesBy(m_before.surface.faces.size(), oldNames.size(), [&](Index face) { return m_before.objectOf(face); });
    const auto newFaces =
        facesBy(m_after.surface.faces.size(), newNames.size(), [&](Index face) { return m_after.objectOf(face); });

    // Exporting again may change the unit and the up axis.
    const Mat3 tipped(1, 0, 0, 0, 0, 1, 0, -1, 0);
    std::vector<Index> all(m_after.surface.faces.size());
    std::iota(all.begin(), all.end(), 0);
    const Affine whole = bestAlignment(all, Bounds::of(m_before.surface.points),
                                       std::array{Affine(1), Affine(tipped), Affine(glm::transpose(tipped))}, -1);
    for (qsizetype object = 0; object < newNames.size(); ++object) {
        auto namesake = static_cast<int>(oldNames.indexOf(newNames[object]));
        if (namesake >= 0 && oldFaces[namesake].empty())
            namesake = -1;
        m_namesakes.push_back(namesake);
        m_alignments.push_back(namesake < 0
                                   ? whole
                                   : bestAlignment(newFaces[object],
                                                   shapeOf(m_before.surface, oldFaces[namesake], Affine(1)).bounds,
                                                   std::span(&whole, 1), namesake));
    }
}

/// The first candidate as it is, unless one of them fits far better once it is scaled and moved onto `target`.
Affine IslandMatcher::bestAlignment(std::span<const Index> faces, const Bounds& target,
                                    std::span<const Affine> candidates, int oldObject) const
{
    const std::vector<Index> sample = evenSample(faces, 100);
    const auto misfitOf = [&](const Affine& toOld) {
        std::vector<float> distances{0};
        for (const Index face : sample) {
            const std::optional<Spot> spot = m_tree.nearest(
                transformPoint(toOld, m_after.surface.centreOf(face)), TriangleTree::unlimited, [&](Index old) {
                    return oldObject < 0 || std::cmp_equal(m_before.objectOf(old), oldObject) ? 0
                                                                                              : TriangleTree::unlimited;
                });
            distances.push_back(spot ? spot->distance : m_size);
        }
        // The worst fifth may be new geometry.
        std::ranges::sort(distances);
        return distances[distances.size() * 4 / 5];
    };
    Affine best = candidates.front();
    const float extent = shapeOf(m_after.surface, faces, best).bounds.diagonal();
    // A model that has shrunk to a speck lies near the old surface without fitting it.
    float least = extent < target.diagonal() / 5 && oldObject < 0 ? m_size : misfitOf(best) / 3 - 1e-5F * m_size;
    for (const Affine& candidate : candidates) {
        const Bounds bounds = shapeOf(m_after.surface, faces, candidate).bounds;
        const float scale = bounds.diagonal() > 0 && target.diagonal() > 0 ? target.diagonal() / bounds.diagonal() : 1;
        const Affine fitted = shifted(candidate * scale, target.centre() - bounds.centre() * scale);
        if (const float misfit = misfitOf(fitted); misfit < least && misfit < 0.01F * target.diagonal()) {
            least = misfit / 3;
            best = fitted;
        }
    }
    return best;
}

/// An object draws on its namesake, and on objects that are gone, which may have been joined to it.
bool IslandMatcher::mayMatch(Index newObject, Index oldFace) const
{
    const Index oldObject = m_before.objectOf(oldFace);
    return m_namesakes[newObject] < 0 || std::cmp_equal(m_namesakes[newObject], oldObject) || m_vanished[oldObject];
}

/// Faces that look the other way count as farther, which tells a shell's inside from what it encloses.
Spot IslandMatcher::search(Index newFace, const Vec3& place, const Affine& toOld,
                           const std::function<float(Index)>& islandHandicap) const
{
    const Vec3 normal = normalizedOr(
        Mat3(toOld) * areaNormal(cornersOf(m_after.surface.points, m_after.surface.faces[newFace])), Vec3(0));
    const Index object = m_after.objectOf(newFace);
    const auto handicap = [&](Index face) {
        if (!mayMatch(object, face))
            return TriangleTree::unlimited;
        const float opposition = -glm::dot(normal, normalizedOr(areaNormal(m_tree.corners(face)), Vec3(0)));
        return islandHandicap(m_before.islandOf(face)) + 0.01F * m_size * std::max(opposition, 0.0F);
    };
    return m_tree.nearest(transformPoint(toOld, place), TriangleTree::unlimited, handicap)
        .value_or(Spot{0, {1, 0, 0}, m_size});
}

void IslandMatcher::vote(Index island)
{
    IslandMatch& match = m_matches[island];
    std::map<Index, float> votes;
    float total = 0;
    for (const Index face : evenSample(m_newFaces[island], 48)) {
        match.toOld = m_alignments[m_after.objectOf(face)];
        const float area = glm::length(areaNormal(cornersOf(m_after.surface.points, m_after.surface.faces[face])));
        const Spot spot = search(face, m_after.surface.centreOf(face), match.toOld,
                                 [&](Index old) { return m_claimed[old] ? 0.03F * m_size : 0; });
        votes[m_before.islandOf(spot.face)] += area;
        total += area;
    }
    if (const auto winner = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
        winner != votes.end()) {
        match.oldIsland = winner->first;
        match.isClear = winner->second >= 0.6F * total;
    }
}

/// Takes the nearest unclaimed old island of the same shape.
bool IslandMatcher::findTwin(Index island)
{
    if (m_newFaces[island].empty())
        return true;
    IslandMatch& match = m_matches[island];
    const Index object = m_after.objectOf(m_newFaces[island].front());
    const Shape shape = shapeOf(m_after.surface, m_newFaces[island], match.toOld);
    std::optional<Index> twin;
    const auto gapTo = [&](Index old) { return m_oldShapes[old].bounds.centre() - shape.bounds.centre(); };
    for (Index old = 0; old < m_oldShapes.size(); ++old) {
        if (shape.isLike(m_oldShapes[old]) && !m_claimed[old] && !m_oldFaces[old].empty() &&
            mayMatch(object, m_oldFaces[old].front()) && (!twin || glm::length(gapTo(old)) < glm::length(gapTo(*twin))))
            twin = old;
    }
    if (twin) {
        match = {*twin, shifted(match.toOld, gapTo(*twin)), true, true};
        m_claimed[*twin] = true;
    }
    return twin.has_value();
}

Spot IslandMatcher::oldSpot(Index newFace, const Vec3& place) const
{
    // Old islands that nothing stands for may have been joined to this one.
    const IslandMatch& match = m_matches[m_after.islandOf(newFace)];
    return search(newFace, place, match.toOld, [&](Index old) {
        const float ofOther = m_claimed[old] ? TriangleTree::unlimited : 0.002F * m_size;
        return old == match.oldIsland ? 0 : ofOther;
    });
}

} // namespace boneless
