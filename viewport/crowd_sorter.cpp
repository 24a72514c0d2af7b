#include "viewport/crowd_sorter.h"

#include "core/base/parallel.h"

#include <numeric>

namespace boneless {
namespace {

/// Matches instancePlace() in vertex.glsl.
Vec3 cellOf(int instance)
{
    const auto shell = static_cast<int>(std::sqrt(instance + 0.5));
    const int along = instance - shell * shell;
    const int least = -((shell + 1) / 2);
    const int edge = shell % 2 == 1 ? least : least + shell;
    return along <= shell ? Vec3(edge, 0, least + along) : Vec3(least + shell % 2 + along - shell - 1, 0, edge);
}

} // namespace

Field::Field(const Bounds& rest, const Bounds& moving, const ViewOptions& options)
{
    if (options.mode != ViewMode::Field)
        return;
    side = static_cast<int>(std::ceil(std::sqrt(options.instances)));
    const Vec3 extent = glm::mix(rest.max - rest.min, moving.max - moving.min, 0.15F);
    spacing = Vec3(1.1F * std::max(extent.x, extent.z));
}

void CrowdSorter::sort(const Bake& bake, const Vec3& spacing, int instances, const Mat4& viewProjection,
                       float pixelsHigh)
{
    constexpr int batch = 4096;
    const Mat4 rows = glm::transpose(viewProjection);
    const std::array planes{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                            rows[3] - rows[1], rows[3] + rows[2], rows[3] - rows[2]};
    const Bounds& bounds = bake.manifest.bounds;
    // Of the bounds' farthest corner, inside each plane.
    const auto reachOf = [&](const Vec4& plane) {
        return glm::dot(glm::abs(Vec3(plane)), (bounds.max - bounds.min) / 2.0F);
    };
    const float pixelsAtOneMetre = glm::length(Vec3(rows[1])) * pixelsHigh / 2;
    m_levels.resize(instances);
    parallelFor((instances + batch - 1) / batch, [&](std::size_t part) {
        for (int instance = static_cast<int>(part) * batch;
             instance < std::min(instances, static_cast<int>(part + 1) * batch); ++instance) {
            const Vec4 centre(cellOf(instance) * spacing + bounds.centre(), 1);
            const float allowed = mostPixels * (glm::dot(rows[3], centre) - reachOf(rows[3])) / pixelsAtOneMetre;
            std::size_t level = bake.lods.size();
            while (level > 0 && bake.lods[level - 1].error > allowed)
                --level;
            const bool isOut = std::ranges::any_of(
                planes, [&](const Vec4& plane) { return glm::dot(plane, centre) < -reachOf(plane); });
            m_levels[instance] = isOut ? bake.lods.size() + 1 : level;
        }
    });
    gather(bake.lods.size() + 1);
}

void CrowdSorter::keepAll(const Bake& bake, int instances, std::size_t level)
{
    m_levels.assign(instances, std::min(level, bake.lods.size()));
    gather(bake.lods.size() + 1);
}

void CrowdSorter::gather(std::size_t levels)
{
    std::vector<int> counts(levels + 1);
    for (const std::uint8_t level : m_levels)
        ++counts[level];
    m_starts.resize(levels + 1);
    std::exclusive_scan(counts.begin(), counts.end(), m_starts.begin(), 0);
    m_order.resize(m_levels.size());
    std::vector<int> next = m_starts;
    for (std::size_t instance = 0; instance < m_levels.size(); ++instance)
        m_order[next[m_levels[instance]]++] = static_cast<float>(instance);
    m_order.resize(m_starts.back());
}

} // namespace boneless
