#include "core/fit/skin_decomposition.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/fit/convex_weights.h"
#include "core/fit/rigid_fit.h"

#include <map>
#include <numeric>

namespace boneless {
namespace {

/// Turns toward the rotation nearest to `target`, from one that is already close (Müller et al., 2016).
Quat refinedRotation(Quat rotation, const Mat3& target)
{
    for (int step = 0; step < 3; ++step) {
        const Mat3 axes = glm::mat3_cast(rotation);
        const Vec3 torque =
            glm::cross(axes[0], target[0]) + glm::cross(axes[1], target[1]) + glm::cross(axes[2], target[2]);
        const float stiffness =
            std::abs(glm::dot(axes[0], target[0]) + glm::dot(axes[1], target[1]) + glm::dot(axes[2], target[2])) +
            glm::length(torque);
        if (stiffness > 1e-30F)
            rotation = glm::normalize(Quat(1, torque / (2 * stiffness)) * rotation);
    }
    return rotation;
}

class SkinSolver {
public:
    /// `paths` has a column for each point: its x, y and z in each frame, and then likewise its normal, whose length
    /// says how much it counts. Positions should be centred near the origin.
    SkinSolver(Eigen::MatrixXf paths, std::size_t bones, std::size_t mostInfluences)
        : m_paths(std::move(paths)), m_most(mostInfluences), m_weights(m_paths.cols()), m_candidates(m_paths.cols())
    {
        cluster(std::min(bones, m_weights.size()));
        fitClusters();
    }

    std::size_t boneCount() const { return m_bones.size(); }
    const std::vector<Influence>& weightsOf(std::size_t point) const { return m_weights[point]; }
    const Affine& transform(std::size_t frame, std::size_t bone) const { return m_bones[bone].matrices[frame]; }

    float largestError() const
    {
        float largest = 0;
        for (std::size_t point = 0; point < m_weights.size(); ++point) {
            for (std::size_t frame = 0; frame < frameCount(); ++frame) {
                Vec3 place(0);
                for (const auto& [bone, weight] : m_weights[point])
                    place += transformPoint(transform(frame, bone), placeOf(point, 0)) * weight;
                largest = std::max(largest, glm::distance(place, placeOf(point, frame)));
            }
        }
        return largest;
    }

    void updateWeights()
    {
        const Eigen::Index half = m_paths.rows() / 2;
        std::vector<Eigen::MatrixX4f> stacked(m_bones.size(), Eigen::MatrixX4f(half, 4));
        parallelFor(m_bones.size(), [&](std::size_t bone) {
            for (std::size_t frame = 0; frame < frameCount(); ++frame)
                stacked[bone].middleRows<3>(3 * frame) =
                    Eigen::Map<const Eigen::Matrix<float, 3, 4>>(&transform(frame, bone)[0].x);
        });
        parallelSlices(m_weights.size(), [&](std::size_t begin, std::size_t end) {
            const auto count = static_cast<Eigen::Index>(m_candidates.front().size());
            Eigen::MatrixXf misses(m_paths.rows(), count);
            Eigen::MatrixXf gram(count, count);
            for (std::size_t point = begin; point < end; ++point) {
                const std::vector<Index>& candidates = m_candidates[point];
                const Vec3 rest = placeOf(point, 0);
                const Vec3 normal = normalOf(point, 0);
                for (Eigen::Index i = 0; i < count; ++i) {
                    const Eigen::MatrixX4f& m = stacked[candidates[i]];
                    misses.col(i).head(half) = m.col(0) * rest.x + m.col(1) * rest.y + m.col(2) * rest.z + m.col(3) -
                                               m_paths.col(point).head(half);
                    misses.col(i).tail(half) =
                        m.col(0) * normal.x + m.col(1) * normal.y + m.col(2) * normal.z - m_paths.col(point).tail(half);
                    for (Eigen::Index j = 0; j <= i; ++j)
                        gram(i, j) = gram(j, i) = misses.col(i).dot(misses.col(j));
                }
                for (Influence& influence : m_weights[point])
                    influence.bone = std::ranges::find(candidates, influence.bone) - candidates.begin();
                improveConvexWeights(gram, m_most, m_weights[point]);
                for (Influence& influence : m_weights[point])
                    influence.bone = candidates[influence.bone];
            }
        });
    }

