#include "core/bake/tracks/track_probe.h"

namespace boneless {

TrackProbe::TrackProbe(const Scene& scene, std::span<const Socket> sockets) : m_scene(scene), m_model(*scene.model)
{
    for (const Socket& socket : sockets)
        m_sockets.emplace_back(m_model, socket);
}

std::vector<Placement> TrackProbe::placementsAt(const Moment& moment) const
{
    std::vector<Placement> placements;
    if (m_model.extractsRootMotion()) {
        const RigState state = m_model.stateAt(moment);
        placements.push_back({state.rootMotion, glm::angleAxis(state.rootTurn, Vec3(0, 1, 0))});
    }
    for (const SocketFollower& socket : m_sockets)
        placements.push_back(socket.at(moment));
    return placements;
}

double TrackProbe::errorOf(std::size_t index, const BakedClip& clip, const Progress& progress, double enough) const
{
    if (m_sockets.empty() && !m_model.extractsRootMotion())
        return 0;
    // A socket's turn counts as it moves the tip of something carried, this long.
    const float reach = 0.1F * m_model.size();
    const auto atFrame = [&](int frame) { return placementsAt({index, clip.poseTimeOf(frame - clip.firstFrame)}); };
    float worst = 0;
    const int stride = frameStrideOf(m_scene, index, Effort::Search);
    for (const double seconds : probeTimesOf(stopsOf(m_scene, Mode::Skin, index, clip, stride))) {
        progress.throwIfCancelled();
        if (worst > enough)
            break;
        const auto [first, second, amount] = framesAt(clip, seconds);
        const std::vector<Placement> truth = placementsAt({index, seconds});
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
