#pragma once

#include "core/zones/outfit.h"

namespace boneless {

/// An outfit's faces, sorted by layer.
struct LayerFaces {
    LayerFaces(const Canvas& canvas, const Outfit& outfit);

    std::vector<std::uint8_t> layerOfFace;
    /// For each layer, the faces that block the view. Those of a see-through material do not.
    std::vector<std::vector<Triangle>> opaque;
    std::vector<std::vector<bool>> isTwoSided;
    /// For each layer, the points on its open edges.
    std::vector<std::vector<Index>> hems;
};

/// The layers in one pose, ready for rays. It borrows `faces`.
class PosedLayers {
public:
    PosedLayers(const LayerFaces& faces, std::vector<Vec3> points);

    const std::vector<Vec3>& points() const { return m_points; }
    const TriangleTree& tree(std::size_t layer) const { return m_trees[layer]; }
    /// Whether someone far along the ray, looking back, sees this layer in the way.
    bool blocksView(std::size_t layer, const Ray& ray) const;
    /// How far a place on a surface with that normal has come out through the layer; nothing beyond `reach`.
    std::optional<float> pokeDepth(std::size_t layer, const Vec3& place, const Vec3& normal, float reach) const;

private:
    const LayerFaces& m_faces;
    std::vector<Vec3> m_points;
    std::vector<TriangleTree> m_trees;
};

/// The faces that the masks leave visible and that come out through a worn garment above them, with the canvas's points
/// at `posed`.
std::vector<Index> findPokeThrough(const Canvas& canvas, const Outfit& outfit, const LayerFaces& faces,
                                   const std::vector<bool>& worn, std::vector<Vec3> posed);

} // namespace boneless
