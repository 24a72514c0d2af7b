#include "core/parts/wind_edits.h"

#include "core/parts/rig_edits.h"

namespace boneless {
namespace {

/// As a share of the model's size.
constexpr float longestLeaf = 0.1F;

/// The usual length of its pieces, or its own.
float limbLengthOf(const Canvas& canvas, const Rig& rig, const Part& part)
{
    const PartCover cover(canvas, rig, part);
    std::vector<float> lengths;
    for (const std::vector<Index>& patch : canvas.patchesOf(cover.domain()))
        lengths.push_back(Bounds::of(gathered(canvas.points(), patch)).diagonal());
    std::ranges::sort(lengths);
    if (lengths.empty())
        return canvas.bounds().diagonal();
    return part.pieces == Pieces::Together ? lengths.back() : lengths[lengths.size() / 2];
}

} // namespace

Motion suitedWindMotion(const Canvas& canvas, const Rig& rig, const Part& part)
{
    const float share =
        std::sqrt(std::min(limbLengthOf(canvas, rig, part) / std::max(canvas.bounds().diagonal(), 1e-9F), 1.0F));
    const auto inTwentieths = [](float value) { return std::round(20 * value) / 20; };
    return windMotion(pointingOfPart(canvas, rig, part), inTwentieths(0.15F + 0.6F * share),
                      inTwentieths(std::min(0.3F / std::max(share, 0.1F), 2.0F)));
}

void putInWind(Rig& rig, const Canvas& canvas, int id, std::optional<float> stiffness)
{
    Part& part = *rig.find(id);
    if (std::ranges::count(part.motions, MotionKind::Wind, &Motion::kind) == 0) {
        const PartCover cover(canvas, rig, part);
        if (part.pieces == Pieces::Together && canvas.patchesOf(cover.domain()).size() > 1)
            part.pieces = Pieces::AtRandom;
        // The turn that every new part starts with gives way.
        std::erase_if(part.motions, [&](const Motion& motion) {
            return motion.driver.parameter == part.name && motion.driver.amplitude == 45 && part.motions.size() == 1;
        });
        part.motions.emplace_back().kind = MotionKind::Wind;
        if (part.hasAutomaticPivot)
            part.pivot = restingPlaceOf(canvas, rig, part).value_or(part.pivot);
        const bool isLeaf = limbLengthOf(canvas, rig, part) < longestLeaf * canvas.bounds().diagonal();
        if (!part.weights && !cover.onFaces.empty() && !isLeaf && !part.isLocked)
            part.weights = gradientFromPivot(canvas, rig, part);
        part.motions.back() = suitedWindMotion(canvas, rig, part);
        dropIfUnused(rig, QString(part.name));
    }
    for (Motion& motion : part.motions) {
        if (motion.kind == MotionKind::Wind && stiffness)
            motion = windMotion(motion.axis, *stiffness, motion.driver.frequency);
    }
}

void rigAsPlant(Rig& rig, const Canvas& canvas)
{
    const Grouping& islands = canvas.islands();
    const float size = canvas.bounds().diagonal();
    std::vector<Bounds> bounds(islands.count());
    for (std::size_t point = 0; point < canvas.points().size(); ++point)
        bounds[islands.groupOf[point]].add(canvas.points()[point]);
    const auto levelOf = [&](Index face) {
        const Bounds& island = bounds[islands.groupOf[canvas.faces()[face][0]]];
        if (island.min.y < canvas.bounds().min.y + 0.02F * size)
            return 0;
        return island.diagonal() < longestLeaf * size ? 2 : 1;
    };
    const std::array names{"trunk", "branches", "leaves"};
    int parent = 0;
    for (int level = 0; std::cmp_less(level, names.size()); ++level) {
        const std::vector<Index> faces = canvas.facesWhere([&](Index face) { return levelOf(face) == level; });
        if (faces.empty())
            continue;
        Part& part = rig.addPart(names[level], parent);
        part.hasAutomaticPivot = true;
        parent = part.id;
        rig.faceParts = relabelled(rig.faceParts, canvas, faces, part.id);
        putInWind(rig, canvas, part.id);
    }
}

} // namespace boneless
