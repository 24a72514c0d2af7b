#pragma once

#include "core/bake/format/manifest.h"
#include "core/parts/chain.h"

namespace boneless {

/// How finely a curve is sampled. The count is chosen to put a sample on every key where it can, and for a curve of
/// straight spans it is the least that does.
int curveIntervals(const Driver& driver);

inline float secondsOfSample(const Driver& driver, const CurveSamples& curve, int sample)
{
    return static_cast<float>(double{driver.curveSeconds()} * sample / curve.intervals);
}

/// Writes parts and zones into a mesh's UV sets and the texture.
class PaintEncoder {
public:
    /// Plans the digits and the tables of `manifest.paint`, whose rig and outfit must be set, and adds the UV sets.
    PaintEncoder(Manifest& manifest, Mesh& mesh, std::span<const PartBinding> bindings,
                 std::span<const std::uint8_t> zones);

    /// `texels` must hold the paint's three sections.
    void writeTables(Texels& texels) const;

private:
    void planParts(std::size_t vertexCount);
    void planCurves();
    void fillDigits(std::span<const std::uint8_t> zones);
    void writeUvs(Mesh& mesh);

    Manifest& m_manifest;
    std::span<const PartBinding> m_bindings;
    /// Vertex after vertex; or, once they have gone into a table, row after row.
    std::vector<std::uint16_t> m_digits;
};

/// What the shader will make of a mesh's digits and the tables.
struct DecodedPaint {
    /// Its curves are the stored samples.
    Rig rig;
    std::vector<PartBinding> bindings;
    /// For each vertex. Empty without zones.
    std::vector<std::uint8_t> zones;
};

/// Throws if the mesh's UV sets do not fit the manifest.
DecodedPaint decodePaint(const Manifest& manifest, const Mesh& mesh, const Texels& texels);

} // namespace boneless
