#include "core/bake/lods/editable_surface.h"

#include "core/bake/lods/posed_faces.h"

namespace boneless {
namespace {

bool lookAlikeAt(Index point, const Face& first, const Face& second)
{
    return first.material == second.material &&
           first.wedges[first.cornerAt(point)] == second.wedges[second.cornerAt(point)];
}

Index pointAfter(Index point, const Face& face, std::size_t steps = 1)
{
    return face.points[(face.cornerAt(point) + steps) % 3];
}

float widthIn(const Places& pose, const Triangle& points)
{
    const Mat3 corners = cornersOf(pose, points);
    return glm::length(areaNormal(corners)) / std::max(longestEdge(corners), 1e-12F);
}

} // namespace

EditableSurface::EditableSurface(const Cluster& cluster)
    : m_cluster(cluster),
      m_faces(cluster.faces),
      m_isLive(m_faces.size(), true),
      m_faceCount(m_faces.size()),
      m_facesAt(cluster.vertices.size())
{
    for (Index face = 0; face < m_faces.size(); ++face) {
        for (const Index point : m_faces[face].points)
            m_facesAt[point].push_back(face);
    }
}

std::vector<Index> EditableSurface::liveFaces() const
{
    std::vector<Index> live;
    for (Index face = 0; face < m_faces.size(); ++face) {
        if (m_isLive[face])
            live.push_back(face);
    }
    return live;
}

std::vector<Index> EditableSurface::livePoints() const
{
    std::vector<Index> live;
    for (Index point = 0; point < m_facesAt.size(); ++point) {
        if (!m_facesAt[point].empty())
            live.push_back(point);
    }
    return live;
}

std::vector<Index> EditableSurface::neighboursOf(Index point) const
{
    std::vector<Index> neighbours;
    neighbours.reserve(2 * m_facesAt[point].size());
    for (const Index face : m_facesAt[point])
        neighbours.insert(neighbours.end(), {pointAfter(point, m_faces[face]), pointAfter(point, m_faces[face], 2)});
    std::ranges::sort(neighbours);
    neighbours.erase(std::ranges::unique(neighbours).begin(), neighbours.end());
    return neighbours;
}

void EditableSurface::planMove(Index from, Index to, Edit& edit) const
{
    edit.removed = m_facesAt[from];
    edit.added.clear();
    edit.from = from;
    edit.to = to;
    edit.smear = seamShift(from, to);
    edit.fold = 0;
    for (const Index index : edit.removed) {
        const Face& before = m_faces[index];
        Face after = before;
        const std::size_t corner = before.cornerAt(from);
        after.points[corner] = to;
        if (before.has(to) || exists(after.points))
            continue;
        const std::optional<Index> wedge = wedgeAcross(before, from, to);
        after.wedges[corner] = wedge.value_or(m_cluster.vertices[to]);
        after.isTorn = before.isTorn || !wedge;
        if (after.isTorn)
            edit.smear = std::max(edit.smear, widthOf(after.points));
        edit.fold = std::max(edit.fold, foldBetween(before.points, after.points));
        edit.added.push_back(after);
    }
}

bool EditableSurface::planFlip(Index from, Index to, Edit& edit) const
{
    edit = {{}, {}, from, to};
    std::ranges::copy_if(m_facesAt[from], std::back_inserter(edit.removed),
                         [&](Index face) { return m_faces[face].has(to); });
    if (edit.removed.size() != 2)
        return false;
    Face left = m_faces[edit.removed[0]];
    Face right = m_faces[edit.removed[1]];
    if (pointAfter(from, left) != to)
        std::swap(left, right);
    const Index leftTip = pointAfter(to, left);
    const Index rightTip = pointAfter(from, right);
    if (pointAfter(from, left) != to || pointAfter(to, right) != from || leftTip == rightTip)
        return false;
    for (const Triangle& points : {Triangle{from, rightTip, leftTip}, Triangle{to, leftTip, rightTip}}) {
        if (exists(points))
            return false;
        const std::vector<Index>& vertices = m_cluster.vertices;
        edit.added.push_back(
            {points, {vertices[points[0]], vertices[points[1]], vertices[points[2]]}, left.material, true});
        edit.smear = std::max(edit.smear, widthOf(points));
        edit.fold = std::max(edit.fold, std::min(foldBetween(left.points, points), foldBetween(right.points, points)));
    }
    return true;
}

void EditableSurface::apply(const Edit& edit)
{
    for (const Index face : edit.removed) {
        m_isLive[face] = false;
        for (const Index point : m_faces[face].points)
            std::erase(m_facesAt[point], face);
    }
    for (std::size_t slot = 0; slot < edit.added.size(); ++slot) {
        const Index face = edit.removed[slot];
        m_faces[face] = edit.added[slot];
        m_isLive[face] = true;
        for (const Index point : m_faces[face].points)
            m_facesAt[point].push_back(face);
    }
    m_faceCount -= edit.removed.size() - edit.added.size();
}

bool EditableSurface::exists(const Triangle& points) const
{
    const Index sparsest = std::ranges::min(points, {}, [&](Index point) { return m_facesAt[point].size(); });
    return std::ranges::any_of(m_facesAt[sparsest], [&](Index index) {
        const Face& face = m_faces[index];
        return face.has(points[0]) && pointAfter(points[0], face) == points[1] && face.has(points[2]);
    });
}

std::optional<Index> EditableSurface::wedgeAcross(const Face& face, Index from, Index to) const
{
    for (const Index index : m_facesAt[from]) {
        if (const Face& bridge = m_faces[index]; bridge.has(to) && !bridge.isTorn && lookAlikeAt(from, face, bridge))
            return bridge.wedges[bridge.cornerAt(to)];
    }
    return std::nullopt;
}

float EditableSurface::seamShift(Index from, Index to) const
{
    const Places& places = m_cluster.poses.front();
    float shift = 0;
    for (const Index first : m_facesAt[from]) {
        const Index end = pointAfter(from, m_faces[first]);
        const auto isAcrossSeam = [&](Index second) {
            return m_faces[second].has(end) && !lookAlikeAt(from, m_faces[first], m_faces[second]);
        };
        if (end != to && std::ranges::any_of(m_facesAt[from], isAcrossSeam))
            shift = std::max(shift, squaredDistanceToEdge(places[from] - places[to], places[end] - places[to]));
    }
    return std::sqrt(shift);
}

float EditableSurface::widthOf(const Triangle& points) const
{
    return std::max(widthIn(m_cluster.poses.front(), points), widthIn(m_cluster.poses.back(), points));
}

float EditableSurface::foldBetween(const Triangle& before, const Triangle& after) const
{
    // A joint that bends hard folds the full mesh too, so a face counts only if it turns over in most poses.
    const auto turnsIn = [&](const Places& pose) {
        return glm::dot(areaNormal(cornersOf(pose, before)), areaNormal(cornersOf(pose, after))) < 0;
    };
    const auto poses = std::span(m_cluster.poses).first(std::min<std::size_t>(m_cluster.poses.size(), 3));
    return 2 * static_cast<std::size_t>(std::ranges::count_if(poses, turnsIn)) >= poses.size() ? widthOf(after) : 0;
}

} // namespace boneless
