#include "core/import/sampled/raw_shape.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/mesh/polygon_mesh.h"
#include "core/mesh/shading.h"

#include <numeric>

namespace boneless {
namespace {

using ValueScope = ShapeValues::Scope;

/// The scope whose count fits, which is the stated one if that does.
ValueScope fittingScope(const ShapeValues& values, const RawShape& shape)
{
    const std::array<std::size_t, 5> counts{0, 1, shape.faceCounts.size(), shape.points.size(),
                                            shape.faceIndices.size()};
    for (const ValueScope scope :
         {values.scope, ValueScope::Point, ValueScope::Corner, ValueScope::Face, ValueScope::Whole}) {
        if (values.count() > 0 && counts[static_cast<std::size_t>(scope)] == values.count())
            return scope;
    }
    return ValueScope::Unknown;
}

/// Empty where the values fit nothing.
template <typename Value>
std::vector<Value> forCorners(const ShapeValues& values, const RawShape& shape, const Vec4& rest)
{
    std::vector<Value> result;
    const auto scope = static_cast<std::size_t>(fittingScope(values, shape));
    for (std::size_t face = 0; face < shape.faceCounts.size() && scope > 0; ++face) {
        for (Index own = 0; own < shape.faceCounts[face]; ++own) {
            const std::size_t corner = result.size();
            result.emplace_back(
                values.at(std::array<std::size_t, 5>{0, 0, face, shape.faceIndices[corner], corner}[scope], rest));
        }
    }
    return result;
}

/// A point takes the value of one of its corners.
std::vector<Vec3> forPoints(const ShapeValues& values, const RawShape& shape, const Vec4& rest)
{
    const ValueScope scope = fittingScope(values, shape);
    std::vector<Vec3> result(scope == ValueScope::Unknown ? 0 : shape.points.size(), rest);
    if (scope == ValueScope::Point || scope == ValueScope::Whole) {
        for (std::size_t point = 0; point < result.size(); ++point)
            result[point] = values.at(scope == ValueScope::Point ? point : 0, rest);
    } else {
        for (std::size_t corner = 0; const Vec3& value : forCorners<Vec3>(values, shape, rest))
            result[shape.faceIndices[corner++]] = value;
    }
    return result;
}

/// Makes the faces counter-clockwise.
void addFaces(const RawShape& shape, int material, PolygonMesh& polygons)
{
    std::vector<Index> order(shape.faceIndices.size());
    std::iota(order.begin(), order.end(), 0);
    Index first = 0;
    for (std::size_t face = 0; face < shape.faceCounts.size(); first += shape.faceCounts[face++]) {
        const Index count = shape.faceCounts[face];
        if (count < 3)
            continue;
        if (shape.isClockwise)
            std::reverse(order.begin() + first + 1, order.begin() + first + count);
        const int own = face < shape.faceMaterials.size() ? shape.faceMaterials[face] : -1;
        polygons.faces.push_back({first, count, own < 0 ? material : own});
    }
    polygons.points = shape.points;
    polygons.cornerPoints = gathered(shape.faceIndices, order);
    polygons.corners.gatherVertices(order);
}

/// Whether some point's corners differ in their normals.
bool hasHardEdges(const RawShape& shape, std::span<const Vec3> ofPoints)
{
    const std::vector<Vec3> ofCorners = forCorners<Vec3>(shape.normals, shape, Vec4(0));
    return !std::ranges::equal(
        ofCorners, std::span(shape.faceIndices).first(ofCorners.size()),
        [&](const Vec3& normal, Index point) { return glm::distance(normal, ofPoints[point]) < 0.02F; });
}

} // namespace

ValueScope ShapeValues::scopeNamed(const QString& name)
{
    if (name == "fvr" || name == "faceVarying")
        return ValueScope::Corner;
    if (name.startsWith("uni"))
        return ValueScope::Face;
    return name.startsWith(u'v') ? ValueScope::Point : ValueScope::Unknown;
}

Vec4 ShapeValues::at(std::size_t index, Vec4 rest) const
{
    const std::size_t first = width * (indices.empty() ? index : indices[index]);
    for (std::size_t own = 0; own < std::min<std::size_t>(width, 4) && first + own < numbers.size(); ++own) {
        if (std::abs(numbers[first + own]) < limits::coordinate)
            rest[static_cast<int>(own)] = numbers[first + own];
    }
    return rest;
}

std::size_t checkShape(const RawShape& shape)
{
    limits::require(shape.points.size(), limits::vertices, Tr::tr("vertices"));
    if (!std::ranges::all_of(shape.points, [](const Vec3& point) { return glm::length(point) < limits::coordinate; }))
        throw Error::damaged(Tr::tr("a vertex position is not a number"));
    std::size_t corners = 0;
    std::size_t triangles = 0;
    for (const Index count : shape.faceCounts) {
        corners += count;
        triangles += std::max<Index>(count, 2) - 2;
    }
    if (corners != shape.faceIndices.size())
        throw Error::damaged(Tr::tr("a mesh's arrays differ in length"));
    if (std::ranges::any_of(shape.faceIndices, [&](Index point) { return point >= shape.points.size(); }))
        throw Error::damaged(Tr::tr("a face's index names a vertex that does not exist"));
    limits::require(triangles, limits::triangles, Tr::tr("triangles"));
    return triangles;
}

Geometry geometryOf(const RawShape& shape, int material)
{
    PolygonMesh polygons;
    polygons.corners.normals = forCorners<Vec3>(shape.normals, shape, Vec4(0));
    polygons.corners.colors = forCorners<Vec4>(shape.colors, shape, Vec4(1));
    for (const ShapeValues& values : shape.uvSets) {
        std::vector<Vec2> uvs = forCorners<Vec2>(values, shape, Vec4(0));
        for (Vec2& uv : uvs)
            uv.y = 1 - uv.y;
        if (!uvs.empty() && polygons.corners.uvSets.size() < limits::uvSets / 2)
            polygons.corners.uvSets.push_back(std::move(uvs));
    }
    addFaces(shape, material, polygons);
    const std::vector<Index> points = polygons.cornerPoints;
    TriangulatedMesh triangulated = triangulate(std::move(polygons));
    Geometry geometry;
    geometry.mesh = std::move(triangulated.mesh);
    geometry.points = gathered(points, triangulated.corners);
    geometry.pointCount = shape.points.size();
    geometry.diagonals = std::move(triangulated.diagonals);
    return geometry;
}

StreamFrame surfaceOf(const RawShape& shape)
{
    constexpr float creaseDegrees = 60; // A liquid that was exported with flat faces is still smooth, and a box is not.
    StreamFrame surface;
    surface.positions = shape.points;
    surface.normals = forPoints(shape.normals, shape, Vec4(0));
    surface.colors = forPoints(shape.colors, shape, Vec4(1));
    surface.velocities = forPoints(shape.velocities, shape, Vec4(0));
    if (std::ranges::all_of(surface.velocities, [](const Vec3& velocity) { return velocity == Vec3(0); }))
        surface.velocities.clear();
    const Grouping welds = groupByPosition(shape.points);
    const bool isCreased = hasHardEdges(shape, surface.normals) ||
                           (!surface.normals.empty() &&
                            gathered(gathered(surface.normals, welds.firstMembers), welds.groupOf) != surface.normals);

    PolygonMesh polygons;
    addFaces(shape, -1, polygons);
    for (Index& point : polygons.cornerPoints)
        point = welds.firstMembers[welds.groupOf[point]];
    std::vector<Index> points = polygons.cornerPoints;
    TriangulatedMesh triangulated = triangulate(std::move(polygons));
    Mesh& mesh = triangulated.mesh;
    points = gathered(points, triangulated.corners);
    if (isCreased || surface.normals.empty())
        points = gathered(points, addNormals(mesh, points, isCreased ? creaseDegrees : 180));
    surface.gatherVertices(points);
    if (!mesh.normals.empty())
        surface.normals = mesh.normals;
    for (Vec3& normal : surface.normals)
        normal = normalizedOr(normal, Vec3(0, 1, 0));
    mesh.forEachTriangle([&](Index a, Index b, Index c) {
        if (points[a] != points[b] && points[b] != points[c] && points[c] != points[a])
            surface.faces.push_back({a, b, c});
    });
    surface.dropLooseVertices();
    return surface;
}

StreamFrame particlesOf(const RawShape& shape, float width)
{
    StreamFrame particles;
    particles.positions = shape.points;
    particles.colors = forPoints(shape.colors, shape, Vec4(1));
    for (const Vec3& size : forPoints(shape.widths, shape, Vec4(width)))
        particles.sizes.push_back(std::abs(size.x));
    for (const Vec3& spin : forPoints(shape.spins, shape, Vec4(0)))
        particles.spins.push_back(spin.x);
    particles.sizes.resize(shape.points.size(), width);
    particles.spins.resize(shape.points.size());
    for (std::size_t point = 0; point < shape.points.size(); ++point)
        particles.ids.push_back((shape.ids.size() == shape.points.size() ? shape.ids[point] : point) %
                                (1ULL << StreamFrame::idBits));
    std::vector<Index> order(shape.points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](Index point) { return std::pair(particles.ids[point], point); });
    particles.gatherVertices(order);
    return particles;
}

} // namespace boneless
