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
    /// Into the bake's materials, or -1.
    int source = -1;
    /// A skeletal export has all layers in one file, so each layer has materials of its own. Otherwise 0.
    int layer = 0;
    /// Empty for a map that it lacks.
    std::array<QString, mapKindCount> files;
};

/// Those that the bake's triangles use.
std::vector<EngineMaterial> engineMaterials(const Bake& bake);

/// Into `materials`.
int engineMaterialFor(std::span<const EngineMaterial> materials, int source, int layer);

} // namespace boneless
