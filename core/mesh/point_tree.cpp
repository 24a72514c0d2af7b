#include "core/mesh/point_tree.h"

#include <algorithm>

namespace boneless {

PointTree::PointTree(std::span<const Vec3> points)
{
    m_entries.reserve(points.size());
    for (Index index = 0; index < points.size(); ++index)
        m_entries.push_back({points[index], index, 0});
    build(m_entries);
}

Index PointTree::nearest(const Vec3& place) const
{
    Index best = 0;
    float squaredRadius = std::numeric_limits<float>::infinity();
    search(m_entries, place, squaredRadius, [&](Index index, float squaredDistance) {
        best = index;
        squaredRadius = std::nextafter(squaredDistance, -1.0F); // Ties end the search, however many points coincide.
    });
    return best;
}

std::vector<Index> PointTree::within(const Vec3& place, float radius) const
{
    std::vector<Index> found;
    search(m_entries, place, radius * radius, [&](Index index, float) { found.push_back(index); });
    std::ranges::sort(found);
    return found;
}

void PointTree::build(std::span<Entry> entries)
{
    if (entries.size() < 2)
        return;
    Bounds bounds;
    for (const Entry& entry : entries)
        bounds.add(entry.point);
    const Vec3 extent = bounds.max - bounds.min;
    int axis = extent.y > extent.x ? 1 : 0;
    axis = extent.z > extent[axis] ? 2 : axis;

    const std::size_t middle = entries.size() / 2;
    std::ranges::nth_element(entries, entries.begin() + static_cast<std::ptrdiff_t>(middle), {},
                             [axis](const Entry& entry) { return entry.point[axis]; });
    entries[middle].splitAxis = axis;
    build(entries.first(middle));
    build(entries.subspan(middle + 1));
}

void PointTree::search(std::span<const Entry> entries, const Vec3& place, const float& squaredRadius,
                       const std::function<void(Index, float)>& visit)
{
    if (entries.empty())
        return;
    const std::size_t middle = entries.size() / 2;
    const Entry& entry = entries[middle];
    const Vec3 offset = place - entry.point;
    if (glm::dot(offset, offset) <= squaredRadius)
        visit(entry.index, glm::dot(offset, offset));

    const float side = offset[entry.splitAxis];
    search(side < 0 ? entries.first(middle) : entries.subspan(middle + 1), place, squaredRadius, visit);
    if (side * side <= squaredRadius)
        search(side < 0 ? entries.subspan(middle + 1) : entries.first(middle), place, squaredRadius, visit);
}

} // namespace boneless
