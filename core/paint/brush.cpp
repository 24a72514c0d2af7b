#include "core/paint/brush.h"

#include "core/base/parallel.h"

namespace boneless {

Footprint::Footprint(const Canvas& canvas, Wanted wanted)
    : m_canvas(canvas),
      m_wantsFaces(wanted == Wanted::PointsAndFaces),
      m_pointVisits(canvas.points().size()),
      m_faceVisits(canvas.faces().size())
{
}

void Footprint::begin()
{
    ++m_dab;
    m_touches.clear();
    m_faces.clear();
}

void Footprint::spread(const Spot& centre, float radius)
{
    begin();
    const std::vector<Vec3>& points = m_canvas.points();
    const std::span<const Triangle> faces = m_canvas.faces();
    const Vec3 middle = cornersOf(points, faces[centre.face]) * centre.weights;
    const auto squareTo = [&](const Vec3& place) { return glm::dot(place - middle, place - middle); };
    std::vector<Index> frontier;
    const auto enter = [&](Index face, bool isKnownInside) {
        // A large face may cross the dab with all its corners outside.
        if (!isKnownInside && squareTo(nearestPlace(cornersOf(points, faces[face]), middle)) > radius * radius)
            return;
        if (m_wantsFaces && (face == centre.face || squareTo(m_canvas.surface()->centreOf(face)) <= radius * radius))
            m_faces.push_back(face);
        for (const Index point : faces[face]) {
            if (std::exchange(m_pointVisits[point], m_dab) != m_dab)
                frontier.push_back(point);
        }
    };
    m_faceVisits[centre.face] = m_dab;
    enter(centre.face, true);
    for (std::size_t next = 0; next < frontier.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        const Index point = frontier[next];
        const float distance = std::sqrt(squareTo(points[point])) / radius;
        if (distance <= 1)
            m_touches.push_back({point, distance});
        for (const Index face : m_canvas.facesAt(point)) {
            if (std::exchange(m_faceVisits[face], m_dab) != m_dab)
                enter(face, distance <= 1);
        }
    }
}

void Footprint::pierce(std::span<const Vec3> posed, const Ray& ray, float radius)
{
    begin();
    const auto squareTo = [ray](const Vec3& place) {
        const Vec3 across = glm::cross(place - ray.origin, ray.direction);
        return glm::dot(across, across);
    };
    constexpr std::size_t runs = 16;
    std::array<std::vector<Touch>, runs> found;
    parallelFor(runs, [&](std::size_t run) {
        const std::size_t end = posed.size() * (run + 1) / runs;
        for (std::size_t point = posed.size() * run / runs; point < end; ++point) {
            if (const float square = squareTo(posed[point]); square <= radius * radius)
                found[run].push_back({static_cast<Index>(point), std::sqrt(square) / radius});
        }
    });
    for (const std::vector<Touch>& touches : found)
        m_touches.insert(m_touches.end(), touches.begin(), touches.end());
    if (m_wantsFaces) {
        for (const Touch& touch : m_touches) {
            for (const Index face : m_canvas.facesAt(touch.point)) {
                if (std::exchange(m_faceVisits[face], m_dab) != m_dab &&
                    squareTo(cornersOf(posed, m_canvas.faces()[face]) * Vec3(1.0F / 3)) <= radius * radius)
                    m_faces.push_back(face);
            }
        }
    }
}

Stroke::Stroke(const Canvas& canvas, std::vector<std::uint16_t> start, Brush brush)
    : m_canvas(canvas),
      m_brush(std::move(brush)),
      m_start(std::move(start)),
      m_values(m_start),
      m_coverage(m_start.size())
{
}

float Stroke::strengthAt(float distance) const
{
    const float inward = m_brush.falloff > 0 ? std::clamp((1 - distance) / m_brush.falloff, 0.0F, 1.0F) : 1;
    const std::vector<float>& profile = m_brush.profile;
    if (profile.size() < 2)
        return m_brush.strength * glm::smoothstep(0.0F, 1.0F, inward);
    const float place = inward * static_cast<float>(profile.size() - 1);
    const std::size_t step = std::min(static_cast<std::size_t>(place), profile.size() - 2);
    return m_brush.strength * glm::mix(profile[step], profile[step + 1], place - static_cast<float>(step));
}

void Stroke::dab(std::span<const Footprint::Touch> touches, float pressure)
{
    if (m_brush.mode == BrushMode::Smooth) {
        smooth(touches, pressure);
        return;
    }
    for (const auto& [point, distance] : touches) {
        m_coverage[point] = std::max(m_coverage[point], weightOf(strengthAt(distance) * pressure));
        const float laid = shareOf(m_coverage[point]);
        const float before = shareOf(m_start[point]);
        if (m_brush.mode == BrushMode::Set)
            m_values[point] = weightOf(glm::mix(before, m_brush.value, laid));
        else
            m_values[point] = weightOf(m_brush.mode == BrushMode::Add ? before + laid : before - laid);
    }
}

void Stroke::smooth(std::span<const Footprint::Touch> touches, float pressure)
{
    std::vector<std::uint16_t> smoothed;
    smoothed.reserve(touches.size());
    for (const auto& [point, distance] : touches) {
        int sum = m_values[point];
        int count = 1;
        m_canvas.forEachNeighbour(point, [&](Index neighbour) {
            sum += m_values[neighbour];
            ++count;
        });
        const float mean = static_cast<float>(sum) / static_cast<float>(count * fullWeight);
        smoothed.push_back(weightOf(glm::mix(shareOf(m_values[point]), mean, strengthAt(distance) * pressure)));
    }
    for (std::size_t index = 0; index < touches.size(); ++index)
        m_values[touches[index].point] = smoothed[index];
}

} // namespace boneless
