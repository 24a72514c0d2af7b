#include "core/paint/filters.h"

#include "core/base/parallel.h"
#include "core/paint/polygons.h"

namespace boneless {
namespace {

struct Neighbourhood {
    int least = fullWeight;
    int most = 0;
    int sum = 0;
    int count = 0;

    void add(int value)
    {
        least = std::min(least, value);
        most = std::max(most, value);
        sum += value;
        ++count;
    }
};

MaskValues filtered(const Canvas& canvas, const MaskValues& values, const auto& valueOf)
{

    MaskValues result = values;
    parallelFor(values.size(), [&](std::size_t index) {
        const auto point = static_cast<Index>(index);

        Neighbourhood near;
        near.add(values[point]);
        canvas.forEachNeighbour(point, [&](Index other) { near.add(values[other]); });
        result[point] = static_cast<std::uint16_t>(valueOf(near));
    });
    return result;
}

std::vector<Index> otherFaces(const Canvas& canvas, std::span<const Index> faces)
{
    std::vector<bool> isOther(canvas.faces().size(), true);
    for (const Index face : faces)
        isOther[face] = false;
    return canvas.facesWhere([&](Index face) -> bool { return isOther[face]; });
}

} // namespace

MaskValues levelled(MaskValues values, const Levels& levels)
{
    for (std::uint16_t& value : values) {
        const float share =
            std::clamp((shareOf(value) - levels.inLow) / std::max(levels.inHigh - levels.inLow, 1e-4F), 0.0F, 1.0F);
        value = weightOf(glm::mix(levels.outLow, levels.outHigh, std::pow(share, 1 / levels.gamma)));
    }
    return values;
}

MaskValues smoothed(const Canvas& canvas, const MaskValues& values)
{
    return filtered(canvas, values, [](const Neighbourhood& near) { return (near.sum + near.count / 2) / near.count; });
}

MaskValues grown(const Canvas& canvas, const MaskValues& values)
{
    return filtered(canvas, values, [](const Neighbourhood& near) { return near.most; });
}

MaskValues shrunk(const Canvas& canvas, const MaskValues& values)
{
    return filtered(canvas, values, [](const Neighbourhood& near) { return near.least; });
}

std::vector<Index> grownFaces(const Canvas& canvas, std::span<const Index> faces)
{
    std::vector<bool> isTouched(canvas.points().size());
    for (const Index face : faces) {
        for (const Index point : canvas.faces()[face])
            isTouched[point] = true;
    }
    return wholePolygons(canvas, canvas.facesWhere([&](Index face) {
        return std::ranges::any_of(canvas.faces()[face], [&](Index point) -> bool { return isTouched[point]; });
    }));
}

std::vector<Index> shrunkFaces(const Canvas& canvas, std::span<const Index> faces)
{
    return otherFaces(canvas, grownFaces(canvas, otherFaces(canvas, faces)));
}

} // namespace boneless
