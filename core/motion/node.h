#pragma once

#include "core/base/math.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace boneless {

/// The first letter is the axis turned about first.
enum class RotationOrder : std::uint8_t { XYZ, XZY, YZX, YXZ, ZXY, ZYX };

DQuat eulerRotation(const DVec3& degrees, RotationOrder order);

/// The fixed parts of an FBX node's transform. A node that has them is turned by Euler angles.
struct EulerRig {
    RotationOrder order = RotationOrder::XYZ;
    DQuat preRotation{1, 0, 0, 0};
    DQuat postRotation{1, 0, 0, 0};
    DVec3 rotationOffset{0};
    DVec3 rotationPivot{0};
    DVec3 scalingOffset{0};
    DVec3 scalingPivot{0};

    bool operator==(const EulerRig&) const = default;
};

enum class ScaleInheritance : std::uint8_t {
    /// The parent's matrix times the child's, which can shear.
    Full,
    /// The parent's scale multiplies the child's axis by axis, after the child's rotation (FBX RrSs).
    PerAxis,
    /// The parent's own scale only moves the child (FBX Rrs; Maya's segment scale compensate).
    SkipParent,
};

/// What clips animate on a node.
struct NodeValues {
    DVec3 translation{0};
    DQuat rotation{1, 0, 0, 0};
    DVec3 eulerDegrees{0};
    DVec3 scale{1};
    bool visible = true;
    /// Set by a quaternion channel, which gives the finished transform even for a node that has an EulerRig.
    bool bypassesRig = false;
};

struct Node {
    QString name;
    /// An earlier node, or -1.
    int parent = -1;
    NodeValues rest;
    std::optional<EulerRig> rig;
    /// Applied before the scale. Only a fixed matrix that shears needs it.
    std::optional<DMat3> shear;
    ScaleInheritance inheritance = ScaleInheritance::Full;

    void setRestMatrix(const DMat4& matrix);
};

/// A node's transform in its parent's space.
struct LocalTransform {
    DVec3 translation{0};
    DQuat rotation{1, 0, 0, 0};
    DVec3 scale{1};
};

LocalTransform localTransform(const Node& node, const NodeValues& values);
LocalTransform blended(const LocalTransform& from, const LocalTransform& to, double amount);

std::vector<DMat4> worldMatrices(std::span<const Node> nodes, std::span<const LocalTransform> locals,
                                 const DMat4& rootTransform);

} // namespace boneless
