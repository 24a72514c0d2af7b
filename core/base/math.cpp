#include "core/base/math.h"

#include <Eigen/SVD>

namespace boneless {

bool isFinite(const DMat4& matrix)
{
    return isFinite(matrix[0]) && isFinite(matrix[1]) && isFinite(matrix[2]) && isFinite(matrix[3]);
}

bool isSingular(const DMat4& matrix)
{
    const DMat3 linear(matrix);
    const double longest = std::max({glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])});
    return !(longest > 1e-12 && std::abs(glm::determinant(linear)) > 1e-9 * longest * longest * longest);
}

DMat4 composeMatrix(const DVec3& translation, const DQuat& rotation, const DVec3& scale)
{
    const DMat3 axes = glm::mat3_cast(rotation);
    return {DVec4(axes[0] * scale.x, 0), DVec4(axes[1] * scale.y, 0), DVec4(axes[2] * scale.z, 0),
            DVec4(translation, 1)};
}

Mat3 normalMatrix(const Mat3& linear)
{
    const DMat3 axes(linear);
    const DMat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    const double squaredSize = glm::dot(cofactors[0], cofactors[0]) + glm::dot(cofactors[1], cofactors[1]) +
                               glm::dot(cofactors[2], cofactors[2]);
    if (!(squaredSize > 1e-60))
        return Mat3(1);
    const double sign = glm::dot(axes[0], cofactors[0]) < 0 ? -1.0 : 1.0;
    return {cofactors * (sign * std::sqrt(3.0 / squaredSize))};
}

DMat3 nearestRotation(const DMat3& linear)
{
    // Newton's iteration (Higham, 1986) takes a few steps where the axes are sound, and a tenth of the time.
    constexpr int mostSteps = 8;
    const double determinant = glm::determinant(linear);
    DMat3 axes = determinant > 0 ? linear / glm::length(linear[0]) : DMat3(0);
    if (determinant > 0) {
        for (int step = 0; step < mostSteps; ++step) {
            const DMat3 change = (glm::transpose(glm::inverse(axes)) - axes) * 0.5;
            axes += change;
            if (glm::dot(change[0], change[0]) + glm::dot(change[1], change[1]) + glm::dot(change[2], change[2]) <
                1e-16)
                return axes;
        }
    }
    const Eigen::Map<const Eigen::Matrix3d> matrix(&linear[0][0]);
    const Eigen::JacobiSVD<Eigen::Matrix3d> svd(matrix, Eigen::ComputeFullU | Eigen::ComputeFullV);
    if (svd.info() != Eigen::Success)
        return DMat3(1);
    DMat3 left;
    DMat3 right;
    Eigen::Map<Eigen::Matrix3d>{&left[0][0]} = svd.matrixU();
    Eigen::Map<Eigen::Matrix3d>{&right[0][0]} = svd.matrixV();
    if (glm::determinant(left) * glm::determinant(right) < 0)
        left[2] = -left[2];
    return left * glm::transpose(right);
}

PolarForm polarForm(const DMat3& linear)
{
    const double squaredScale = glm::dot(linear[0], linear[0]);
    const DMat3 gram = glm::transpose(linear) * linear - DMat3(squaredScale);
    const bool similar = glm::length(gram[0]) + glm::length(gram[1]) + glm::length(gram[2]) < 1e-6 * squaredScale;

    // A mirror is always put on all three axes, so that the rotation does not jump as the axes' lengths cross.
    const DMat3 proper = glm::determinant(linear) < 0 && !isSingular(DMat4(linear)) ? -linear : linear;
    PolarForm form;
    form.rotation =
        glm::normalize(glm::quat_cast(similar ? proper / std::sqrt(squaredScale) : nearestRotation(proper)));
    form.stretch = glm::transpose(glm::mat3_cast(form.rotation)) * linear;
    return form;
}

Quat nlerp(const Quat& from, const Quat& to, float amount)
{
    return glm::normalize(from * (1.0F - amount) + to * (glm::dot(from, to) < 0 ? -amount : amount));
}

} // namespace boneless
