#include "core/bake/paint/label_split.h"

#include <map>
#include <numeric>

namespace boneless {
namespace {

/// A face's part and zone.
using FaceLabel = std::pair<std::uint8_t, std::uint8_t>;

class LabelSplitter {
public:
    LabelSplitter(const Canvas& canvas, const Project& project)
        : m_canvas(canvas),
          m_project(project),
          m_layerOfObject(project.outfit.layerOfObjects(*canvas.surface())),
          m_labels(canvas.welds().groupOf.size()),
          m_origins(m_labels.size())
    {
        std::iota(m_origins.begin(), m_origins.end(), 0);
    }

    LabelSplit run(std::span<const Lod> lods)
    {
        LabelSplit split;
        Index face = 0;
        split.levels.push_back(
            relinked(m_canvas.model().bound().mesh.submeshes, [&](auto) { return labelOf(face++); }));
        for (const Lod& lod : lods)
            split.levels.push_back(
                relinked(lod.submeshes, [&](std::span<const Index> corners) { return coarseLabel(corners); }));
        split.origins = m_origins;
        split.vertices.points = gathered(m_canvas.welds().groupOf, m_origins);
        for (const std::optional<FaceLabel>& label : m_labels) {
            split.vertices.parts.push_back(label.value_or(FaceLabel()).first);
            split.zones.push_back(label.value_or(FaceLabel()).second);
        }
        if (!m_project.outfit.layers.empty())
            split.layers =
                gathered(m_layerOfObject, gathered(m_canvas.surface()->objectOfPoint, split.vertices.points));
        return split;
    }

private:
    FaceLabel labelOf(Index face) const
    {
        return {labelAt(m_project.rig.faceParts, face), labelAt(m_project.outfit.faceZones, face)};
    }

    std::vector<Submesh> relinked(std::vector<Submesh> submeshes, const auto& labelFor)
    {
        for (Submesh& submesh : submeshes) {
            for (std::size_t first = 0; first < submesh.indices.size(); first += 3) {
                const std::span<Index> corners(&submesh.indices[first], 3);
                const FaceLabel label = labelFor(corners);
                for (Index& corner : corners)
                    corner = vertexFor(corner, label);
            }
        }
        return submeshes;
    }

    Index vertexFor(Index origin, const FaceLabel& label)
    {
        if (m_labels[origin].value_or(label) == label) {
            m_labels[origin] = label;
            return origin;
        }
        const auto [entry, isNew] = m_copies.emplace(std::pair(origin, label), m_origins.size());
        if (isNew) {
            m_origins.push_back(origin);
            m_labels.emplace_back(label);
        }
        return entry->second;
    }

    /// The part that most corners touch; and a zone that all touch, or else the one that fewest garments hide.
    FaceLabel coarseLabel(std::span<const Index> corners) const
    {
        std::map<int, unsigned> partCorners;
        std::map<int, unsigned> zoneCorners;
        std::size_t layer = 0;
        for (unsigned corner = 0; corner < 3; ++corner) {
            for (const Index face : m_canvas.facesAt(m_canvas.welds().groupOf[corners[corner]])) {
                partCorners[labelOf(face).first] |= 1U << corner;
                zoneCorners[labelOf(face).second] |= 1U << corner;
                layer = m_layerOfObject[m_canvas.objectOf(face)];
            }
        }
        const std::vector<Layer>& layers = m_project.outfit.layers;
        const auto riskOf = [&](const auto& entry) {
            return std::pair(entry.second != 7, std::ranges::count_if(layers, [&](const Layer& garment) {
                                 return hasZone(garment.hides(layers[layer].name), entry.first);
                             }));
        };
        return {std::ranges::max_element(partCorners, {}, [](const auto& entry) { return std::popcount(entry.second); })
                    ->first,
                std::ranges::min_element(zoneCorners, {}, riskOf)->first};
    }

    const Canvas& m_canvas;
    const Project& m_project;
    std::vector<std::uint8_t> m_layerOfObject;
    /// For each vertex, once a face has used it.
    std::vector<std::optional<FaceLabel>> m_labels;
    std::vector<Index> m_origins;
    std::map<std::pair<Index, FaceLabel>, Index> m_copies;
};

} // namespace

LabelSplit splitByLabels(const Canvas& canvas, const Project& project, std::span<const Lod> lods)
{
    return LabelSplitter(canvas, project).run(lods);
}

} // namespace boneless
