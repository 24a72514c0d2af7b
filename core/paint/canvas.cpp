#include "core/paint/canvas.h"

#include "core/paint/polygons.h"

namespace boneless {
namespace {

Surface surfaceOf(const Model& model, const Grouping& welds)
{
    Surface surface;
    surface.points = gathered(model.bindPose(Normals::None).positions, welds.firstMembers);
    surface.faces = trianglesOf(model.bound().mesh.submeshes);
    for (Triangle& face : surface.faces)
        std::ranges::transform(face, face.begin(), [&](Index vertex) { return welds.groupOf[vertex]; });
    surface.objectOfPoint.resize(welds.count());
    for (const BoundObject& placed : model.bound().objects) {
        for (const Index point : std::span(welds.groupOf).subspan(placed.firstVertex, placed.vertexCount))
            surface.objectOfPoint[point] = static_cast<Index>(surface.objectNames.size());
        surface.objectNames << model.source().objects[placed.object].name;
    }
    return surface;
}

} // namespace

Canvas::Canvas(std::shared_ptr<const Model> model)
    : m_model(std::move(model)),
      m_welds(m_model->welds()),
      m_surface(surfaceOf(*m_model, m_welds)),
      m_islands(m_surface->islands()),
      m_bounds(Bounds::of(points())),
      m_facesAtPoint(Adjacency::ofFaces(faces(), points().size()))
{
}

int Canvas::materialOf(Index face) const
{
    std::size_t end = 0;
    for (const Submesh& submesh : m_model->bound().mesh.submeshes) {
        end += submesh.indices.size() / 3;
        if (face < end)
            return submesh.material;
    }
    return -1;
}

std::vector<std::vector<Index>> Canvas::patchesOf(const std::vector<bool>& domain) const
{
    std::vector<std::vector<Index>> patches;
    std::vector<bool> open = domain;
    for (Index first = 0; first < open.size(); ++first) {
        if (!open[first])
            continue;
        open[first] = false;
        std::vector<Index>& patch = patches.emplace_back(1, first);
        for (std::size_t next = 0; next < patch.size(); ++next) {
            forEachNeighbour(patch[next], [&](Index point) {
                if (open[point])
                    patch.push_back(point);
                open[point] = false;
            });
        }
    }
    return patches;
}

const TriangleTree& Canvas::tree() const
{
    std::call_once(m_treeBuilt, [this] { m_tree = std::make_unique<TriangleTree>(points(), faces()); });
    return *m_tree;
}

const Grouping& Canvas::polygons() const
{
    std::call_once(m_polygonsFound, [this] { m_polygons = findPolygons(*this); });
    return m_polygons;
}

Labels relabelled(const Labels& labels, const Canvas& canvas, std::span<const Index> faces, int label)
{
    std::vector<std::uint8_t> values = labels ? *labels : std::vector<std::uint8_t>(canvas.faces().size());
    for (const Index face : faces)
        values[face] = static_cast<std::uint8_t>(label);
    return std::ranges::all_of(values, [](std::uint8_t value) { return value == 0; }) ? Labels() : std::move(values);
}

} // namespace boneless
