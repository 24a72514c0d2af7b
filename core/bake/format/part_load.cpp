#include "core/bake/format/part_load.h"

#include "core/bake/format/texels.h"

#include <map>

namespace boneless {
namespace {

/// The curves of a part that can play together: all that run freely, and those of any one clip.
int curvesAtOnce(const Part& part)
{
    int always = 0;
    int mostInAClip = 0;
    std::map<QString, int> inClip;
    for (const Motion& motion : part.motions) {
        if (motion.driver.playsInClip())
            mostInAClip = std::max(mostInAClip, ++inClip[motion.driver.clip]);
        else if (motion.driver.kind == DriverKind::Curve)
            ++always;
    }
    return always + mostInAClip;
}

} // namespace

PartLoad PartLoad::of(const Rig& rig, std::span<const int> lanes)
{
    std::map<int, PartLoad> ofLane;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        const Part& part = rig.parts[index];
        PartLoad& most = ofLane[lanes[index]];
        most.curves = std::max(most.curves, curvesAtOnce(part));
        if (part.pieces != Pieces::Together && !part.motions.empty())
            most.pieces = 1;
    }
    PartLoad sum;
    for (const auto& [lane, load] : ofLane)
        sum = {sum.curves + load.curves, sum.pieces + load.pieces};
    return sum;
}

PartLoad PartLoad::expectedOf(const Rig& rig)
{
    std::vector<int> depths;
    for (const Part& part : rig.parts) {
        int& depth = depths.emplace_back();
        for (const Part* above = rig.find(part.parent); above != nullptr; above = rig.find(above->parent))
            ++depth;
    }
    return of(rig, depths);
}

int PartLoad::texelReads(Encoding encoding) const
{
    return 2 * curves * ValueGroup{1}.texels(encoding) + 2 * pieces * ValueGroup{4}.texels(encoding);
}

} // namespace boneless
