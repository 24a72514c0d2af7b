#include "core/bake/modes/streams/frame_gap.h"

#include "core/base/parallel.h"
#include "core/mesh/grouping.h"
#include "core/mesh/triangle_tree.h"

namespace boneless {
namespace {

/// The vertices, and then the middle of each face. A simplified surface strays most between its vertices.
std::vector<Spot> nearestSpots(const StreamFrame& from, const StreamFrame& onto)
{
    const TriangleTree tree(onto.positions, onto.faces);
    std::vector<Spot> spots(from.positions.size() + (from.faces.size() > onto.faces.size() ? 0 : from.faces.size()));
    parallelFor(spots.size(), [&](std::size_t index) {
        const std::size_t vertices = from.positions.size();
        const Vec3 place = index < vertices ? from.positions[index]
                                            : cornersOf(from.positions, from.faces[index - vertices]) * Vec3(1.0F / 3);
        spots[index] = tree.nearest(place).value_or(Spot());
    });
    return spots;
}

bool differsInColor(const Vec3& color, const Vec3& other)
{
    constexpr float unnoticed = 0.06F;
    const Vec3 gap = glm::abs(glm::sqrt(glm::max(color, 0.0F)) - glm::sqrt(other));
    return std::max({gap.x, gap.y, gap.z}) > unnoticed;
}

} // namespace

FrameGap surfaceGap(const StreamFrame& truth, const StreamFrame& decoded, float budget, std::vector<bool>* strays)
{
    FrameGap gap{0, 0, truth.positions.size()};
    if (truth.faces.empty() || decoded.faces.empty()) {
        gap.distance = std::max(Bounds::of(truth.positions).diagonal(), Bounds::of(decoded.positions).diagonal());
        return gap;
    }
    const auto mark = [&](std::span<const Index> vertices) {
        for (std::size_t index = 0; strays != nullptr && index < vertices.size(); ++index)
            (*strays)[vertices[index]] = true;
    };
    // On a hard edge, the nearest face may be either one.
    const Grouping welds = groupByPosition(truth.positions);
    std::vector<int> sharers(welds.count());
    for (const Index weld : welds.groupOf)
        ++sharers[weld];
    float leastCosine = 1;
    for (Index index = 0; const Spot& spot : nearestSpots(truth, decoded)) {
        gap.distance = std::max(gap.distance, spot.distance);
        const Triangle& face = decoded.faces[spot.face];
        if (index < gap.vertices) {
            gap.sumOfSquares += spot.distance * spot.distance;
            const Vec3 normal = normalizedOr(cornersOf(decoded.normals, face) * spot.weights, truth.normals[index]);
            leastCosine =
                std::min(leastCosine, sharers[welds.groupOf[index]] > 1 ? 1 : glm::dot(normal, truth.normals[index]));
            if (spot.distance > budget ||
                differsInColor(truth.colorOf(index), cornersOf(decoded.colors, face) * spot.weights))
                mark({&index, 1});
        } else if (spot.distance > budget) {
            mark(truth.faces[index - gap.vertices]);
        }
        ++index;
    }
    for (const Spot& spot : nearestSpots(decoded, truth)) {
        gap.distance = std::max(gap.distance, spot.distance);
        if (spot.distance > budget)
            mark(truth.faces[spot.face]);
    }
    gap.normalDegrees = glm::degrees(std::acos(std::clamp(leastCosine, -1.0F, 1.0F)));
    return gap;
}

FrameGap particleGap(const StreamFrame& truth, const StreamFrame& decoded)
{
    const StreamFrame expected = quadsOf(truth);
    const StreamFrame drawn = quadsOf(decoded);
    if (expected.positions.size() != drawn.positions.size())
        return surfaceGap(expected, drawn);
    FrameGap gap{0, 0, expected.positions.size()};
    for (std::size_t corner = 0; corner < gap.vertices; ++corner) {
        const float distance = glm::distance(expected.positions[corner], drawn.positions[corner]);
        gap.distance = std::max(gap.distance, distance);
        gap.sumOfSquares += distance * distance;
    }
    return gap;
}

} // namespace boneless
