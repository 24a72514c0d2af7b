#include "core/bake/lods/distance_judge.h"

#include "core/mesh/grouping.h"

namespace boneless {
namespace {

constexpr std::size_t fewFaces = 600;

bool holds(std::span<const Index> values, Index value)
{
    return std::ranges::find(values, value) != values.end();
}

std::uint64_t keyOf(const Triangle& points)
{
    return Fingerprint().add(points[0]).add(points[1]).add(points[2]).value();
}

} // namespace

DistanceJudge::DistanceJudge(const EditableSurface& surface)
    : m_surface(surface),
      m_poses(surface.cluster().poses),
      m_firstFaces(pointsOf(surface.faces())),
      m_firstFaceAt(surface.cluster().vertices.size()),
      m_samplesOf(surface.cluster().faces.size()),
      m_bulges(m_samplesOf.size()),
      m_spheres(m_samplesOf.size())
{
    for (const Places& pose : m_poses)
        m_firstSurface.emplace_back(pose, m_firstFaces);
    const std::vector<Index> faces = surface.liveFaces();
    for (Index face = 0; face < faces.size(); ++face) {
        enclose(faces[face], m_firstFaces[face]);
        for (const Index point : m_firstFaces[face])
            m_firstFaceAt[point] = face;
    }
    const std::size_t count = faces.size() / 2 + 200;
    addSamples(spotsOnEdges(m_poses, m_firstFaces, count), faces);
    addSamples(spotsInside(m_poses, m_firstFaces, count), faces);
    m_poses = m_poses.first(std::min<std::size_t>(m_poses.size(), 4));
}

std::span<const Vec3> DistanceJudge::placesOf(Index sample) const
{
    return {&m_places[sample * m_firstSurface.size()], m_poses.size()};
}

void DistanceJudge::useAllPoses()
{
    m_poses = m_surface.cluster().poses;
    m_knownBulges.clear();
    m_knownCloseBulges.clear();
    for (const Index face : m_roundFaces) {
        // An edit that changes nothing measures the face anew, and lets its samples go where they fit better.
        const Face& same = m_surface.face(face);
        accept({{face}, {same}, same.points[0], same.points[0]});
    }
}

void DistanceJudge::addSamples(std::span<const Spot> spots, std::span<const Index> faces)
{
    for (const Spot& spot : spots) {
        const Triangle& points = m_firstFaces[spot.face];
        m_samplesOf[faces[spot.face]].push_back(static_cast<Index>(m_samples.size()));
        Sample& sample = m_samples.emplace_back();
        for (int corner = 0; corner < 3; ++corner)
            sample.point = spot.weights[corner] == 1 ? points[corner] : sample.point;
        for (const Places& pose : m_poses) {
            const Mat3 corners = cornersOf(pose, points);
            m_places.push_back(isShrunk(corners) ? Vec3(refused) : corners * spot.weights);
        }
    }
}

void DistanceJudge::beginRound(bool isLoose)
{
    m_isLoose = isLoose;
    m_roundFaces = m_surface.liveFaces();
    m_focus.clear();
    if ((isLoose || m_roundFaces.size() < fewFaces) && m_poses.size() < m_firstSurface.size())
        useAllPoses();
    m_roundError = error();
    thinSamples();
}

/// Of samples that lie much closer together than the error, the farthest from its face speaks for all.
void DistanceJudge::thinSamples()
{
    const float cell = m_roundError / 4;
    if (cell <= 0)
        return;
    for (const Index face : m_roundFaces) {
        std::vector<Index>& samples = m_samplesOf[face];
        std::ranges::sort(samples, {}, [&](Index sample) { return std::pair(-m_samples[sample].distance, sample); });
        std::vector<Fingerprint> keys(samples.size());
        for (std::size_t slot = 0; slot < samples.size(); ++slot) {
            const Index point = m_samples[samples[slot]].point;
            // Points are where a corner can go, so other samples do not crowd them out.
            keys[slot].add(point != none && m_surface.facesAt(point).empty() ? none - 1 : point);
            const std::span<const Vec3> places = placesOf(samples[slot]);
            keys[slot].add(
                glm::floor(std::ranges::min(places, {}, [](const Vec3& place) { return std::isinf(place.x); }) / cell));
        }
        samples = gathered(samples, groupEqual(keys).firstMembers);
    }
}

float DistanceJudge::guess(Index /*point*/, float last) const
{
    return m_surface.faceCount() < fewFaces / 4 || last == refused ? 0 : 0.7F * last;
}

std::span<const Index> DistanceJudge::facesAcrossGaps(Index point)
{
    constexpr std::size_t most = 8;
    if (std::exchange(m_gapsPoint, point) == point)
        return m_acrossGaps;
    const std::vector<Index> neighbours = m_surface.neighboursOf(point);
    std::vector<std::pair<float, Index>> nearest(most, {refused, none});
    for (const Index face : m_roundFaces) {
        const float reach = nearest.back().first + m_spheres[face].w;
        if (squaredLength(Vec3(m_spheres[face]) - m_poses.front()[point]) >= reach * reach || !m_surface.isLive(face))
            continue;
        const Triangle& points = m_surface.face(face).points;
        if (std::ranges::any_of(points, [&](Index corner) { return holds(neighbours, corner); }))
            continue;
        float squared = 0;
        for (const Places& pose : m_poses)
            squared = std::max(squared, squaredDistanceToFace(pose[point], pose, points));
        const std::pair entry(std::sqrt(squared), face);
        nearest.insert(std::ranges::upper_bound(nearest, entry), entry);
        nearest.pop_back();
    }
    m_acrossGaps.clear();
    for (const auto& [distance, face] : nearest) {
        if (face != none)
            m_acrossGaps.push_back(face);
    }
    return m_acrossGaps;
}

std::vector<Index> DistanceJudge::pointsAcrossGaps(Index point)
{
    const Places& places = m_poses.front();
    std::vector<Index> points;
    for (const Index face : facesAcrossGaps(point)) {
        const Index nearest = std::ranges::min(m_surface.face(face).points, {}, [&](Index corner) {
            return squaredLength(places[corner] - places[point]);
        });
        if (points.size() < 2 && !holds(points, nearest))
            points.push_back(nearest);
    }
    return points;
}

std::vector<Index> DistanceJudge::pointsCoveredAt(Index point) const
{
    std::vector<Index> points;
    for (const Index face : m_surface.facesAt(point)) {
        for (const Index sample : m_samplesOf[face]) {
            if (const Index covered = m_samples[sample].point; covered != none && m_surface.facesAt(covered).empty())
                points.push_back(covered);
        }
    }
    return points;
}

DistanceJudge::Home DistanceJudge::homeOf(const Triangle& points, Index face) const
{
    Home home{points, face, {}};
    for (const Index point : points)
        home.bounds.add(m_poses.front()[point]);
    return home;
}

void DistanceJudge::focusOn(const Edit& edit)
{
    constexpr std::size_t mostAtPoint = 24;
    if (m_focus == edit.removed)
        return;
    m_focus = edit.removed;
    m_focusSamples.clear();
    std::vector<Index> around;
    for (const Index face : edit.removed) {
        std::ranges::copy(m_samplesOf[face], std::back_inserter(m_focusSamples));
        for (const Index point : m_surface.face(face).points) {
            const std::span<const Index> faces = m_surface.facesAt(point);
            std::ranges::copy(faces.last(std::min(faces.size(), mostAtPoint)), std::back_inserter(around));
        }
    }
    std::ranges::sort(around);
    around.erase(std::ranges::unique(around).begin(), around.end());
    m_around.clear();
    for (const Index face : around) {
        if (!holds(edit.removed, face))
            m_around.push_back(homeOf(m_surface.face(face).points, face));
    }
}

bool DistanceJudge::findHomes(const Edit& edit)
{
    focusOn(edit);
    m_homes.clear();
    for (std::size_t slot = 0; slot < edit.added.size(); ++slot)
        m_homes.push_back(homeOf(edit.added[slot].points, edit.removed[slot]));
    std::ranges::copy(m_around, std::back_inserter(m_homes));
    const bool islandStays = !m_homes.empty();
    if (m_isLoose || !islandStays) {
        for (const Index face : facesAcrossGaps(edit.from))
            m_homes.push_back(homeOf(m_surface.face(face).points, face));
    }
    return islandStays;
}

float DistanceJudge::squaredDistance(Index sample, const Triangle& face, float bound) const
{
    float worst = 0;
    for (std::size_t pose = 0; pose < m_poses.size() && worst < bound; ++pose) {
        if (const Vec3& place = placesOf(sample)[pose]; place.x != refused)
            worst = std::max(worst, squaredDistanceToFace(place, m_poses[pose], face));
    }
    return worst;
}

float DistanceJudge::squaredDistanceHome(Index sample, float enough, float bound)
{
    const Vec3& place = placesOf(sample).front();
    auto best = m_homes.begin();
    for (auto home = m_homes.begin(); home != m_homes.end() && bound > enough; ++home) {
        if (place.x != refused && squaredDistanceToBounds(place, home->bounds) >= bound)
            continue;
        if (const float squared = squaredDistance(sample, home->points, bound); squared < bound) {
            bound = squared;
            best = home;
        }
    }
    std::rotate(m_homes.begin(), best, best + 1);
    return bound;
}

float DistanceJudge::price(const Edit& edit, float bound)
{
    float worst = 0;
    // A decal lies as close to the surface beneath as can be, and yet is missed by its size.
    if (!findHomes(edit) && !m_isLoose)
        worst = longestEdge(cornersOf(m_poses.front(), m_surface.face(edit.removed.front()).points));
    if (m_homes.empty())
        return refused;

    float squared = worst * worst;
    for (auto sample = m_focusSamples.begin(); sample != m_focusSamples.end(); ++sample) {
        const float own = squaredDistanceHome(*sample, squared, bound * bound);
        if (own <= squared && own < bound * bound)
            continue;
        // What spoils one edit is likely to spoil the next.
        std::rotate(m_focusSamples.begin(), sample, sample + 1);
        squared = own;
        if (squared >= bound * bound)
            return refused;
    }
    worst = std::sqrt(squared);
    for (auto face = edit.added.begin(); face != edit.added.end() && worst < bound; ++face)
        worst = std::max(worst, bulgeOf(face->points, bound));
    for (auto face = edit.added.begin(); face != edit.added.end() && worst < bound && m_isLoose; ++face)
        worst = std::max(worst, closeBulgeOf(face->points));
    return worst;
}

void DistanceJudge::accept(const Edit& edit)
{
    findHomes(edit);
    for (const Index face : edit.removed)
        m_samplesOf[face].clear();
    for (const Index sample : m_focusSamples) {
        m_samples[sample].distance = std::sqrt(squaredDistanceHome(sample, 0, refused));
        m_samplesOf[m_homes.front().face].push_back(sample);
    }
    for (std::size_t slot = 0; slot < edit.added.size(); ++slot) {
        m_bulges[edit.removed[slot]] =
            std::max(bulgeOf(edit.added[slot].points, refused), closeBulgeOf(edit.added[slot].points));
        enclose(edit.removed[slot], edit.added[slot].points);
    }
    m_focus.clear();
    m_gapsPoint = none;
}

float DistanceJudge::errorOf(std::span<const Index> faces) const
{
    float worst = 0;
    for (const Index face : faces) {
        worst = std::max(worst, m_bulges[face]);
        for (const Index sample : m_samplesOf[face])
            worst = std::max(worst, m_samples[sample].distance);
    }
    return worst;
}

float DistanceJudge::error() const
{
    return errorOf(m_surface.liveFaces());
}

float DistanceJudge::bulgeOf(const Triangle& face, float bound)
{
    float worst = bulgeAt(face);
    for (std::size_t way = 0; way < 6 && worst < bound; ++way)
        worst = std::max(worst, bulgeAt({face[way % 3], face[way % 3], face[(way + 1 + way / 3) % 3]}));
    return worst;
}

float DistanceJudge::closeBulgeOf(Triangle face)
{
    constexpr int fewestSteps = 4;
    constexpr float mostSteps = 8;
    const float length = longestEdge(cornersOf(m_poses.front(), face));
    const auto steps = static_cast<int>(std::min(length / std::max(m_roundError, 1e-9F), mostSteps));
    if (steps < fewestSteps || m_roundError == 0)
        return 0;
    std::ranges::sort(face);
    const auto [entry, isNew] = m_knownCloseBulges.try_emplace(keyOf(face), 0.0F);
    for (int first = 0; isNew && first < steps; ++first) {
        Index guess = m_firstFaceAt[face[2]];
        for (int second = first == 0 ? 1 : 0; first + second <= steps && second < steps; ++second) {
            const Vec3 weights = Vec3(first, second, steps - first - second) / static_cast<float>(steps);
            for (std::size_t pose = 0; pose < m_poses.size(); ++pose) {
                const Vec3 place = cornersOf(m_poses[pose], face) * weights;
                // A gap far below the error need not be known, and counts as none.
                const float enough = std::max(1.05F * entry->second, 0.8F * m_roundError);
                if (const float gap = m_firstSurface[pose].distanceFrom(place, guess, enough); gap > enough)
                    entry->second = gap;
            }
        }
    }
    return entry->second;
}

float DistanceJudge::bulgeAt(Triangle points)
{
    std::ranges::sort(points);
    const auto [entry, isNew] = m_knownBulges.try_emplace(keyOf(points), 0.0F);
    Index guess = m_firstFaceAt[points[1]];
    for (std::size_t pose = 0; isNew && pose < m_poses.size(); ++pose) {
        const Vec3 place = cornersOf(m_poses[pose], points) * Vec3(1.0F / 3);
        const float enough = std::max(1.05F * entry->second, 0.5F * m_roundError);
        entry->second = std::max(entry->second, m_firstSurface[pose].distanceFrom(place, guess, enough));
    }
    return entry->second;
}

void DistanceJudge::enclose(Index face, const Triangle& points)
{
    const Mat3 corners = cornersOf(m_poses.front(), points);
    m_spheres[face] = Vec4(corners * Vec3(1.0F / 3), longestEdge(corners) * 2 / 3);
}

} // namespace boneless
