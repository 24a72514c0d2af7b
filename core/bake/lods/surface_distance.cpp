#include "core/bake/lods/surface_distance.h"

#include <numeric>

namespace boneless {
namespace {

Mat3 largestCorners(std::span<const Places> poses, const Triangle& face)
{
    const auto sizeIn = [&](const Places& pose) { return longestEdge(cornersOf(pose, face)); };
    return cornersOf(*std::ranges::max_element(poses, {}, sizeIn), face);
}

int stepsOver(float length, double spacing)
{
    return std::max(1, static_cast<int>(std::lround(length / std::max(spacing, 1e-12))));
}

/// In rows along the longest edge, so that a sliver gets few.
void addRows(const Mat3& corners, Index face, double spacing, std::vector<Spot>& spots)
{
    const auto baseOf = [&](int apex) { return glm::distance(corners[(apex + 1) % 3], corners[(apex + 2) % 3]); };
    const int apex = std::ranges::max({0, 1, 2}, {}, baseOf);
    const float base = baseOf(apex);
    const int rows = stepsOver(glm::length(areaNormal(corners)) / std::max(base, 1e-12F), spacing);
    for (int row = 0; row < rows; ++row) {
        const float up = (static_cast<float>(row) + 1.0F / 3) / static_cast<float>(rows);
        const int columns = stepsOver(base * (1 - up), spacing);
        for (int column = 0; column < columns; ++column) {
            Vec3 weights;
            weights[apex] = up;
            weights[(apex + 1) % 3] = (1 - up) * (static_cast<float>(column) + 0.5F) / static_cast<float>(columns);
            weights[(apex + 2) % 3] = 1 - up - weights[(apex + 1) % 3];
            spots.push_back({face, weights});
        }
    }
}

/// Walks over the spot's face to where the gap is widest, which is seldom just at a spot.
float climb(Spot spot, Index guess, const PosedFaces& from, const PosedFaces& to)
{
    const Mat3 corners = from.corners(spot.face);
    for (int halvings = 2; halvings < 9; ++halvings) {
        for (int way = 0; way < 6; ++way) {
            const int giver = way % 3;
            const float step = std::min(std::ldexp(1.0F, -halvings), spot.weights[giver]);
            Vec3 weights = spot.weights;
            weights[giver] -= step;
            weights[(giver + 1 + way / 3) % 3] += step;
            if (const float gap = to.distanceFrom(corners * weights, guess, spot.distance); gap > spot.distance)
                spot = {spot.face, weights, gap};
        }
    }
    return spot.distance;
}

} // namespace

std::vector<Spot> spotsInside(std::span<const Places> poses, std::span<const Triangle> faces, std::size_t count)
{
    double area = 0;
    double length = 0;
    for (const Triangle& face : faces) {
        const Mat3 corners = largestCorners(poses, face);
        area += glm::length(areaNormal(corners)) / 2;
        length += longestEdge(corners);
    }
    const auto wanted = static_cast<double>(count);
    const double spacing = std::max(std::sqrt(area / wanted), length / 2 / wanted);
    std::vector<Spot> spots;
    for (Index face = 0; face < faces.size(); ++face)
        addRows(largestCorners(poses, faces[face]), face, spacing, spots);
    return spots;
}

std::vector<Spot> spotsOnEdges(std::span<const Places> poses, std::span<const Triangle> faces, std::size_t count)
{
    struct Side {
        std::pair<Index, Index> ends;
        Index face;
        int corner;
        float length;
    };
    const Mat3 cornerWeights(1);
    std::vector<Spot> spots;
    std::vector<Side> edges;
    std::vector<bool> isSeen(poses.front().size());
    for (Index face = 0; face < faces.size(); ++face) {
        const Mat3 corners = largestCorners(poses, faces[face]);
        for (int corner = 0; corner < 3; ++corner) {
            const int next = (corner + 1) % 3;
            if (!isSeen[faces[face][corner]])
                spots.push_back({face, cornerWeights[corner]});
            isSeen[faces[face][corner]] = true;
            edges.push_back({std::minmax(faces[face][corner], faces[face][next]), face, corner,
                             glm::distance(corners[corner], corners[next])});
        }
    }
    std::ranges::sort(edges, {}, [](const Side& edge) { return std::pair(edge.ends, edge.face); });
    edges.erase(std::ranges::unique(edges, {}, &Side::ends).begin(), edges.end());
    const double length = std::accumulate(edges.begin(), edges.end(), 0.0,
                                          [](double sum, const Side& edge) { return sum + edge.length; });
    for (const Side& edge : edges) {
        const int steps = stepsOver(edge.length, length / static_cast<double>(count + edges.size()));
        for (int step = 1; step < steps; ++step)
            spots.push_back({edge.face, glm::mix(cornerWeights[edge.corner], cornerWeights[(edge.corner + 1) % 3],
                                                 static_cast<float>(step) / static_cast<float>(steps))});
    }
    return spots;
}

GapFinder::GapFinder(std::span<const Places> poses, std::span<const Triangle> faces)
{
    constexpr std::size_t mostSpots = 150'000;
    const std::size_t count = std::min(faces.size() + 600, mostSpots);
    std::vector<Spot> spots = spotsOnEdges(poses, faces, count);
    std::ranges::copy(spotsInside(poses, faces, count), std::back_inserter(spots));
    // Neighbours then follow each other, so that each is a good guess for the next.
    std::ranges::sort(spots, {},
                      [](const Spot& spot) { return std::tuple(spot.face, spot.weights.x, spot.weights.y); });
    for (std::size_t spot = 0; spot < spots.size(); spot += 1 + spots.size() / mostSpots)
        m_spots.push_back(spots[spot]);
}

float GapFinder::widen(float known, const PosedFaces& from, const PosedFaces& to)
{
    constexpr float promising = 0.85F;
    constexpr std::size_t mostClimbs = 12;
    const bool isFirst = m_guesses.empty();
    m_guesses.resize(m_spots.size());
    std::vector<Index> wide;
    for (Index index = 0; index < m_spots.size(); ++index) {
        Spot& spot = m_spots[index];
        if (isFirst && index > 0)
            m_guesses[index] = m_guesses[index - 1];
        const Mat3 corners = from.corners(spot.face);
        if (isShrunk(corners))
            continue;
        spot.distance = to.distanceFrom(corners * spot.weights, m_guesses[index], promising * known);
        if (spot.distance > promising * known)
            wide.push_back(index);
        known = std::max(known, spot.distance);
    }
    std::ranges::sort(wide, {}, [&](Index index) { return std::pair(-m_spots[index].distance, index); });
    for (const Index index : std::span(wide).first(std::min(wide.size(), mostClimbs)))
        known = std::max(known, climb(m_spots[index], m_guesses[index], from, to));
    return known;
}

} // namespace boneless
