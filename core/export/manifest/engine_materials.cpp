#include "core/export/manifest/engine_materials.h"
#include "core/export/engines/engines.h"

#include <map>
#include <set>

namespace boneless {
namespace {

/// Each is a layer and a material of the source.
std::set<std::pair<int, int>> usedMaterials(const Bake& bake)
{
    const bool isLayered = traitsOf(bake.manifest.mode).keepsSkeleton && !bake.layers.empty();
    std::set<std::pair<int, int>> used;
    for (const Submesh& submesh : bake.mesh.submeshes) {
        for (const Index vertex : submesh.indices)
            used.emplace(isLayered ? bake.layers[vertex] : 0, submesh.material);
    }
    for (const Lod& lod : bake.lods) {
        if (!lod.shades.empty())
            used.emplace(0, proxyMaterialOf(bake));
    }
    return used;
}

} // namespace

Vec4 EngineMaterial::uvTransform() const
{
    const auto* const first = std::ranges::find_if(material.maps, [](const TextureMap& map) { return map.image >= 0; });
    return first == material.maps.end() ? Vec4(1, 1, 0, 0) : Vec4(first->scale, first->offset);
}

bool EngineMaterial::placesApart(std::size_t kind) const
{
    const TextureMap& map = material.maps[kind];
    return map.image >= 0 && (map.uvSet != 0 || map.rotation != 0 || Vec4(map.scale, map.offset) != uvTransform());
}

std::vector<EngineMaterial> engineMaterials(const Bake& bake)
{
    std::vector<EngineMaterial> materials;
    QSet<QString> taken;
    for (const auto& [layer, source] : usedMaterials(bake)) {
        EngineMaterial& entry = materials.emplace_back();
        entry = {source < 0 ? Material{"default"} : bake.materials().materials[source], {}, source, layer, {}};
        // Ids that differ only in case would be one file on Windows.
        const QString stem = identifierFrom(entry.material.name.isEmpty() ? "material" : entry.material.name);
        entry.id = stem + claimUniqueName(stem.toLower(), taken).mid(stem.size()).replace(u' ', "_n");
        for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
            TextureMap& map = entry.material.maps[kind];
            if (std::cmp_greater_equal(map.uvSet, bake.scene.model->bound().mesh.uvSets.size()))
                map.uvSet = 0;
            if (map.image >= 0)
                entry.files[kind] = fill("%1_map%2.%3", bake.manifest.name, map.image,
                                         bake.materials().images[map.image].isJpeg() ? "jpg" : "png");
        }
    }
    return materials;
}

Warnings materialWarnings(std::span<const EngineMaterial> materials, Engine engine)
{
    const QString engineName = exportTraitsOf(engine).sharesSamplingAs;
    if (engineName.isEmpty())
        return {};
    QStringList placed;
    QStringList sampled;
    std::map<int, std::tuple<Wrap, Wrap, bool, bool>> samplers;
    for (const EngineMaterial& entry : materials) {
        for (std::size_t kind = 0; kind < mapKindCount; ++kind) {
            const TextureMap& map = entry.material.maps[kind];
            const std::tuple sampler(map.wrapU, map.wrapV, map.nearest, map.hasMipmaps());
            if (entry.placesApart(kind))
                placed << entry.material.name;
            if (map.image >= 0 && samplers.try_emplace(map.image, sampler).first->second != sampler)
                sampled << entry.material.name;
        }
    }
    placed.removeDuplicates();
    sampled.removeDuplicates();

    Warnings warnings;
    if (!placed.isEmpty())
        warnings << Problem(
            "maps_share_uvs",
            fill(Tr::tr("In %1, all maps of a material share the first UV set, one offset and one scale, so "
                        "%2 will look different. Put the rotation or the other layout into the first UV set."),
                 engineName, quotedList(placed)),
            About::Material, placed);
    if (!sampled.isEmpty())
        warnings << Problem(
            "maps_share_sampler",
            fill(Tr::tr("In %1, a picture has one wrap mode and one filter, so %2 may look different. Give "
                        "each setting its own copy of the picture."),
                 engineName, quotedList(sampled)),
            About::Material, sampled);
    return warnings;
}

int engineMaterialFor(std::span<const EngineMaterial> materials, int source, int layer)
{
    const auto found = std::ranges::find_if(
        materials, [&](const EngineMaterial& each) { return each.source == source && each.layer == layer; });
    return static_cast<int>(found - materials.begin());
}

} // namespace boneless
