#include "core/bake/lods/lods.h"

#include "core/bake/bake.h"
#include "core/base/parallel.h"
#include "core/mesh/simplify.h"

namespace boneless {

std::vector<Lod> makeLods(const Bake& bake, Progress& progress)
{
    const Grouping islands = bake.scene.model->islands();
    std::vector<Lod> lods(bake.scene.settings.lods == lodsDownToProxy ? 6 : bake.scene.settings.lods);
    progress.begin(Tr::tr("Making LODs"), lods.size());
    parallelFor(lods.size(), [&](std::size_t level) {
        lods[level] = {simplified(bake.mesh, islands, std::pow(0.5, level + 1)),
                       0.004 * bake.scene.model->size() * std::pow(2, level)};
        progress.advance();
    });
    return lods;
}

Mesh lodMesh(const Bake& bake, std::size_t level)
{
    Mesh mesh = bake.mesh;
    if (level > 0)
        mesh.submeshes = bake.lods[level - 1].submeshes;
    return mesh;
}

int proxyMaterialOf(const Bake& bake)
{
    return static_cast<int>(bake.scene.model->source().materials.materials.size());
}

} // namespace boneless
