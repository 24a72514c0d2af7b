#include "core/project/shelved_paint.h"

#include "core/project/project.h"

namespace boneless {
namespace {

template <typename Value>
Frozen<std::vector<Value>> picked(const Frozen<std::vector<Value>>& values, std::span<const Index> indices)
{
    return values ? gathered(*values, indices) : Frozen<std::vector<Value>>();
}

/// A list that is absent counts as `absent` throughout, unless both are.
template <typename Value>
void append(Frozen<std::vector<Value>>& values, std::size_t count, const Frozen<std::vector<Value>>& more,
            std::size_t moreCount, Value absent = 0)
{
    if (!values && !more)
        return;
    std::vector<Value> all = values ? *values : std::vector(count, absent);
    const std::vector<Value> added = more ? *more : std::vector(moreCount, absent);
    all.insert(all.end(), added.begin(), added.end());
    values = std::move(all);
}

} // namespace

Frozen<ShelvedPaint> paintOfObjects(const Project& project, const QStringList& objects)
{
    const Surface& whole = *project.surface;
    ShelvedPaint shelved;
    Surface& surface = shelved.surface;
    surface.objectNames = whole.objectNames;
    std::vector<Index> points;
    std::vector<Index> newPoints(whole.points.size());
    const auto isShelved = [&](Index point) { return objects.contains(whole.objectNames[whole.objectOfPoint[point]]); };
    for (Index point = 0; point < whole.points.size(); ++point) {
        newPoints[point] = static_cast<Index>(points.size());
        if (isShelved(point))
            points.push_back(point);
    }
    std::vector<Index> faces;
    for (Index face = 0; face < whole.faces.size(); ++face) {
        if (const auto& [a, b, c] = whole.faces[face]; isShelved(a) && isShelved(b) && isShelved(c)) {
            faces.push_back(face);
            surface.faces.push_back({newPoints[a], newPoints[b], newPoints[c]});
        }
    }
    if (faces.empty())
        return {};
    surface.points = gathered(whole.points, points);
    surface.objectNames.removeIf([&](const QString& name) { return !objects.contains(name); });
    for (const Index point : points)
        surface.objectOfPoint.push_back(surface.objectNames.indexOf(whole.objectNames[whole.objectOfPoint[point]]));
    shelved.faceParts = picked(project.rig.faceParts, faces);
    shelved.faceZones = picked(project.outfit.faceZones, faces);
    for (const Part& part : project.rig.parts)
        shelved.parts.push_back({part.id, picked(part.weights, points), picked(part.phases, points)});
    return shelved;
}

void takeBackShelvedPaint(Project& project)
{
    if (!project.shelvedPaint)
        return;
    const ShelvedPaint shelved = *std::exchange(project.shelvedPaint, {});
    Surface surface = project.surface ? *project.surface : Surface();
    const auto [points, faces] = std::pair(static_cast<Index>(surface.points.size()), surface.faces.size());
    const auto [morePoints, moreFaces] = std::pair(shelved.surface.points.size(), shelved.surface.faces.size());

    std::vector<std::uint8_t> labels = shelved.faceParts ? *shelved.faceParts : std::vector<std::uint8_t>(moreFaces);
    std::ranges::replace_if(labels, [&](int id) { return project.rig.find(id) == nullptr; }, 0);
    for (Part& part : project.rig.parts) {
        const auto found = std::ranges::find(shelved.parts, part.id, &ShelvedPaint::PartMasks::id);
        const ShelvedPaint::PartMasks masks = found == shelved.parts.end() ? ShelvedPaint::PartMasks() : *found;
        // A part that has faces and no weights moves those faces in full.
        const bool hasFaces = std::ranges::count(labels, part.id) > 0 ||
                              (project.rig.faceParts && std::ranges::count(*project.rig.faceParts, part.id) > 0);
        append(part.weights, points, masks.weights, morePoints, hasFaces ? fullWeight : std::uint16_t{0});
        append(part.phases, points, masks.phases, morePoints);
    }
    append(project.rig.faceParts, faces, shelved.faceParts ? Labels(labels) : Labels(), moreFaces);
    append(project.outfit.faceZones, faces, shelved.faceZones, moreFaces);

    surface.points.insert(surface.points.end(), shelved.surface.points.begin(), shelved.surface.points.end());
    for (const auto& [a, b, c] : shelved.surface.faces)
        surface.faces.push_back({points + a, points + b, points + c});
    for (const Index object : shelved.surface.objectOfPoint)
        surface.objectOfPoint.push_back(surface.objectNames.size() + object);
    surface.objectNames << shelved.surface.objectNames;
    project.surface = std::move(surface);
}

} // namespace boneless
