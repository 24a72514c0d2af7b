#pragma once

#include "core/motion/influences.h"

#include <QString>

namespace boneless {

/// Offsets from the base mesh, for the vertices that have any.
struct MorphShape {
    /// The weight at which the shape is fully reached. Below 1 for an in-between.
    double fullWeight = 1;
    std::vector<Index> vertices;
    std::vector<Vec3> positions;
    /// Each is empty or as long as `vertices`.
    std::vector<Vec3> normals;
    std::vector<Vec3> tangents;

    /// From arrays that are empty or hold a value for every vertex.
    static MorphShape fromDense(const std::vector<Vec3>& positions, const std::vector<Vec3>& normals,
                                const std::vector<Vec3>& tangents);
};

/// One slider: a target shape and its in-betweens, in rising order of full weight.
struct Morph {
    QString name;
    std::vector<MorphShape> shapes;

    /// Calls visit(shape, amount) for the one or two shapes that make up `weight`.
    template <typename Visit>
    void forEachActiveShape(double weight, const Visit& visit) const
    {
        // The base mesh is a stop at weight 0 among the shapes; past the ends the outermost span continues.
        std::vector<std::pair<double, const MorphShape*>> stops{{0.0, nullptr}};
        for (const MorphShape& shape : shapes)
            stops.emplace(shape.fullWeight < 0 ? stops.end() - 1 : stops.end(), shape.fullWeight, &shape);
        if (weight == 0 || stops.size() < 2)
            return;
        std::size_t upper = 1;
        while (upper + 1 < stops.size() && stops[upper].first < weight)
            ++upper;
        const double range = stops[upper].first - stops[upper - 1].first;
        const auto amount = static_cast<float>(range > 0 ? (weight - stops[upper - 1].first) / range : 1);
        if (stops[upper - 1].second != nullptr)
            visit(*stops[upper - 1].second, 1 - amount);
        if (stops[upper].second != nullptr)
            visit(*stops[upper].second, amount);
    }
};

/// A mesh in its object's space, with what deforms it. Several objects may share one.
struct Geometry {
    Mesh mesh;
    /// For each vertex, its point in the modelling program's own order. Empty where the format has no such thing.
    std::vector<Index> points;
    std::size_t pointCount = 0;
    /// Pairs of `points` whose edge only cuts a polygon into triangles. Empty where the file holds triangles alone.
    std::vector<Edge> diagonals;
    /// Bones index the object's joints. Empty without a skin.
    Influences influences;
    /// For each vertex, how much of its skinning is by dual quaternions. Empty for plain linear skinning.
    std::vector<float> dualQuaternionShares;
    std::vector<Morph> morphs;

    /// Follows a change that made mesh vertex i a copy of old vertex origins[i].
    void followVertices(std::span<const Index> origins, std::size_t oldVertexCount);
    /// `points`, or without them a numbering of the distinct positions.
    std::vector<Index> pointsOrWelds() const;
    /// For each vertex, whether it lies on an edge that has a face on one side only.
    std::vector<bool> verticesOnOpenEdges() const;
    /// See addNormals() for meshes.
    void addNormals(float creaseDegrees);
    /// Gives shapes that only move positions the change in normals that this causes.
    void deriveMorphNormals();
};

} // namespace boneless
