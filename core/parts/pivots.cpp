#include "core/parts/pivots.h"

#include "core/base/parallel.h"
#include "core/mesh/point_tree.h"

#include <glm/gtx/quaternion.hpp>

#include <numeric>

namespace boneless {
namespace {

Vec3 middleOf(const Canvas& canvas, std::span<const Index> points)
{
    return Bounds::of(gathered(canvas.points(), points)).centre();
}

std::vector<Index> pointsOfCover(const PartCover& cover)
{
    std::vector<Index> points;
    for (Index point = 0; point < cover.weights.size(); ++point) {
        if (cover.weights[point] > 0)
            points.push_back(point);
    }
    return points;
}

/// Finds where a patch of a part's mask is attached.
class RootFinder {
public:
    RootFinder(const Canvas& canvas, const Rig& rig, const Part& part, const PartCover& cover)
        : m_canvas(canvas), m_rig(rig), m_part(part), m_cover(cover), m_support(canvas.points(), supportFaces())
    {
    }

    Vec3 rootOf(std::span<const Index> patch) const
    {
        std::vector<Index> rim;
        std::ranges::copy_if(patch, std::back_inserter(rim), [&](Index point) {
            return !std::ranges::all_of(m_canvas.facesAt(point), [&](Index face) { return isInPart(face); });
        });
        if (!rim.empty())
            return middleOf(m_canvas, rim);

        // A whole island is attached where its mask is faintest, or else where it comes nearest to its support.
        // What sways in the wind and has no parent stands on the ground.
        const bool isPlanted =
            m_part.parent == 0 && std::ranges::count(m_part.motions, MotionKind::Wind, &Motion::kind) > 0;
        std::vector<float> scores;
        for (const Index point : patch)
            scores.push_back(shareOf(m_cover.weights[point]));
        if (std::ranges::max(scores) - std::ranges::min(scores) < 0.1F)
            std::ranges::transform(patch, scores.begin(), [&](Index point) {
                const Vec3& place = m_canvas.points()[point];
                const std::optional<Spot> nearest = isPlanted ? std::nullopt : m_support.nearest(place);
                return nearest ? nearest->distance : place.y;
            });
        const auto [least, most] = std::ranges::minmax(scores);
        for (std::size_t index = 0; index < patch.size(); ++index) {
            if (scores[index] <= glm::mix(least, most, 0.04F) + 1e-7F)
                rim.push_back(patch[index]);
        }
        return middleOf(m_canvas, rim.empty() ? patch : rim);
    }

private:
    bool isInPart(Index face) const
    {
        return (m_cover.onFaces.empty() || labelAt(m_rig.faceParts, face) == m_part.id) &&
               std::ranges::all_of(m_canvas.faces()[face], [&](Index point) { return m_cover.weights[point] > 0; });
    }

    /// The parent's faces, or without them all that are not in this part or below it.
    std::vector<Triangle> supportFaces() const
    {
        const Part* parent = m_rig.find(m_part.parent);
        const MaskValues parentWeights = parent != nullptr ? PartCover(m_canvas, m_rig, *parent).weights : MaskValues();
        std::array<bool, limits::parts + 1> isBelow{};
        for (const Part& other : m_rig.parts)
            isBelow[other.id] = m_rig.isWithin(other.id, m_part.id);
        std::vector<Triangle> ofParent;
        std::vector<Triangle> others;
        for (Index face = 0; face < m_canvas.faces().size(); ++face) {
            const Triangle& corners = m_canvas.faces()[face];
            if (!isInPart(face) && !isBelow[labelAt(m_rig.faceParts, face)])
                (parent != nullptr && parentWeights[corners[0]] > 0 ? ofParent : others).push_back(corners);
        }
        return ofParent.empty() ? others : ofParent;
    }

    const Canvas& m_canvas;
    const Rig& m_rig;
    const Part& m_part;
    const PartCover& m_cover;
    TriangleTree m_support;
};

/// In order means along the direction in which the pivots lie farthest apart.
void dealPhases(Pieces how, std::vector<Piece>& pieces)
{
    Bounds bounds;
    for (const Piece& piece : pieces)
        bounds.add(piece.pivot);
    const Vec3 extent = bounds.max - bounds.min;
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int candidate) { return extent[candidate]; });
    std::vector<Index> order(pieces.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](Index piece) { return std::pair(pieces[piece].pivot[axis], piece); });
    for (Index rank = 0; rank < order.size(); ++rank)
        pieces[order[rank]].phase = how == Pieces::AtRandom
                                        ? randomOf(rank + 1, 0) / 2 + 0.5F
                                        : static_cast<float>(rank) / std::max<float>(order.size() - 1, 1);
    // Islands that share a pivot, as the leaves of one twig may, must not tear apart.
    for (Index rank = 1; rank < order.size(); ++rank) {
        if (pieces[order[rank]].pivot == pieces[order[rank - 1]].pivot)
            pieces[order[rank]].phase = pieces[order[rank - 1]].phase;
    }
}

/// Gives each piece the pivot and the direction of the given one that lies where it does.
void takeGivenPieces(const Canvas& canvas, std::span<const Vec3> given, PartPieces& found,
                     std::vector<Vec3>& directions)
{
    std::vector<Vec3> middles;
    for (std::size_t entry = 0; entry < given.size(); entry += 3)
        middles.push_back(given[entry]);
    const PointTree tree(middles);
    for (std::size_t piece = 0; piece < directions.size(); ++piece) {
        const Bounds bounds = Bounds::of(gathered(canvas.points(), found.points[piece]));
        const std::size_t nearest = tree.nearest(bounds.centre());
        if (glm::distance(middles[nearest], bounds.centre()) > bounds.diagonal())
            continue;
        found.pieces[piece].pivot = given[3 * nearest + 1];
        directions[piece] = normalizedOr(given[3 * nearest + 2], directions[piece]);
    }
}

