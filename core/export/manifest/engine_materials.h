#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// The manifest's keys for a material's maps, by MapKind.
inline constexpr std::array<const char*, mapKindCount> mapKeys{"base_color_map", "normal_map", "metallic_roughness_map",
                                                               "occlusion_map", "emissive_map"};

/// A material that an engine's script builds again around the exported shader.
struct EngineMaterial {
    Material material;
    /// Distinct, and fit for any file or asset name.
    QString id;
    /// An index into the bake's materials, or -1 for the default one.
    int source = -1;
    /// A skeletal export has all layers in one file, so each layer has materials of its own. Otherwise 0.
    int layer = 0;
    /// The picture file of each kind of map, or empty if it has no such map.
    std::array<QString, mapKindCount> files;

    /// The scale and the offset of UV set 0 that the maps share: those of the first map.
    Vec4 uvTransform() const;
    /// Whether it has that map, and the map needs another UV set or transform than uvTransform() gives.
    bool placesApart(std::size_t kind) const;
};

/// The materials that the bake's triangles use.
std::vector<EngineMaterial> engineMaterials(const Bake& bake);

/// Names the settings that the engine's shader cannot follow.
Warnings materialWarnings(std::span<const EngineMaterial> materials, Engine engine);

/// The index in `materials` of a source material as that layer has it.
int engineMaterialFor(std::span<const EngineMaterial> materials, int source, int layer);

} // namespace boneless
