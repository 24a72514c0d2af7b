#include "core/parts/binding.h"

#include "core/base/parallel.h"
#include "core/mesh/point_tree.h"

namespace boneless {
namespace {

constexpr Index absent = std::numeric_limits<Index>::max();

/// A binding, and how its followers hang from the part.
struct Hanging {
    PartBinding binding;
    /// For each follower, how much of it hangs from the part: all of it, unless a soft mask fades out on its parent.
    std::vector<float> carried;
};

/// For each island, whether the part's mask lies on it.
std::vector<bool> islandsUnder(const Canvas& canvas, const MaskValues& weights)
{
    std::vector<bool> touched(canvas.islands().count());
    for (std::size_t point = 0; point < weights.size(); ++point) {
        if (weights[point] > 0)
            touched[canvas.islands().groupOf[point]] = true;
    }
    return touched;
}

/// The islands that a soft mask lies on and its parent's does not. They hang from the parent whole.
std::vector<bool> looseIslands(const Canvas& canvas, const Rig& rig, const Part& part, const PartCover& cover)
{
    std::vector<bool> loose(canvas.islands().count());
    const Part* parent = rig.find(part.parent);
    if (parent == nullptr || !cover.onFaces.empty())
        return loose;
    const std::vector<bool> own = islandsUnder(canvas, cover.weights);
    const std::vector<bool> parents = islandsUnder(canvas, PartCover(canvas, rig, *parent).weights);
    const bool parentHasMask = std::ranges::count(parents, true) > 0;
    for (std::size_t island = 0; island < loose.size(); ++island)
        loose[island] = parentHasMask && own[island] && !parents[island];
    return loose;
}

/// Points without weight go with a piece on their island.
std::vector<Index> pieceOfPoints(const Canvas& canvas, const PartPieces& found)
{
    std::vector<Index> ofIslands(canvas.islands().count());
    for (Index piece = 0; piece < found.points.size(); ++piece)
        ofIslands[canvas.islands().groupOf[found.points[piece].front()]] = piece;
    std::vector<Index> ofPoints = gathered(ofIslands, canvas.islands().groupOf);
    for (Index piece = 0; piece < found.points.size(); ++piece) {
        for (const Index point : found.points[piece])
            ofPoints[point] = piece;
    }
    return ofPoints;
}

Hanging ownFollowers(const Canvas& canvas, const Rig& rig, const Part& part, const PartVertices& vertices)
{
    const PartCover cover(canvas, rig, part);
    const std::vector<bool> loose = looseIslands(canvas, rig, part, cover);
    Hanging hanging;
    hanging.binding.hasPhases = static_cast<bool>(part.phases);
    std::vector<Index> pieces;
    if (part.pieces != Pieces::Together) {
        PartPieces found = findPieces(canvas, rig, part, cover);
        pieces = pieceOfPoints(canvas, found);
        hanging.binding.pieces = std::move(found.pieces);
    }
    for (Index vertex = 0; vertex < vertices.points.size(); ++vertex) {
        const Index point = vertices.points[vertex];
        const bool isWhole =
            cover.onFaces.empty() ? loose[canvas.islands().groupOf[point]] : vertices.parts[vertex] == part.id;
        if (!isWhole && (!cover.onFaces.empty() || cover.weights[point] == 0))
            continue;
        hanging.binding.followers.push_back({vertex, cover.weights[point],
                                             part.phases ? (*part.phases)[point] : std::uint16_t{0},
                                             pieces.empty() ? 0 : pieces[point]});
        hanging.carried.push_back(isWhole ? 1 : shareOf(cover.weights[point]));
    }
    return hanging;
}

/// Adds the followers of a part's children to its own.
class Adoption {
public:
    Adoption(const Canvas& canvas, const PartVertices& vertices, Hanging& parent)
        : m_canvas(canvas), m_parent(parent), m_own(parent.binding.followers), m_slots(vertices.points.size(), absent)
    {
        for (Index slot = 0; slot < m_own.size(); ++slot)
            m_slots[m_own[slot].vertex] = slot;
        for (const Follower& follower : m_own)
            m_places.push_back(m_canvas.points()[vertices.points[follower.vertex]]);
    }

    void adopt(const Part& part, const Hanging& child)
    {
        const std::vector<Follower>& followers = child.binding.followers;
        const std::vector<Piece>& pieces = child.binding.pieces;
        std::vector<std::optional<Follower>> anchors(std::max<std::size_t>(pieces.size(), 1));
        for (const Follower& follower : followers) {
            if (m_slots[follower.vertex] >= m_own.size() && !anchors[follower.piece])
                anchors[follower.piece] = anchorAt(pieces.empty() ? part.pivot : pieces[follower.piece].pivot);
        }
        for (std::size_t index = 0; index < followers.size(); ++index) {
            if (const std::optional<Follower>& anchor = anchors[followers[index].piece])
                add(followers[index].vertex, *anchor, child.carried[index]);
        }
    }

private:
    Follower anchorAt(const Vec3& pivot)
    {
        if (m_own.empty())
            return {};
        if (!m_tree)
            m_tree = std::make_unique<PointTree>(m_places);
        return m_own[m_tree->nearest(pivot)];
    }

    void add(Index vertex, const Follower& anchor, float carried)
    {
        Index& slot = m_slots[vertex];
        if (slot == absent) {
            slot = static_cast<Index>(m_parent.carried.size());
            m_parent.binding.followers.push_back({vertex, 0, anchor.phase, anchor.piece});
            m_parent.carried.push_back(0);
        }
        std::uint16_t& weight = m_parent.binding.followers[slot].weight;
        weight = std::max(weight, weightOf(shareOf(anchor.weight) * carried));
        m_parent.carried[slot] = std::max(m_parent.carried[slot], carried);
    }

    const Canvas& m_canvas;
    Hanging& m_parent;
    std::vector<Follower> m_own;
    std::vector<Vec3> m_places;
    std::unique_ptr<PointTree> m_tree;
    /// For each vertex, its place among the parent's followers.
    std::vector<Index> m_slots;
};

} // namespace

std::vector<PartBinding> bindParts(const Canvas& canvas, const Rig& rig, const PartVertices& vertices)
{
    std::vector<Hanging> hangings(rig.parts.size());
    parallelFor(hangings.size(),
                [&](std::size_t index) { hangings[index] = ownFollowers(canvas, rig, rig.parts[index], vertices); });
    for (const std::size_t parent : rig.childrenFirst()) {
        if (std::ranges::count(rig.parts, rig.parts[parent].id, &Part::parent) == 0)
            continue;
        Adoption adoption(canvas, vertices, hangings[parent]);
        for (std::size_t child = 0; child < hangings.size(); ++child) {
            if (rig.parts[child].parent == rig.parts[parent].id)
                adoption.adopt(rig.parts[child], hangings[child]);
        }
    }
    std::vector<PartBinding> bindings;
    bindings.reserve(hangings.size());
    for (Hanging& hanging : hangings)
        bindings.push_back(std::move(hanging.binding));
    return bindings;
}

} // namespace boneless
