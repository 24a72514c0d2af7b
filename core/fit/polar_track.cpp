#include "core/fit/polar_track.h"

namespace boneless {
namespace {

double sizeOf(const DMat3& matrix)
{
    return glm::length(matrix[0]) + glm::length(matrix[1]) + glm::length(matrix[2]);
}

bool isFlat(const DMat3& matrix)
{
    return std::abs(glm::determinant(matrix)) <= 1e-7 * std::pow(sizeOf(matrix), 3);
}

DMat3 scalingAlong(const DMat3& axes, const DVec3& signs)
{
    return DMat3(axes[0] * signs.x, axes[1] * signs.y, axes[2] * signs.z) * glm::transpose(axes);
}

/// A form of `linear` whose stretch has these signs along the axes, if there is one. `near` settles the rotation where
/// the matrix is flat.
std::optional<PolarForm> formWithSigns(const DMat3& linear, const DMat3& axes, const DVec3& signs, const DQuat& near)
{
    const DMat3 proper = linear * scalingAlong(axes, signs) + glm::mat3_cast(near) * (1e-5 * sizeOf(linear));
    if (glm::determinant(proper) <= 0)
        return std::nullopt;
    const DMat3 rotation = nearestRotation(proper);
    const DMat3 stretch = glm::transpose(rotation) * linear;
    if (sizeOf(stretch - glm::transpose(stretch)) > 1e-3 * sizeOf(linear))
        return std::nullopt;
    return PolarForm{glm::normalize(glm::quat_cast(rotation)), stretch};
}

/// Keeps the signs while the matrix stays on one side of flat, since a fast turn can look like two flips.
void followSigns(std::span<const DMat3> linears, const DMat3& axes, std::vector<PolarForm>& forms)
{
    DVec3 signs(glm::determinant(linears.front()) < 0 ? -1 : 1);
    for (std::size_t frame = 1; frame < linears.size(); ++frame) {
        const DMat3& linear = linears[frame];
        const DQuat before = forms[frame - 1].rotation;
        const bool mayFlip = isFlat(linears[frame - 1]) || glm::determinant(linear) * signs.x * signs.y * signs.z < 0;
        const DVec3 held = signs;
        double nearest = -1;
        if (sizeOf(linear) > 0) {
            for (unsigned bits = 0; bits < (mayFlip ? 8U : 1U); ++bits) {
                const DVec3 tried = held * (1.0 - 2.0 * DVec3(bits & 1U, (bits >> 1U) & 1U, bits >> 2U));
                const std::optional<PolarForm> form = formWithSigns(linear, axes, tried, before);
                if (form && std::abs(glm::dot(form->rotation, before)) > nearest + 1e-9) {
                    nearest = std::abs(glm::dot(form->rotation, before));
                    forms[frame] = *form;
                    signs = tried;
                }
            }
        }
        if (sizeOf(linear) == 0)
            forms[frame].rotation = before;
    }
}

} // namespace

std::vector<PolarForm> polarTrack(std::span<const DMat3> linears, const std::optional<DMat3>& flipAxes)
{
    std::vector<PolarForm> forms(linears.size());
    std::ranges::transform(linears, forms.begin(), polarForm);
    const auto changesSide = [&](const DMat3& linear) {
        return sizeOf(linear) > 0 &&
               (isFlat(linear) || glm::determinant(linear) * glm::determinant(linears.front()) < 0);
    };
    if (flipAxes && std::ranges::any_of(linears, changesSide))
        followSigns(linears, *flipAxes, forms);

    // A run of collapsed frames starts with the rotation before it, and ends with the one after it.
    const auto isCollapsed = [&](std::size_t frame) { return sizeOf(linears[frame]) == 0; };
    for (std::size_t frame = 0; frame < forms.size(); ++frame) {
        if (isCollapsed(frame))
            forms[frame].rotation = frame > 0 ? forms[frame - 1].rotation : DQuat(1, 0, 0, 0);
    }
    for (std::size_t frame = 0; frame + 1 < forms.size(); ++frame) {
        if (isCollapsed(frame) && !isCollapsed(frame + 1) && (frame == 0 || isCollapsed(frame - 1)))
            forms[frame].rotation = forms[frame + 1].rotation;
    }
    return forms;
}

} // namespace boneless
