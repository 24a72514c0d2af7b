#pragma once

#include <QString>

#include <cstdint>

/// Ceilings well above real use. Input past one is refused before memory is taken for it.
namespace boneless::limits {

inline constexpr std::uint64_t fileBytes = 4'000'000'000;
/// What one file may unpack to in memory.
inline constexpr std::uint64_t unpackedBytes = 6'000'000'000;
inline constexpr std::uint64_t vertices = 16'000'000;
/// In the further instances of meshes, which cost a file almost nothing and a bake as much as any vertex.
inline constexpr std::uint64_t copiedVertices = 4'000'000;
inline constexpr std::uint64_t triangles = 32'000'000;
inline constexpr std::uint64_t nodes = 1'000'000;
/// Of a cache or a stream: its points and triangles over all frames, and the triangles or particles of one frame.
inline constexpr std::uint64_t streamItems = 1'000'000'000;
inline constexpr std::uint64_t streamSlots = 1'000'000;
/// Of all the nodes in an Alembic or USD file.
inline constexpr std::uint64_t sampledKeys = 20'000'000;
/// Of one clip, at the file's own rate.
inline constexpr std::uint64_t frames = 100'000;
inline constexpr std::uint64_t clips = 4096;
/// Of JSON values and FBX records.
inline constexpr std::uint64_t nesting = 64;
inline constexpr int textureSide = 16384;
inline constexpr int uvSets = 8;
inline constexpr int influences = 8;
/// Past these, a bake does without the posing pass, its list of joints, and the choice of objects.
inline constexpr int posedBones = 256;
inline constexpr int joints = 32767;
inline constexpr int choosableObjects = 64;
/// Metres from the origin.
inline constexpr double coordinate = 1e9;

/// Throws unless count ≤ limit. `things` is a translated plural noun. NaN counts as too many.
void require(double count, std::uint64_t limit, const QString& things);

inline void require(std::integral auto count, std::uint64_t limit, const QString& things)
{
    require(static_cast<double>(count), limit, things);
}

} // namespace boneless::limits
