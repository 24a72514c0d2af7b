#include "core/export/engine_materials.h"

#include <set>

namespace boneless {

std::vector<EngineMaterial> engineMaterials(const Bake& bake)
{
    const bool isLayered = bake.manifest.mode == Mode::Skeletal && !bake.layers.empty();
    std::set<std::pair<int, int>> used;
    for (const Submesh& submesh : bake.mesh.submeshes) {
        for (const Index vertex : submesh.indices)
            used.emplace(isLayered ? bake.layers[vertex] : 0, submesh.material);
    }
    std::vector<EngineMaterial> materials;
    QSet<QString> taken;
    for (const auto& [layer, source] : used) {
        EngineMaterial& entry = materials.emplace_back();
        entry = {source < 0 ? Material{"default"} : bake.materials().materials[source], {}, source, layer, {}};
        // Ids that differ only in case would be one file on Windows.
        const QString stem = identifierFrom(entry.material.name.isEmpty() ? "material" : entry.material.name);
        entry.id = stem + claimUniqueName(stem.toLower(), taken).mid(stem.size()).replace(u' ', "_n");
        for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
            if (const int image = entry.material.maps[kind].image; image >= 0)
                entry.files[kind] = fill("%1_map%2.%3", bake.manifest.name, image,
                                         bake.materials().images[image].isJpeg() ? "jpg" : "png");
        }
    }
    return materials;
}

int engineMaterialFor(std::span<const EngineMaterial> materials, int source, int layer)
{
    const auto found = std::ranges::find_if(
        materials, [&](const EngineMaterial& each) { return each.source == source && each.layer == layer; });
    return static_cast<int>(found - materials.begin());
}

} // namespace boneless
