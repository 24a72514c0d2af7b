#pragma once

#include "core/mesh/triangle_tree.h"

#include <algorithm>
#include <utility>

namespace boneless {

/// A triangle of a welded surface.
struct Face {
    /// Among its cluster's points.
    Triangle points{};
    /// For each corner, the first of the mesh's vertices at that point with the corner's UVs and colour.
    Triangle wedges{};
    int material = -1;
    /// Whether it reaches across a seam, so that its wedges do not belong together.
    bool isTorn = false;

    bool has(Index point) const { return points[0] == point || points[1] == point || points[2] == point; }
    /// 3 if it has no such corner.
    std::size_t cornerAt(Index point) const { return std::ranges::find(points, point) - points.begin(); }
};

/// A place for each point or vertex.
using Places = std::vector<Vec3>;

/// Surface that is shown or hidden as one, and so is simplified and measured on its own.
struct Cluster {
    std::vector<Face> faces;
    /// For each point, one of the mesh's vertices there.
    std::vector<Index> vertices;
    /// For each point. Only points with the same owner may share a triangle.
    std::vector<Index> owners;
    /// How many of the mesh's vertices its seams and hard edges make of a point, on average.
    float verticesPerPoint = 1;
    /// A few poses in which it has most unlike shapes. A rigid cluster has one.
    std::vector<Places> poses;

    /// The diagonal of its bounds in the pose in which that is largest.
    float extent() const
    {
        float largest = 0;
        for (const Places& pose : poses)
            largest = std::max(largest, Bounds::of(pose).diagonal());
        return largest;
    }
};

inline std::vector<Triangle> pointsOf(std::span<const Face> faces)
{
    std::vector<Triangle> triangles(faces.size());
    std::ranges::transform(faces, triangles.begin(), &Face::points);
    return triangles;
}

} // namespace boneless
