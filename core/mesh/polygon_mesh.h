#pragma once

#include "core/mesh/mesh.h"

namespace boneless {

/// A mesh as modelling programs hold it: shared points, polygons of any size, and values for each corner.
struct PolygonMesh {
    struct Face {
        Index firstCorner = 0;
        Index cornerCount = 0;
        int material = -1;
    };

    std::vector<Vec3> points;
    std::vector<Face> faces;
    std::vector<Index> cornerPoints;
    /// Values for each corner, in every array but `positions`; no submeshes.
    Mesh corners;
    /// Optional, for each corner. Corners that differ here never share a vertex.
    std::vector<Index> cornerGroups;
};

struct TriangulatedMesh {
    Mesh mesh;
    /// For each vertex, one of the corners that it stands for.
    std::vector<Index> corners;
    /// The edges that cut polygons into triangles, by their points.
    std::vector<Edge> diagonals{};
};

/// Splits concave polygons correctly, and joins corners that are alike into vertices. Indices must be in range.
TriangulatedMesh triangulate(PolygonMesh polygons);

} // namespace boneless
