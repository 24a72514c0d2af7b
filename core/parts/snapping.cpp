#include "core/parts/snapping.h"

namespace boneless {
namespace {

Vec3 normalOfFace(const Canvas& canvas, Index face)
{
    return normalizedOr(areaNormal(cornersOf(canvas.points(), canvas.faces()[face])), Vec3(0));
}

/// Such an edge only cuts a flat polygon into triangles, and the artist never sees it.
bool liesFlat(const Canvas& canvas, Index face, Index from, Index to)
{
    return std::ranges::any_of(canvas.facesAt(from), [&](Index other) {
        return other != face && std::ranges::count(canvas.faces()[other], to) > 0 &&
               glm::dot(normalOfFace(canvas, other), normalOfFace(canvas, face)) > 0.9998F;
    });
}

Hinge onNearestEdge(const Canvas& canvas, const Spot& spot, const Vec3& place, const Vec3& oldAxis)
{
    const Triangle& face = canvas.faces()[spot.face];
    const auto endsOf = [&](int edge) {
        return std::pair(canvas.points()[face[edge]], canvas.points()[face[(edge + 1) % 3]]);
    };
    const auto [from, to] = endsOf(std::ranges::min({0, 1, 2}, {}, [&](int edge) {
        const auto [a, b] = endsOf(edge);
        return std::pair(liesFlat(canvas, spot.face, face[edge], face[(edge + 1) % 3]),
                         glm::length(glm::cross(place - a, normalizedOr(b - a, Vec3(0)))));
    }));
    const Vec3 axis = normalizedOr(to - from, oldAxis);
    return {(from + to) / 2.0F, glm::dot(axis, oldAxis + Vec3(3e-3F, 2e-3F, 1e-3F)) < 0 ? -axis : axis};
}

} // namespace

Hinge snapped(const Canvas& canvas, const Spot& spot, Snap snap, Hinge hinge)
{
    const Triangle& face = canvas.faces()[spot.face];
    const Mat3 corners = cornersOf(canvas.points(), face);
    const Vec3 place = corners * spot.weights;
    if (snap == Snap::Edge)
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
