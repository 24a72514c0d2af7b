#include "core/parts/snapping.h"

#include "core/paint/polygons.h"

namespace boneless {
namespace {

Vec3 normalOfFace(const Canvas& canvas, Index face)
{
    return normalizedOr(areaNormal(cornersOf(canvas.points(), canvas.faces()[face])), Vec3(0));
}

/// In a file of triangles, such an edge may only cut a flat polygon, and the artist never saw it.
bool liesFlat(const Canvas& canvas, const Edge& edge)
{
    std::vector<Vec3> normals;
    for (const Index face : canvas.facesAt(edge[0])) {
        if (std::ranges::count(canvas.faces()[face], edge[1]) > 0)
            normals.push_back(normalOfFace(canvas, face));
    }
    return normals.size() == 2 && glm::dot(normals[0], normals[1]) > 0.9998F;
}

Hinge onNearestEdge(const Canvas& canvas, const Spot& spot, const Vec3& place, const Vec3& oldAxis)
{
    const std::vector<Edge> outline = outlineOfPolygon(canvas, spot.face);
    if (outline.empty())
        return {place, oldAxis};
    const bool isLoneTriangle = outline.size() == 3;
    const Edge nearest = std::ranges::min(outline, {}, [&](const Edge& edge) {
        const Vec3 start = canvas.points()[edge[0]];
        const Vec3 way = canvas.points()[edge[1]] - start;
        const float share = std::clamp(glm::dot(place - start, way) / std::max(glm::dot(way, way), 1e-30F), 0.0F, 1.0F);
        return std::pair(isLoneTriangle && liesFlat(canvas, edge), glm::distance(place, start + way * share));
    });
    const Vec3 from = canvas.points()[nearest[0]];
    const Vec3 to = canvas.points()[nearest[1]];
    const Vec3 axis = normalizedOr(to - from, oldAxis);
    return {(from + to) / 2.0F, glm::dot(axis, oldAxis + Vec3(3e-3F, 2e-3F, 1e-3F)) < 0 ? -axis : axis};
}

} // namespace

Hinge snapped(const Canvas& canvas, const Spot& spot, Snap snap, Hinge hinge)
{
    const Triangle& face = canvas.faces()[spot.face];
    const Mat3 corners = cornersOf(canvas.points(), face);
    const Vec3 place = corners * spot.weights;
    if (snap == Snap::Hinge)
        return onNearestEdge(canvas, spot, place, hinge.axis);
    hinge.pivot = place;
    if (snap == Snap::Vertex)
        hinge.pivot =
            corners[std::ranges::min({0, 1, 2}, {}, [&](int corner) { return glm::distance(corners[corner], place); })];
    if (snap == Snap::Inside) {
        const Ray inward{place, -normalOfFace(canvas, spot.face)};
        const std::optional<Spot> exit = canvas.tree().cast(inward, TriangleTree::unlimited, [&](Index other) {
            return canvas.islands().groupOf[canvas.faces()[other][0]] == canvas.islands().groupOf[face[0]] &&
                   glm::dot(normalOfFace(canvas, other), inward.direction) > 0;
        });
        hinge.pivot += inward.direction * (exit ? exit->distance / 2 : 0);
    }
    return hinge;
}

} // namespace boneless
