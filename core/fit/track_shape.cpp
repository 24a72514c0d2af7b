#include "core/fit/track_shape.h"

#include "core/base/parallel.h"

#include <Eigen/Eigenvalues>

namespace boneless {
namespace {

double longestColumn(const DMat3& matrix)
{
    return std::max({glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])});
}

/// Least squares, with a slight pull toward the pivot that picks one point of a hinge's line.
void findFixedPoint(const TransformTracks& tracks, std::size_t transform, TrackShape& shape)
{
    const Vec3 pivot = tracks.pivots[transform];
    DMat3 normal(0);
    DVec3 right(0);
    for (std::size_t frame = 0; frame < tracks.frameCount; ++frame) {
        const Affine& matrix = tracks.at(frame, transform);
        const DMat3 change = DMat3(Mat3(matrix)) - DMat3(1);
        normal += glm::transpose(change) * change;
        right -= glm::transpose(change) * DVec3(transformPoint(matrix, pivot) - pivot);
    }
    const double pull = 1e-7 * longestColumn(normal) + 1e-9 * static_cast<double>(tracks.frameCount);
    shape.fixedPoint = pivot + Vec3(glm::inverse(normal + DMat3(pull)) * right);
    for (std::size_t frame = 0; frame < tracks.frameCount; ++frame) {
        const float drift =
            glm::distance(transformPoint(tracks.at(frame, transform), shape.fixedPoint), shape.fixedPoint);
        shape.lossWithoutPosition = std::max<double>(shape.lossWithoutPosition, drift);
    }
}

/// Stretches along common axes keep those axes in any weighted sum. Irregular weights keep them from cancelling.
DMat3 commonAxes(std::span<const DMat3> stretches)
{
    constexpr double goldenRatio = 0.6180339887;
    DMat3 sum(0);
    for (std::size_t frame = 0; frame < stretches.size(); ++frame) {
        const double sign = glm::determinant(stretches[frame]) < 0 ? -1 : 1;
        sum += stretches[frame] * (sign * (0.1 + std::fmod(goldenRatio * static_cast<double>(frame), 1.0)));
    }
    const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver{Eigen::Map<const Eigen::Matrix3d>(&sum[0][0])};
    DMat3 axes;
    Eigen::Map<Eigen::Matrix3d>{&axes[0][0]} = solver.eigenvectors();
    axes[2] = glm::cross(axes[0], axes[1]);
    return axes;
}

TrackShape analyseTrack(const TransformTracks& tracks, std::size_t transform, const Bounds& reach)
{
    TrackShape shape;
    findFixedPoint(tracks, transform, shape);

    std::vector<DMat3> stretches(tracks.frameCount);
    for (std::size_t frame = 0; frame < tracks.frameCount; ++frame)
        stretches[frame] = polarForm(DMat3(Mat3(tracks.at(frame, transform)))).stretch;
    const DMat3 axes = commonAxes(stretches);
    shape.scaleFrame = Quat(glm::normalize(glm::quat_cast(axes)));

    const double radius = glm::distance(reach.centre(), tracks.pivots[transform]) + reach.diagonal() / 2;
    for (const DMat3& stretch : stretches) {
        DMat3 shear = glm::transpose(axes) * stretch * axes;
        const double meanScale = (shear[0][0] + shear[1][1] + shear[2][2]) / 3;
        shear[0][0] = shear[1][1] = shear[2][2] = 0;
        // A hidden piece must vanish however small it is.
        const double lost = longestColumn(stretch) < 3e-6 ? std::numeric_limits<double>::infinity()
                                                          : radius * longestColumn(stretch - DMat3(1));
        shape.lossWithoutScale = std::max(shape.lossWithoutScale, lost);
        shape.lossWithUniformScale =
            std::max(shape.lossWithUniformScale, radius * longestColumn(stretch - DMat3(meanScale)));
        shape.lossWithoutShear = std::max(shape.lossWithoutShear, radius * longestColumn(shear));
    }
    return shape;
}

} // namespace

std::vector<TrackShape> analyseTracks(const TransformTracks& tracks, const Progress& progress)
{
    const std::vector<Bounds> reaches = tracks.reaches();
    std::vector<TrackShape> shapes(tracks.count());
    parallelFor(shapes.size(), [&](std::size_t transform) {
        progress.throwIfCancelled();
        shapes[transform] = analyseTrack(tracks, transform, reaches[transform]);
    });
    return shapes;
}

} // namespace boneless
