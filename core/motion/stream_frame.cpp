#include "core/motion/stream_frame.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace boneless {

std::size_t StreamFrame::bytes() const
{
    return sizeof(Vec3) * (positions.size() + colors.size() + faces.size() + normals.size() + velocities.size()) +
           sizeof(Vec4) * ids.size();
}

void StreamFrame::gatherVertices(std::span<const Index> origins)
{
    for (std::vector<Vec3>* values : {&positions, &colors, &normals, &velocities})
        *values = gathered(*values, origins);
    ids = gathered(ids, origins);
    sizes = gathered(sizes, origins);
    spins = gathered(spins, origins);
}

void StreamFrame::dropLooseVertices()
{
    constexpr Index unused = ~Index{0};
    std::vector<Index> numbers(positions.size(), unused);
    for (const Triangle& face : faces)
        numbers[face[0]] = numbers[face[1]] = numbers[face[2]] = 0;
    std::vector<Index> kept;
    for (Index vertex = 0; vertex < numbers.size(); ++vertex) {
        if (numbers[vertex] != unused) {
            numbers[vertex] = static_cast<Index>(kept.size());
            kept.push_back(vertex);
        }
    }
    for (Triangle& face : faces)
        face = {numbers[face[0]], numbers[face[1]], numbers[face[2]]};
    gatherVertices(kept);
}

void StreamFrame::append(const StreamFrame& other)
{
    const auto first = static_cast<Index>(positions.size());
    const auto extend = [](auto& own, const auto& more) { own.insert(own.end(), more.begin(), more.end()); };
    if (!other.colors.empty())
        colors.resize(first, Vec3(1));
    extend(positions, other.positions);
    extend(colors, other.colors);
    colors.resize(colors.empty() ? 0 : positions.size(), Vec3(1));
    extend(normals, other.normals);
    extend(velocities, other.velocities);
    extend(ids, other.ids);
    extend(sizes, other.sizes);
    extend(spins, other.spins);
    for (const auto& [a, b, c] : other.faces)
        faces.push_back({first + a, first + b, first + c});
}

void StreamFrame::transform(const Affine& matrix)
{
    const Mat3 linear(matrix);
    const Mat3 forNormals = normalMatrix(linear);
    const float volume = glm::determinant(linear);
    for (Vec3& position : positions)
        position = transformPoint(matrix, position);
    for (Vec3& normal : normals)
        normal = normalizedOr(forNormals * normal, normal);
    for (Vec3& velocity : velocities)
        velocity = linear * velocity;
    for (float& size : sizes)
        size *= std::cbrt(std::abs(volume));
    if (volume < 0) {
        for (Triangle& face : faces)
            std::swap(face[1], face[2]);
    }
}

void StreamFrame::advance(float seconds)
{
    for (std::size_t vertex = 0; vertex < velocities.size(); ++vertex)
        positions[vertex] += velocities[vertex] * seconds;
}

std::vector<std::optional<Index>> StreamFrame::successorsIn(const StreamFrame& next) const
{
    std::vector<std::optional<Index>> successors(ids.size());
    Index other = 0;
    for (std::size_t particle = 0; particle < ids.size(); ++particle) {
        while (other < next.ids.size() && next.ids[other] < ids[particle])
            ++other;
        if (other < next.ids.size() && next.ids[other] == ids[particle])
            successors[particle] = other;
    }
    return successors;
}

void StreamFrame::approach(const StreamFrame& next, std::span<const std::optional<Index>> successors, float amount)
{
    for (std::size_t particle = 0; particle < successors.size(); ++particle) {
        const std::optional<Index> later = successors[particle];
        if (!later)
            continue;
        positions[particle] = glm::mix(positions[particle], next.positions[*later], amount);
        sizes[particle] = glm::mix(sizes[particle], next.sizes[*later], amount);
        spins[particle] += amount * std::remainder(next.spins[*later] - spins[particle], glm::two_pi<float>());
        if (!colors.empty())
            colors[particle] = glm::mix(colors[particle], next.colorOf(*later), amount);
    }
}

StreamFrame quadsOf(const StreamFrame& particles, const Mat3& facing)
{
    StreamFrame quads;
    for (Index particle = 0; particle < particles.positions.size(); ++particle) {
        const Vec2 turn(std::cos(particles.spins[particle]), std::sin(particles.spins[particle]));
        for (const Vec2& corner : spriteCorners) {
            const Vec3 turned(corner.x * turn.x - corner.y * turn.y, corner.x * turn.y + corner.y * turn.x, 0);
            quads.positions.push_back(particles.positions[particle] + facing * turned * particles.sizes[particle]);
            quads.colors.push_back(particles.colorOf(particle));
        }
        quads.faces.push_back({4 * particle, 4 * particle + 1, 4 * particle + 2});
        quads.faces.push_back({4 * particle, 4 * particle + 2, 4 * particle + 3});
    }
    quads.normals.assign(quads.positions.size(), normalizedOr(facing[2], Vec3(0, 0, 1)));
    return quads;
}

Mesh slotMesh(StreamKind kind, std::size_t slots, const Bounds& bounds, int material)
{
    const bool hasQuads = kind == StreamKind::Particles;
    // Importers drop triangles without area, so the slots tile a square.
    const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(slots))));
    const float width = std::max(bounds.diagonal(), 1e-3F) / 2 / static_cast<float>(across);
    Mesh mesh;
    mesh.uvSets.resize(hasQuads ? 1 : 0);
    std::vector<Index>& indices = mesh.submeshFor(material).indices;
    for (std::size_t slot = 0; slot < slots; ++slot) {
        const auto first = static_cast<Index>(mesh.vertexCount());
        const Vec2 cell = Vec2(slot % across, slot / across) - 0.5F * static_cast<float>(across - 1);
        for (const Vec2& corner : std::span(spriteCorners).first(hasQuads ? 4 : 3)) {
            mesh.positions.push_back(bounds.centre() + Vec3(cell + 0.9F * corner, 0) * width);
            if (hasQuads)
                mesh.uvSets[0].emplace_back(0.5F + corner.x, 0.5F - corner.y);
        }
        indices.insert(indices.end(), {first, first + 1, first + 2});
        if (hasQuads)
            indices.insert(indices.end(), {first, first + 2, first + 3});
    }
    mesh.normals.assign(mesh.vertexCount(), Vec3(0, 0, 1));
    return mesh;
}

} // namespace boneless
