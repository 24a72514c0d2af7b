#include "core/fit/joint_motions.h"

#include "core/fit/track_shape.h"

#include <Eigen/Eigenvalues>

#include <numbers>

namespace boneless {
namespace {

/// One axis of a joint, and its value at every frame.
struct Freedom {
    MotionKind kind = MotionKind::Turn;
    DVec3 axis{0, 0, 1};
    std::vector<double> values;
    /// How far a value of 1 takes the farthest vertex.
    double leverage = 1;
};

DVec3 tidied(DVec3 axis)
{
    const DVec3 size = glm::abs(axis);
    const int longest = size.x > std::max(size.y, size.z) ? 0 : 1 + static_cast<int>(size.z > size.y);
    if (size[longest] > 1 - 1e-10)
        return DMat3(1)[longest];
    return axis[longest] < 0 ? -axis : axis;
}

/// Right-handed. The vectors spread most along Z, and least along Y.
DMat3 principalAxes(std::span<const DVec3> vectors)
{
    DMat3 spread(0);
    for (const DVec3& vector : vectors)
        spread += glm::outerProduct(vector, vector);
    const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver{Eigen::Map<const Eigen::Matrix3d>(&spread[0][0])};
    DMat3 rising;
    Eigen::Map<Eigen::Matrix3d>{&rising[0][0]} = solver.eigenvectors();
    const DVec3 z = tidied(rising[2]);
    const DVec3 x = tidied(glm::normalize(rising[1] - z * glm::dot(z, rising[1])));
    return {x, glm::cross(z, x), z};
}

/// Turns about X, then Y, then Z that give `turn`: of all such, the nearest to `previous`.
DVec3 anglesNear(const DMat3& turn, const DVec3& previous)
{
    constexpr double halfTurn = std::numbers::pi;
    const double flat = std::hypot(turn[1][2], turn[2][2]);
    DVec3 angles(flat > 1e-7 ? std::atan2(turn[1][2], turn[2][2]) : previous.x, std::atan2(-turn[0][2], flat), 0);
    const DMat3 last = turn * glm::transpose(glm::mat3_cast(DQuat(angles)));
    angles.z = std::atan2(last[0][1], last[0][0]);
    const auto unwrapped = [&](const DVec3& some) {
        return some + 2 * halfTurn * glm::round((previous - some) / (2 * halfTurn));
    };
    const DVec3 first = unwrapped(angles);
    const DVec3 second = unwrapped({angles.x + halfTurn, halfTurn - angles.y, angles.z + halfTurn});
    return glm::distance(first, previous) <= glm::distance(second, previous) ? first : second;
}

void addTurns(std::span<const PolarForm> forms, std::span<const Clip> clips, double radius,
              std::vector<Freedom>& freedoms)
{
    std::vector<DVec3> leanings;
    for (const PolarForm& form : forms)
        leanings.emplace_back(form.rotation.x, form.rotation.y, form.rotation.z);
    const DMat3 axes = principalAxes(leanings);
    std::array<Freedom, 3> turns;
    for (const Clip& clip : clips) {
        DVec3 angles(0);
        for (int frame = 0; frame <= clip.intervals(); ++frame) {
            angles = anglesNear(glm::transpose(axes) * glm::mat3_cast(forms[turns[0].values.size()].rotation) * axes,
                                angles);
            for (int axis = 0; axis < 3; ++axis)
                turns[axis].values.push_back(glm::degrees(angles[axis]));
        }
    }
    for (int axis = 0; axis < 3; ++axis)
        freedoms.push_back({MotionKind::Turn, axes[axis], std::move(turns[axis].values), glm::radians(radius)});
}

void addStretches(std::span<const PolarForm> forms, const TrackShape& shape, bool isUniform, double radius,
                  std::vector<Freedom>& freedoms)
{
    for (int index = 0; index < (isUniform ? 1 : 3); ++index) {
        const DVec3 axis = tidied(glm::mat3_cast(DQuat(shape.scaleFrame))[index]);
        Freedom& stretch =
            freedoms.emplace_back(Freedom{isUniform ? MotionKind::Scale : MotionKind::Stretch, axis, {}, radius});
        for (const PolarForm& form : forms)
            stretch.values.push_back(glm::dot(axis, form.stretch * axis) - 1);
    }
}

void addSlides(std::span<const DVec3> travels, std::vector<Freedom>& freedoms)
{
    const DMat3 axes = principalAxes(travels);
    for (const int axis : {2, 0, 1}) {
        Freedom& slide = freedoms.emplace_back(Freedom{MotionKind::Slide, axes[axis], {}, 1});
        for (const DVec3& travel : travels)
            slide.values.push_back(glm::dot(travel, axes[axis]));
    }
}

/// The frames to key so that straight spans between them stay within `tolerance` (Douglas and Peucker, 1973).
std::vector<std::size_t> framesToKey(std::span<const double> values, double tolerance)
{
    std::vector<std::size_t> keyed{0};
    std::vector<std::size_t> ends{values.size() - 1};
    while (!ends.empty()) {
        const std::size_t from = keyed.back();
        const std::size_t to = ends.back();
        std::pair<double, std::size_t> worst{0, 0};
        for (std::size_t frame = from + 1; frame < to; ++frame) {
            const double straight =
                glm::mix(values[from], values[to], static_cast<double>(frame - from) / static_cast<double>(to - from));
            worst = std::max(worst, {std::abs(values[frame] - straight), frame});
        }
        if (worst.first > tolerance) {
            ends.push_back(worst.second);
        } else {
            keyed.push_back(to);
            ends.pop_back();
        }
    }
    return keyed;
}

void addCurves(const Freedom& freedom, std::span<const Clip> clips, double tolerance, std::vector<Motion>& motions)
{
    std::size_t first = 0;
    for (const Clip& clip : clips) {
        const std::span<const double> values = std::span(freedom.values).subspan(first, clip.intervals() + 1);
        first += values.size();
        const double peak = std::ranges::max(values, {}, [](double value) { return std::abs(value); });
        if (std::abs(peak) * freedom.leverage <= tolerance)
            continue;
        Driver& driver = motions.emplace_back(Motion{freedom.kind, freedom.axis, {}}).driver;
        driver.kind = DriverKind::Curve;
        driver.clip = clip.name;
        driver.amplitude = static_cast<float>(peak);
        for (const std::size_t frame : framesToKey(values, tolerance / freedom.leverage))
            driver.keys.push_back({static_cast<float>(clip.frameTime(static_cast<double>(frame))),
                                   static_cast<float>(values[frame] / peak), Easing::Linear});
        if (clip.intervals() == 0)
            driver.keys.back().seconds = static_cast<float>(1 / clip.framesPerSecond);
    }
}

} // namespace

JointMotions motionsOfJoint(const JointTrack& track, std::span<const Clip> clips, float tolerance)
{
    const TransformTracks alone{{{track.reach.min, track.reach.max}, {}, {}},
                                Influences::rigid(std::array<Index, 2>{}),
                                {},
                                {track.origin},
                                track.matrices.size(),
                                track.matrices};
    const TrackShape shape = analyseTracks(alone, Progress()).front();
    const bool originDrifts = std::ranges::any_of(track.matrices, [&](const Affine& matrix) {
        return glm::distance(transformPoint(matrix, track.origin), track.origin) > tolerance;
    });
    JointMotions result{originDrifts && shape.lossWithoutPosition <= tolerance ? shape.fixedPoint : track.origin, {}};

    std::vector<PolarForm> forms;
    std::vector<DVec3> travels;
    for (const Affine& matrix : track.matrices) {
        forms.push_back(polarForm(DMat3(Mat3(matrix))));
        travels.emplace_back(transformPoint(matrix, result.pivot) - result.pivot);
    }
    const double radius = glm::distance(track.reach.centre(), result.pivot) + track.reach.diagonal() / 2;
    std::vector<Freedom> freedoms;
    addStretches(forms, shape, shape.lossWithUniformScale <= tolerance, radius, freedoms);
    addTurns(forms, clips, radius, freedoms);
    addSlides(travels, freedoms);
    for (const Freedom& freedom : freedoms)
        addCurves(freedom, clips, tolerance, result.motions);
    return result;
}

} // namespace boneless
