#include "core/fit/rigid_fit.h"

#include "core/base/parallel.h"

namespace boneless {
namespace {

double traceOf(const DMat3& matrix)
{
    return matrix[0][0] + matrix[1][1] + matrix[2][2];
}

DVec3 subtractCentre(std::span<const Vec3> points, std::vector<DVec3>& offsets)
{
    offsets.assign(points.begin(), points.end());
    DVec3 centre(0);
    for (const DVec3& point : offsets)
        centre += point;
    centre /= static_cast<double>(points.size());
    for (DVec3& offset : offsets)
        offset -= centre;
    return centre;
}

/// The start pose, except that a piece which starts collapsed is taken from the moment at which it is largest.
Pose restPoseOfPieces(const Model& model, std::span<const Moment> moments,
                      const std::vector<std::vector<Index>>& pieces, Normals normals, const Progress& progress)
{
    const auto extent = [](const Pose& pose, const std::vector<Index>& piece) {
        return Bounds::of(gathered(pose.positions, piece)).diagonal();
    };
    Pose rest = model.poseAt(moments.front(), normals);
    std::vector<const std::vector<Index>*> collapsed;
    for (const std::vector<Index>& piece : pieces) {
        if (extent(rest, piece) < 1e-5F * model.size())
            collapsed.push_back(&piece);
    }
    if (collapsed.empty())
        return rest;
    for (std::size_t frame = 1; frame < moments.size(); ++frame) {
        progress.throwIfCancelled();
        const Pose pose = model.poseAt(moments[frame], normals);
        for (const std::vector<Index>* piece : collapsed) {
            if (extent(pose, *piece) <= extent(rest, *piece))
                continue;
            for (const auto values : {&Pose::positions, &Pose::normals, &Pose::tangents}) {
                if (!(rest.*values).empty()) {
                    for (const Index vertex : *piece)
                        (rest.*values)[vertex] = (pose.*values)[vertex];
                }
            }
        }
    }
    return rest;
}

} // namespace

PieceFitter::PieceFitter(std::span<const Vec3> restPoints)
{
    m_centre = subtractCentre(restPoints, m_offsets);
    for (const DVec3& offset : m_offsets)
        m_spread += glm::outerProduct(offset, offset);
}

double PieceFitter::largestGap(const DMat3& linear, std::span<const DVec3> movedOffsets) const
{
    double largest = 0;
    for (std::size_t point = 0; point < m_offsets.size(); ++point)
        largest = std::max(largest, glm::distance(linear * m_offsets[point], movedOffsets[point]));
    return largest;
}

Affine PieceFitter::fit(std::span<const Vec3> moved, double tolerance, FitFreedom fallback) const
{
    std::vector<DVec3> offsets;
    const DVec3 centre = subtractCentre(moved, offsets);
    const auto placed = [&](const DMat3& linear) {
        return Affine(linear[0], linear[1], linear[2], centre - linear * m_centre);
    };
    const double spread = traceOf(m_spread);
    if (!(spread > 1e-30))
        return placed(DMat3(1));

    DMat3 covariance(0);
    for (std::size_t point = 0; point < offsets.size(); ++point)
        covariance += glm::outerProduct(offsets[point], m_offsets[point]);
    const DMat3 rotation = nearestRotation(covariance / spread);
    const DMat3 similarity = rotation * (traceOf(glm::transpose(rotation) * covariance) / spread);
    if (largestGap(rotation, offsets) <= tolerance)
        return placed(rotation);
    if (largestGap(similarity, offsets) <= tolerance)
        return placed(similarity);

    // A slight pull toward the similarity settles the axis along which a flat piece says nothing.
    const double pull = 1e-7 * spread;
    const DMat3 affine = (covariance + similarity * pull) * glm::inverse(m_spread + DMat3(pull));
    if (fallback == FitFreedom::Any || largestGap(affine, offsets) <= tolerance)
        return placed(affine);
    return placed(fallback == FitFreedom::UniformScale ? similarity : rotation);
}

TransformTracks fitIslands(const Model& model, std::span<const Moment> moments, FitFreedom fallback, Normals normals,
                           Progress& progress)
{
    const Grouping islands = model.islands();
    TransformTracks tracks;
    tracks.rest = restPoseOfPieces(model, moments, islands.members(), normals, progress);
    tracks.influences = Influences::rigid(islands.groupOf);

    // Vertices split at seams count once, or they would pull the fit toward themselves.
    std::vector<Fingerprint> keys(islands.groupOf.size());
    for (std::size_t vertex = 0; vertex < keys.size(); ++vertex)
        keys[vertex].add(islands.groupOf[vertex]).add(tracks.rest.positions[vertex]);
    std::vector<std::vector<Index>> points(islands.count());
    for (const Index vertex : groupEqual(keys).firstMembers)
        points[islands.groupOf[vertex]].push_back(vertex);

    std::vector<PieceFitter> fitters;
    for (const std::vector<Index>& piece : points) {
        tracks.names << model.objectOf(piece.front()).name;
        tracks.pivots.push_back(fitters.emplace_back(gathered(tracks.rest.positions, piece)).centre());
    }

    const double tolerance = 2e-5 * model.size();
    tracks.allocate(moments.size());
    progress.begin(Tr::tr("Fitting pieces"), moments.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        const Pose pose = model.poseAt(moments[frame]);
        for (std::size_t piece = 0; piece < points.size(); ++piece)
            tracks.at(frame, piece) = fitters[piece].fit(gathered(pose.positions, points[piece]), tolerance, fallback);
        progress.advance();
    });
    return tracks;
}

} // namespace boneless