    /// Each bone in turn takes the rigid transform that best covers what the others leave.
    void updateBones()
    {
        constexpr int sweeps = 5;
        const std::vector<Overlap> overlaps = findOverlaps();
        const std::vector<Eigen::MatrixX4f> pulls = findPulls(overlaps);
        parallelFor(frameCount(), [&](std::size_t frame) {
            std::vector<Affine> wanted(m_bones.size());
            for (std::size_t bone = 0; bone < m_bones.size(); ++bone)
                Eigen::Map<Eigen::Matrix<float, 3, 4>>{&wanted[bone][0].x} = pulls[bone].middleRows<3>(3 * frame);
            for (int sweep = 0; sweep < sweeps; ++sweep) {
                for (std::size_t bone = 0; bone < m_bones.size(); ++bone)
                    updateBone(frame, m_bones[bone], wanted[bone], overlaps[bone]);
            }
        });
    }

private:
    struct BoneTrack {
        std::vector<Quat> rotations;
        std::vector<Affine> matrices;
    };

    /// How one bone's points are shared. Its rest positions count from `centre`, which keeps floats precise.
    struct Overlap {
        Vec3 centre{0};
        /// The sum of its squared weights.
        float mass = 0;
        /// For each other bone: the sum of both weights × (rest, 1) × (rest - centre, 1)ᵀ, and of the like for normals.
        std::map<Index, Mat4> others;
    };

    std::size_t frameCount() const { return m_paths.rows() / 6; }
    Vec3 normalOf(std::size_t point, std::size_t frame) const { return placeOf(point, frameCount() + frame); }
    Vec3 placeOf(std::size_t point, std::size_t frame) const
    {
        return {m_paths(3 * frame, point), m_paths(3 * frame + 1, point), m_paths(3 * frame + 2, point)};
    }

    /// k-means on whole paths, from seeds far apart. Each point may later use the bones of the nearest clusters.
    void cluster(std::size_t count)
    {
        constexpr int rounds = 6;
        Eigen::MatrixXf centres(m_paths.rows(), count);
        Eigen::RowVectorXf gaps = Eigen::RowVectorXf::Constant(m_paths.cols(), std::numeric_limits<float>::max());
        for (std::size_t bone = 0; bone < count; ++bone) {
            Eigen::Index farthest = 0;
            gaps.maxCoeff(&farthest);
            centres.col(bone) = m_paths.col(farthest);
            parallelFor(m_weights.size(), [&](std::size_t point) {
                gaps[point] = std::min(gaps[point], (m_paths.col(point) - centres.col(bone)).squaredNorm());
            });
        }
        for (int round = 0; round < rounds; ++round) {
            parallelFor(m_weights.size(), [&](std::size_t point) { assign(point, centres); });
            std::vector<float> members(count);
            for (std::size_t point = 0; point < m_weights.size(); ++point) {
                const Index bone = m_weights[point].front().bone;
                centres.col(bone) += (m_paths.col(point) - centres.col(bone)) / ++members[bone];
            }
        }
        m_bones.assign(count, {std::vector(frameCount(), Quat(1, 0, 0, 0)), std::vector(frameCount(), Affine(1))});
    }

    void assign(std::size_t point, const Eigen::MatrixXf& centres)
    {
        const Eigen::RowVectorXf distances = (centres.colwise() - m_paths.col(point)).colwise().squaredNorm();
        std::vector<Index>& nearest = m_candidates[point];
        nearest.resize(distances.size());
        std::iota(nearest.begin(), nearest.end(), 0);
        std::ranges::sort(nearest, {}, [&](Index bone) { return std::pair(distances[bone], bone); });
        nearest.resize(std::min(nearest.size(), m_most + 8));
        nearest.shrink_to_fit();
        m_weights[point] = {{nearest.front(), 1}};
    }

