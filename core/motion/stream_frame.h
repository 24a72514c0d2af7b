#pragma once

#include "core/mesh/mesh.h"

#include <array>
#include <optional>

namespace boneless {

enum class StreamKind : std::uint8_t { Surface, Particles };

/// A liquid's surface, or a cloud of particles, at one moment.
struct StreamFrame {
    /// A file's ids keep to so many bits. Those above tell the objects of a model apart.
    static constexpr unsigned idBits = 48;

    std::vector<Vec3> positions;
    /// Linear. Empty for white.
    std::vector<Vec3> colors;

    /// These are a surface's. Velocities count in seconds, and are empty where they are not known yet.
    std::vector<Triangle> faces;
    std::vector<Vec3> normals;
    std::vector<Vec3> velocities;

    /// These are the particles', whose ids rise. A size is a quad's width, and a spin is in radians.
    std::vector<std::uint64_t> ids;
    std::vector<float> sizes;
    std::vector<float> spins;

    Vec3 colorOf(std::size_t vertex) const { return colors.empty() ? Vec3(1) : colors[vertex]; }
    std::size_t bytes() const;
    /// Makes vertex i the old vertex origins[i]. The faces are the caller's to update.
    void gatherVertices(std::span<const Index> origins);
    void dropLooseVertices();
    void append(const StreamFrame& other);
    /// A matrix that mirrors also turns the faces over.
    void transform(const Affine& matrix);
    /// Moves a surface along its velocities.
    void advance(float seconds);
    /// For each particle, its place in `next` if it lives on.
    std::vector<std::optional<Index>> successorsIn(const StreamFrame& next) const;
    /// Moves each particle that share of the way to its place in `next`. One that dies holds still.
    void approach(const StreamFrame& next, std::span<const std::optional<Index>> successors, float amount);
};

/// The corners of a sprite, counter-clockwise from the bottom left, in widths from its middle.
inline constexpr std::array<Vec2, 4> spriteCorners{{{-0.5F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {-0.5F, 0.5F}}};

/// The particles as a surface of quads. `facing` is the camera's right, up and back.
StreamFrame quadsOf(const StreamFrame& particles, const Mat3& facing = Mat3(1));

/// A mesh with room for any frame: separate triangles, or separate quads with their UVs. Its shape is a mere stand-in.
Mesh slotMesh(StreamKind kind, std::size_t slots, const Bounds& bounds, int material);

} // namespace boneless