/// An island that is one patch, and mostly covered, counts whole: its bare strip is only where an earlier gradient
/// began. With nothing covered, all count.
std::vector<bool> withWholeIslands(const Canvas& canvas, std::vector<bool> domain)
{
    const Grouping& islands = canvas.islands();
    std::vector<std::size_t> sizes(islands.count());
    for (const Index island : islands.groupOf)
        ++sizes[island];
    const std::vector<std::vector<Index>> patches = canvas.patchesOf(domain);
    std::vector<bool> isWhole(islands.count(), patches.empty());
    for (const std::vector<Index>& patch : patches) {
        if (const Index island = islands.groupOf[patch.front()]; 2 * patch.size() > sizes[island])
            isWhole[island] = true;
    }
    for (std::size_t point = 0; point < domain.size(); ++point)
        domain[point] = domain[point] || isWhole[islands.groupOf[point]];
    return domain;
}

std::size_t pieceNearest(std::span<const Piece> pieces, const Vec3& place)
{
    return std::ranges::min_element(pieces, {}, [&](const Piece& piece) { return glm::distance(piece.pivot, place); }) -
           pieces.begin();
}

} // namespace

PartCover::PartCover(const Canvas& canvas, const Rig& rig, const Part& part)
    : weights(part.weights ? *part.weights : MaskValues(canvas.points().size()))
{
    if (rig.faceParts) {
        for (Index face = 0; face < canvas.faces().size(); ++face) {
            if ((*rig.faceParts)[face] != part.id)
                continue;
            onFaces.resize(weights.size());
            for (const Index point : canvas.faces()[face])
                onFaces[point] = true;
        }
    }
    for (std::size_t point = 0; point < onFaces.size(); ++point) {
        if (!onFaces[point] || !part.weights)
            weights[point] = onFaces[point] ? fullWeight : 0;
    }
}

std::vector<bool> PartCover::domain() const
{
    return {weights.begin(), weights.end()};
}

PartPieces findPieces(const Canvas& canvas, const Rig& rig, const Part& part, const PartCover& cover)
{
    PartPieces result{{}, canvas.patchesOf(cover.domain())};
    if (result.points.empty())
        return result;
    const RootFinder finder(canvas, rig, part, cover);
    std::vector<Vec3> directions(result.points.size());
    result.pieces.resize(result.points.size());
    parallelFor(directions.size(), [&](std::size_t piece) {
        result.pieces[piece].pivot = finder.rootOf(result.points[piece]);
        directions[piece] =
            normalizedOr(middleOf(canvas, result.points[piece]) - result.pieces[piece].pivot, Vec3(0, 1, 0));
    });
    if (part.givenPieces && !part.givenPieces->empty())
        takeGivenPieces(canvas, *part.givenPieces, result, directions);
    const Vec3 reference = directions[pieceNearest(result.pieces, part.pivot)];
    for (std::size_t piece = 0; piece < directions.size(); ++piece)
        result.pieces[piece].turn = glm::normalize(glm::rotation(reference, directions[piece]));
    dealPhases(part.pieces, result.pieces);
    return result;
}

std::optional<Vec3> centreOfPart(const Canvas& canvas, const Rig& rig, const Part& part)
{
    const std::vector<Index> points = pointsOfCover(PartCover(canvas, rig, part));
    return points.empty() ? std::nullopt : std::optional(middleOf(canvas, points));
}

std::optional<Vec3> rootOfPart(const Canvas& canvas, const Rig& rig, const Part& part)
{
    const PartCover cover(canvas, rig, part);
    const std::vector<Index> points = pointsOfCover(cover);
    if (points.empty())
        return std::nullopt;
    if (part.pieces == Pieces::Together)
        return RootFinder(canvas, rig, part, cover).rootOf(points);
    const std::vector<Piece> pieces = findPieces(canvas, rig, part, cover).pieces;
    return pieces[pieceNearest(pieces, part.pivot)].pivot;
}

Vec3 pointingOfPart(const Canvas& canvas, const Rig& rig, const Part& part)
{
    const PartCover cover(canvas, rig, part);
    std::vector<Index> points = pointsOfCover(cover);
    Vec3 pivot = part.pivot;
    if (part.pieces != Pieces::Together && !points.empty()) {
        PartPieces found = findPieces(canvas, rig, part, cover);
        const std::size_t nearest = pieceNearest(found.pieces, part.pivot);
        points = std::move(found.points[nearest]);
        pivot = found.pieces[nearest].pivot;
    }
    return points.empty() ? Vec3(0, 1, 0) : normalizedOr(middleOf(canvas, points) - pivot, Vec3(0, 1, 0));
}

MaskValues gradientFromPivot(const Canvas& canvas, const Rig& rig, const Part& part)
{
    const PartCover cover(canvas, rig, part);
    const std::vector<bool> domain = cover.onFaces.empty() ? withWholeIslands(canvas, cover.domain()) : cover.onFaces;
    std::vector<Vec3> roots;
    if (part.pieces != Pieces::Together) {
        for (const Piece& piece : findPieces(canvas, rig, part, cover).pieces)
            roots.push_back(piece.pivot);
    }
    return gradientAlongSurface(canvas, domain, roots.empty() ? std::vector{part.pivot} : roots);
}

} // namespace boneless
