#pragma once

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <cmath>
#include <limits>
#include <span>

namespace boneless {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;
using DVec3 = glm::dvec3;
using DVec4 = glm::dvec4;
using DQuat = glm::dquat;
using DMat3 = glm::dmat3;
using DMat4 = glm::dmat4;

/// Three columns of rotation, scale and shear, then the translation.
using Affine = glm::mat4x3;

inline constexpr double millimetresPerMetre = 1000.0;

struct Bounds {
    Vec3 min{std::numeric_limits<float>::max()};
    Vec3 max{std::numeric_limits<float>::lowest()};

    static Bounds of(std::span<const Vec3> points)
    {
        Bounds bounds;
        for (const Vec3& point : points)
            bounds.add(point);
        return bounds;
    }

    void add(const Vec3& point)
    {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }

    void add(const Bounds& other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    bool isEmpty() const { return min.x > max.x; }
    Vec3 centre() const { return isEmpty() ? Vec3(0) : (min + max) * 0.5F; }
    float diagonal() const { return isEmpty() ? 0.0F : glm::distance(min, max); }
};

inline Vec3 normalizedOr(const Vec3& direction, const Vec3& fallback)
{
    const float squared = glm::dot(direction, direction);
    return squared > 1e-36F && std::isfinite(squared) ? direction * (1 / std::sqrt(squared)) : fallback;
}

inline Vec3 anyPerpendicular(const Vec3& unit)
{
    return normalizedOr(glm::cross(unit, std::abs(unit.x) < 0.9F ? Vec3(1, 0, 0) : Vec3(0, 1, 0)), Vec3(1, 0, 0));
}

inline Vec3 transformPoint(const Affine& matrix, const Vec3& point)
{
    return matrix[0] * point.x + matrix[1] * point.y + matrix[2] * point.z + matrix[3];
}

inline DVec3 transformPoint(const DMat4& matrix, const DVec3& point)
{
    return {matrix * DVec4(point, 1.0)};
}

template <glm::length_t Length, typename T>
bool isFinite(const glm::vec<Length, T>& vector)
{
    for (glm::length_t i = 0; i < Length; ++i) {
        if (!std::isfinite(vector[i]))
            return false;
    }
    return true;
}

bool isFinite(const DMat4& matrix);

/// Whether the matrix flattens space, judged relative to its own scale.
bool isSingular(const DMat4& matrix);

DMat4 composeMatrix(const DVec3& translation, const DQuat& rotation, const DVec3& scale);

/// Turns normals as `linear` turns surfaces. It has the size of a rotation whatever the scale, so that several blend
/// by their weights alone, and it exists for flattening matrices too.
Mat3 normalMatrix(const Mat3& linear);

/// linear = rotation × stretch. The stretch is symmetric, and has a negative determinant where `linear` mirrors.
struct PolarForm {
    DQuat rotation{1, 0, 0, 0};
    DMat3 stretch{1};
};
PolarForm polarForm(const DMat3& linear);

/// The rotation closest to `linear`. Well defined for flat input too.
DMat3 nearestRotation(const DMat3& linear);

/// Blends along the shorter arc, as the shader does.
Quat nlerp(const Quat& from, const Quat& to, float amount);

} // namespace boneless
