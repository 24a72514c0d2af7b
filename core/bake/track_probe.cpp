#include "core/bake/track_probe.h"

namespace boneless {

TrackProbe::TrackProbe(const Model& model, std::span<const Socket> sockets) : m_model(model)
{
    for (const Socket& socket : sockets)
        m_sockets.emplace_back(model, socket);
}

std::vector<Placement> TrackProbe::placementsAt(const Moment& moment) const
{
    std::vector<Placement> placements;
    if (m_model.extractsRootMotion())
        placements.push_back({m_model.stateAt(moment).rootMotion});
    for (const SocketFollower& socket : m_sockets)
        placements.push_back(socket.at(moment));
    return placements;
}

double TrackProbe::errorOf(std::size_t index, const BakedClip& clip, double enough) const
{
    // A socket's turn counts as it moves the tip of something carried, this long.
    const float reach = 0.1F * m_model.size();
    const Clip& source = m_model.clips()[index];
    const auto atFrame = [&](int frame) {
        return placementsAt({index, clip.duration * (frame - clip.firstFrame) / std::max(clip.intervals, 1)});
    };
    float worst = 0;
    for (int frame = 1; frame < source.intervals() && worst <= enough; ++frame) {
        const auto [first, second, amount] = framesAt(clip, source.frameTime(frame));
        const std::vector<Placement> truth = placementsAt({index, source.frameTime(frame)});
        const std::vector<Placement> from = atFrame(first);
        const std::vector<Placement> to = atFrame(second);
        for (std::size_t track = 0; track < truth.size(); ++track) {
            const Vec3 position = glm::mix(from[track].position, to[track].position, amount);
            const Quat twist =
                nlerp(from[track].rotation, to[track].rotation, amount) * glm::conjugate(truth[track].rotation);
            worst = std::max({worst, glm::distance(position, truth[track].position),
                              2 * reach * glm::length(Vec3(twist.x, twist.y, twist.z))});
        }
    }
    return worst;
}

} // namespace boneless
