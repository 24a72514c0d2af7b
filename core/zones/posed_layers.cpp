#include "core/zones/posed_layers.h"

#include "core/base/parallel.h"

namespace boneless {
namespace {

/// Round a point inside a surface, every neighbour is met in two faces.
bool isOnOpenEdge(const Canvas& canvas, Index point)
{
    std::vector<Index> neighbours;
    canvas.forEachNeighbour(point, [&](Index other) { neighbours.push_back(other); });
    return std::ranges::any_of(neighbours, [&](Index other) { return std::ranges::count(neighbours, other) == 1; });
}

} // namespace

LayerFaces::LayerFaces(const Canvas& canvas, const Outfit& outfit)
    : opaque(outfit.layers.size()), isTwoSided(opaque.size()), hems(opaque.size())
{
    const std::vector<std::uint8_t> layerOfObject = outfit.layerOfObjects(*canvas.surface());
    const Material plain;
    for (Index face = 0; face < canvas.faces().size(); ++face) {
        const std::uint8_t layer = layerOfFace.emplace_back(layerOfObject[canvas.objectOf(face)]);
        const int slot = canvas.materialOf(face);
        const Material& material = slot < 0 ? plain : canvas.model().source().materials.materials[slot];
        const bool hasAlpha = material.map(MapKind::BaseColor).image >= 0 || material.baseColor.a < 1;
        if (material.alphaMode == AlphaMode::Opaque || !hasAlpha) {
            opaque[layer].push_back(canvas.faces()[face]);
            isTwoSided[layer].push_back(material.twoSided);
        }
    }
    for (Index point = 0; point < canvas.points().size(); ++point) {
        if (isOnOpenEdge(canvas, point))
            hems[layerOfObject[canvas.surface()->objectOfPoint[point]]].push_back(point);
    }
}

PosedLayers::PosedLayers(const LayerFaces& faces, std::vector<Vec3> points)
    : m_faces(faces), m_points(std::move(points))
{
    for (const std::vector<Triangle>& ofLayer : faces.opaque)
        m_trees.emplace_back(m_points, ofLayer);
}

bool PosedLayers::blocksView(std::size_t layer, const Ray& ray) const
{
    const auto isDrawn = [&](Index face) {
        return m_faces.isTwoSided[layer][face] || glm::dot(areaNormal(m_trees[layer].corners(face)), ray.direction) > 0;
    };
    return m_trees[layer].cast(ray, TriangleTree::unlimited, std::ref(isDrawn)).has_value();
}

std::optional<float> PosedLayers::pokeDepth(std::size_t layer, const Vec3& place, const Vec3& normal, float reach) const
{
    const std::optional<Spot> beneath = m_trees[layer].cast({place, -normal}, reach);
    if (!beneath || glm::dot(normalizedOr(areaNormal(m_trees[layer].corners(beneath->face)), Vec3(0)), normal) < 0.3F)
        return std::nullopt;
    return beneath->distance;
}

std::vector<Index> findPokeThrough(const Canvas& canvas, const Outfit& outfit, const LayerFaces& faces,
                                   const std::vector<bool>& worn, std::vector<Vec3> posed)
{
    const PosedLayers layers(faces, std::move(posed));
    const std::vector<ZoneMask> masks = outfit.masksFor(worn);
    const float reach = 0.015F * canvas.bounds().diagonal();
    std::vector<std::uint8_t> pokes(canvas.faces().size());
    parallelFor(pokes.size(), [&](std::size_t face) {
        const std::size_t own = faces.layerOfFace[face];
        if (hasZone(masks[own], labelAt(outfit.faceZones, face)))
            return;
        const Mat3 corners = cornersOf(layers.points(), canvas.faces()[face]);
        const Ray outward{corners * Vec3(1.0F / 3), normalizedOr(areaNormal(corners), Vec3(0, 1, 0))};
        for (std::size_t garment = own + 1; garment < worn.size(); ++garment) {
            if (worn[garment] && layers.pokeDepth(garment, outward.origin, outward.direction, reach) &&
                !layers.tree(garment).isBlocked(outward, reach))
                pokes[face] = 1;
        }
    });
    std::vector<Index> result;
    for (Index face = 0; face < pokes.size(); ++face) {
        if (pokes[face] != 0)
            result.push_back(face);
    }
    return result;
}

} // namespace boneless