    void fitClusters()
    {
        std::vector<std::vector<std::size_t>> members(m_bones.size());
        for (std::size_t point = 0; point < m_weights.size(); ++point)
            members[m_weights[point].front().bone].push_back(point);
        parallelFor(m_bones.size(), [&](std::size_t bone) {
            if (members[bone].empty())
                return;
            const auto places = [&](std::size_t frame) {
                std::vector<Vec3> result(members[bone].size());
                std::ranges::transform(members[bone], result.begin(),
                                       [&](std::size_t point) { return placeOf(point, frame); });
                return result;
            };
            const PieceFitter fitter(places(0));
            for (std::size_t frame = 0; frame < frameCount(); ++frame) {
                m_bones[bone].matrices[frame] =
                    fitter.fit(places(frame), std::numeric_limits<double>::max(), FitFreedom::Rigid);
                m_bones[bone].rotations[frame] = glm::quat_cast(Mat3(transform(frame, bone)));
            }
        });
    }

    std::vector<Overlap> findOverlaps() const
    {
        std::vector<Overlap> overlaps(m_bones.size());
        for (std::size_t point = 0; point < m_weights.size(); ++point) {
            for (const auto& [bone, weight] : m_weights[point]) {
                Overlap& overlap = overlaps[bone];
                overlap.mass += weight * weight;
                overlap.centre +=
                    (placeOf(point, 0) - overlap.centre) * (weight * weight / std::max(overlap.mass, 1e-30F));
            }
        }
        for (std::size_t point = 0; point < m_weights.size(); ++point) {
            const Vec3 rest = placeOf(point, 0);
            for (const Influence& own : m_weights[point]) {
                const Vec4 normal(normalOf(point, 0), 0);
                const Mat4 spread = (glm::outerProduct(Vec4(rest, 1), Vec4(rest - overlaps[own.bone].centre, 1)) +
                                     glm::outerProduct(normal, normal)) *
                                    own.weight;
                for (const Influence& other : m_weights[point]) {
                    if (other.bone != own.bone)
                        overlaps[own.bone].others.try_emplace(other.bone, 0).first->second += spread * other.weight;
                }
            }
        }
        return overlaps;
    }

    /// For each bone, three rows a frame: the weighted sum of its points' places × (rest - centre, 1)ᵀ, and of the like
    /// for normals.
    std::vector<Eigen::MatrixX4f> findPulls(std::span<const Overlap> overlaps) const
    {
        const Eigen::Index half = m_paths.rows() / 2;
        std::vector<std::vector<std::pair<std::size_t, float>>> members(m_bones.size());
        for (std::size_t point = 0; point < m_weights.size(); ++point) {
            for (const auto& [bone, weight] : m_weights[point])
                members[bone].emplace_back(point, weight);
        }
        std::vector<Eigen::MatrixX4f> pulls(m_bones.size(), Eigen::MatrixX4f::Zero(half, 4));
        parallelFor(m_bones.size(), [&](std::size_t bone) {
            for (const auto& [point, weight] : members[bone]) {
                const Vec3 rest = (placeOf(point, 0) - overlaps[bone].centre) * weight;
                const Vec3 normal = normalOf(point, 0) * weight;
                for (int axis = 0; axis < 3; ++axis)
                    pulls[bone].col(axis) +=
                        m_paths.col(point).head(half) * rest[axis] + m_paths.col(point).tail(half) * normal[axis];
                pulls[bone].col(3) += m_paths.col(point).head(half) * weight;
            }
        });
        return pulls;
    }

    void updateBone(std::size_t frame, BoneTrack& bone, Affine left, const Overlap& overlap) const
    {
        if (overlap.mass < 1e-4F)
            return;
        for (const auto& [other, spread] : overlap.others)
            left -= transform(frame, other) * spread;
        bone.rotations[frame] = refinedRotation(bone.rotations[frame], Mat3(left));
        const Mat3 axes = glm::mat3_cast(bone.rotations[frame]);
        bone.matrices[frame] = {axes[0], axes[1], axes[2], left[3] / overlap.mass - axes * overlap.centre};
    }

