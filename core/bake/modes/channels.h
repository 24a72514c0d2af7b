#pragma once

#include "core/bake/scene/scene.h"

namespace boneless {

/// Per-vertex data travels in UVs as digits below this, which half floats hold exactly.
inline constexpr Index digitBase = 2048;

using Digits = std::array<Index, 2>;

/// V stores digit + 1, which decodes whether or not an importer flipped it.
inline Vec2 uvOfDigits(const Digits& digits)
{
    return {digits[0], digits[1] + 1};
}

/// Nothing if the UV is not within a quarter of two digits.
std::optional<Digits> digitsOfUv(const Vec2& uv);

/// The same, but throws an Error about the export's mesh.
Digits digitsIn(const Vec2& uv);
[[noreturn]] void rejectChannels();

inline Digits digitsOfIndex(Index index)
{
    return {index % digitBase, index / digitBase};
}

inline Index indexOfDigits(const Digits& digits)
{
    return digits[0] + digits[1] * digitBase;
}

int firstDataUvSet(const Scene& scene);
/// Throws if the data would overwrite one of the mesh's own UV sets, or too few are free.
ChannelPlan planChannels(const Scene& scene, int influences, bool leavesOneForCorrections = false);

/// Lays the sections out with the influence table. If that breaks the scene's cap on reads or its texture size, each
/// influence gets a UV set instead, where enough are free. That draws more slowly.
void placeInfluences(const Scene& scene, Manifest& manifest);

/// Adds the one data UV set to the mesh. If the plan uses a table, the result is its rows, `influences` pairs each.
/// For per-vertex modes each vertex's one "bone" is its element.
std::vector<Digits> writeChannels(Mesh& mesh, const ChannelPlan& plan, const Influences& influences);
/// Replaces that set, which numbers the `rows`, with one for each influence.
void spreadInfluences(Mesh& mesh, const ChannelPlan& plan, std::span<const Digits> rows);
inline constexpr int mostKeptInfluences = 3;
/// The first data UV of a vertex that keeps only its `count` heaviest bones. With 0 it keeps all.
Vec2 withFewerInfluences(const Manifest& manifest, const Vec2& uv, int count);
void writeInfluenceTable(const Manifest& manifest, std::span<const Digits> rows, Texels& texels);

/// Reads what writeChannels() and writeInfluenceTable() wrote. Throws if the mesh lacks the channels or they hold
/// something else.
Influences readChannels(const Mesh& mesh, const Manifest& manifest, const Texels& texels);

} // namespace boneless
