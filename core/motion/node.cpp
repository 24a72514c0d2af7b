#include "core/motion/node.h"

#include <algorithm>
#include <array>

namespace boneless {

DQuat eulerRotation(const DVec3& degrees, RotationOrder order)
{
    static constexpr std::array<std::array<int, 3>, 6> axisOrders{
        {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};
    DQuat rotation(1, 0, 0, 0);
    for (const int axis : axisOrders[static_cast<std::size_t>(order)])
        rotation = glm::angleAxis(glm::radians(degrees[axis]), DMat3(1)[axis]) * rotation;
    return rotation;
}

void Node::setRestMatrix(const DMat4& matrix)
{
    const DMat3 linear(matrix);
    rest.translation = DVec3(matrix[3]);
    rest.scale = {glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])};
    if (glm::determinant(linear) < 0)
        rest.scale.x = -rest.scale.x;

    DMat3 axes = linear;
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] /= rest.scale[axis] == 0 ? 1 : rest.scale[axis];
    const DMat3 rotation = nearestRotation(axes);
    rest.rotation = glm::normalize(glm::quat_cast(rotation));

    DMat3 remainder = glm::transpose(rotation) * linear;
    double deviation = 0;
    for (int axis = 0; axis < 3; ++axis) {
        for (int row = 0; row < 3; ++row)
            remainder[axis][row] /= rest.scale[row] == 0 ? 1 : rest.scale[row];
        deviation += rest.scale[axis] == 0 ? 0 : glm::distance(remainder[axis], DMat3(1)[axis]);
    }
    shear = deviation > 1e-5 ? std::optional(remainder) : std::nullopt;
}

LocalTransform localTransform(const Node& node, const NodeValues& values)
{
    LocalTransform local{values.translation, values.rotation, values.scale};
    if (node.rig && !values.bypassesRig) {
        const EulerRig& rig = *node.rig;
        local.rotation =
            rig.preRotation * eulerRotation(values.eulerDegrees, rig.order) * glm::conjugate(rig.postRotation);
        const DVec3 scaledOrigin = rig.scalingOffset + rig.scalingPivot - values.scale * rig.scalingPivot;
        local.translation +=
            rig.rotationOffset + rig.rotationPivot + local.rotation * (scaledOrigin - rig.rotationPivot);
    }
    if (!values.visible)
        local.scale = DVec3(0);
    return local;
}

LocalTransform blended(const LocalTransform& from, const LocalTransform& to, double amount)
{
    return {glm::mix(from.translation, to.translation, amount), glm::slerp(from.rotation, to.rotation, amount),
            glm::mix(from.scale, to.scale, amount)};
}

std::vector<DMat4> worldMatrices(std::span<const Node> nodes, std::span<const LocalTransform> locals,
                                 const DMat4& rootTransform)
{
    // The other inheritance modes hang the child on the parent's matrix without its scale, and hand the scale on apart.
    struct ScaleApart {
        DMat4 unscaledWorld;
        DVec3 scale;
        DVec3 inheritedScale;
    };
    const bool keepsScaleApart =
        std::ranges::any_of(nodes, [](const Node& node) { return node.inheritance != ScaleInheritance::Full; });
    std::vector<ScaleApart> apart(keepsScaleApart ? nodes.size() : 0);

    std::vector<DMat4> world(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes[index];
        LocalTransform local = locals[index];
        const DMat4* base = node.parent < 0 ? &rootTransform : &world[node.parent];
        DVec3 inheritedScale(1);
        if (node.parent >= 0 && node.inheritance != ScaleInheritance::Full) {
            const ScaleApart& parent = apart[node.parent];
            inheritedScale = node.inheritance == ScaleInheritance::PerAxis ? parent.scale : parent.inheritedScale;
            local.translation *= parent.scale;
            local.scale *= inheritedScale;
            base = &parent.unscaledWorld;
        }
        world[index] = *base * composeMatrix(local.translation, local.rotation, local.scale);
        if (node.shear)
            world[index] *= DMat4(*node.shear);
        if (keepsScaleApart)
            apart[index] = {*base * composeMatrix(local.translation, local.rotation, DVec3(1)), local.scale,
                            inheritedScale};
    }
    return world;
}

} // namespace boneless
