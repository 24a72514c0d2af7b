#pragma once

#include "core/motion/geometry.h"
#include "core/motion/stream_frame.h"

namespace boneless {

/// Numbers that a file gives for a whole shape, or for each of its faces, points or corners.
struct ShapeValues {
    enum class Scope : std::uint8_t { Unknown, Whole, Face, Point, Corner };

    Scope scope = Scope::Unknown;
    /// Numbers in one value.
    std::size_t width = 1;
    std::vector<float> numbers{};
    /// Optional, into the values.
    std::vector<Index> indices{};

    /// By Alembic's or USD's word for it.
    static Scope scopeNamed(const QString& name);
    std::size_t count() const { return indices.empty() ? numbers.size() / width : indices.size(); }
    /// `rest` stands for the numbers that are missing, or not finite.
    Vec4 at(std::size_t index, Vec4 rest) const;
};

/// One sample of a mesh or of a cloud of points, as Alembic, USD and PLY hold it. Nothing in it has been checked.
struct RawShape {
    std::vector<Vec3> points;
    std::vector<Index> faceCounts;
    std::vector<Index> faceIndices;
    bool isClockwise = false;
    /// For each face, or empty.
    std::vector<int> faceMaterials;
    ShapeValues normals;
    /// Linear.
    ShapeValues colors;
    /// V runs up the image.
    std::vector<ShapeValues> uvSets;
    ShapeValues velocities;
    ShapeValues widths;
    /// Radians.
    ShapeValues spins;
    std::vector<std::uint64_t> ids;
};

/// Throws unless the points are numbers and the faces name only points that exist. Returns the number of triangles.
std::size_t checkShape(const RawShape& shape);

/// The rest take a shape that has passed. `material` is for the faces that have none.
Geometry geometryOf(const RawShape& shape, int material);
StreamFrame surfaceOf(const RawShape& shape);
/// `width` is for a file that has none.
StreamFrame particlesOf(const RawShape& shape, float width);

} // namespace boneless
