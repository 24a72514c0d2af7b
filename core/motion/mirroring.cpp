#include "core/motion/mirroring.h"

#include <set>

namespace boneless {
namespace {

/// The times at which the clip's scales have other signs than at the key before, or at rest.
std::set<double> signChangesOf(const Source& source, const Clip& clip)
{
    std::set<double> times;
    clip.forEachChannel([&](const Channel& channel) {
        if (channel.property != Property::Scale)
            return;
        const Curve& curve = channel.curve;
        for (int axis = 0; axis < curve.width; ++axis) {
            double sign = glm::sign(source.nodes[channel.target].rest.scale[channel.component + axis]);
            for (std::size_t key = 0; key < curve.times.size(); ++key) {
                const double next = glm::sign(curve.key(key)[axis]);
                if (next != sign && std::min(next, sign) < 0)
                    times.insert({curve.times[key] - clip.start, curve.times[key == 0 ? 0 : key - 1] - clip.start});
                sign = next;
            }
        }
    });
    return times;
}

} // namespace

std::vector<Mirroring> findMirrorings(const Source& source, std::span<const Clip> clips)
{
    std::vector<Mirroring> mirrorings(source.nodes.size());
    std::vector<std::set<double>> times;
    for (const Clip& clip : clips)
        times.push_back(signChangesOf(source, clip));
    if (std::ranges::all_of(times, &std::set<double>::empty))
        return mirrorings;
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        times[clip].insert({0, clips[clip].duration});
        for (const double seconds : times[clip]) {
            const std::vector<DMat4> world = source.worldMatricesAt(clips[clip], seconds);
            for (std::size_t node = 0; node < world.size(); ++node) {
                const double determinant = glm::determinant(DMat3(world[node]));
                mirrorings[node].isEverPlain = mirrorings[node].isEverPlain || determinant > 0;
                mirrorings[node].isEverMirrored = mirrorings[node].isEverMirrored || determinant < 0;
            }
        }
    }
    return mirrorings;
}

} // namespace boneless