    Eigen::MatrixXf m_paths;
    std::size_t m_most;
    std::vector<std::vector<Influence>> m_weights;
    std::vector<std::vector<Index>> m_candidates;
    std::vector<BoneTrack> m_bones;
};

Eigen::MatrixXf samplePaths(const Model& model, std::span<const Moment> moments, std::span<const Index> vertices,
                            const Vec3& origin, Progress& progress)
{
    limits::require(moments.size() * vertices.size(), limits::unpackedBytes / (2 * sizeof(Vec3)),
                    Tr::tr("vertex-frames to fit bones to"));
    // Left out of the fit, normals go far astray, and the lighting shows it.
    const float normalLength = 0.01F * model.size();
    Eigen::MatrixXf paths(6 * moments.size(), vertices.size());
    progress.begin(Tr::tr("Sampling the motion"), moments.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        const Pose pose = model.poseAt(moments[frame], Normals::Normal);
        for (std::size_t point = 0; point < vertices.size(); ++point) {
            const Vec3 place = pose.positions[vertices[point]] - origin;
            paths.block<3, 1>(3 * frame, point) = Eigen::Vector3f(place.x, place.y, place.z);
            const Vec3 normal = pose.normals[vertices[point]] * normalLength;
            paths.block<3, 1>(3 * (moments.size() + frame), point) = Eigen::Vector3f(normal.x, normal.y, normal.z);
        }
        progress.advance();
    });
    return paths;
}

template <typename T>
std::vector<T> evenlyThinned(std::span<const T> all, std::size_t most)
{
    std::vector<T> kept(std::min(all.size(), most));
    for (std::size_t index = 0; index < kept.size(); ++index)
        kept[index] = all[index * all.size() / kept.size()];
    return kept;
}

} // namespace

double quickSkinError(const Model& model, std::span<const Moment> moments, std::size_t bones,
                      std::size_t mostInfluences, Progress& progress)
{
    constexpr int rounds = 20;
    const std::vector<Index> vertices = evenlyThinned<Index>(model.twins(Normals::None).firstMembers, 2000);
    const Vec3 origin = Bounds::of(model.poseAt(moments.front()).positions).centre();
    SkinSolver solver(samplePaths(model, evenlyThinned(moments, 16), vertices, origin, progress), bones,
                      mostInfluences);
    for (int round = 0; round < rounds; ++round) {
        progress.throwIfCancelled();
        solver.updateWeights();
        solver.updateBones();
    }
    return solver.largestError();
}

TransformTracks decomposeSkin(const Model& model, std::span<const Moment> moments, std::size_t bones,
                              std::size_t mostInfluences, Progress& progress)
{
    constexpr int rounds = 50;
    TransformTracks tracks;
    tracks.rest = model.poseAt(moments.front(), Normals::Tangent);
    const Vec3 origin = Bounds::of(tracks.rest.positions).centre();
    const Grouping points = model.twins(Normals::None);
    SkinSolver solver(samplePaths(model, moments, points.firstMembers, origin, progress), bones, mostInfluences);
    progress.begin(Tr::tr("Fitting bones"), rounds);
    for (int round = 0; round < rounds; ++round) {
        solver.updateWeights();
        solver.updateBones();
        progress.advance();
    }

    for (const Index point : points.groupOf)
        tracks.influences.append(solver.weightsOf(point));
    const std::vector<Index> used = tracks.influences.dropUnusedBones(solver.boneCount());
    tracks.pivots.resize(used.size());
    std::ranges::transform(tracks.reaches(), tracks.pivots.begin(), &Bounds::centre);
    tracks.allocate(moments.size());
    for (std::size_t frame = 0; frame < moments.size(); ++frame) {
        for (std::size_t bone = 0; bone < used.size(); ++bone) {
            Affine& matrix = tracks.at(frame, bone) = solver.transform(frame, used[bone]);
            matrix[3] += origin - Mat3(matrix) * origin;
        }
    }
    return tracks;
}

} // namespace boneless
