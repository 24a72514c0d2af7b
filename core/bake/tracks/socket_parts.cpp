#include "core/bake/tracks/socket_parts.h"

#include "core/bake/paint/part_clips.h"
#include "core/bake/tracks/sockets.h"
#include "core/mesh/triangle_tree.h"

namespace boneless {
namespace {

/// The holds of a triangle's corners, averaged by the socket's share of each.
std::vector<SocketHold> holdsAt(const Rig& rig, std::span<const PartBinding> bindings, const Triangle& corners,
                                const Vec3& shares)
{
    std::vector<SocketHold> holds;
    for (const std::size_t part : rig.childrenFirst()) {
        SocketHold hold{part, {}, 0};
        float phase = 0;
        for (const Follower& follower : bindings[part].followers) {
            const auto* const corner = std::ranges::find(corners, follower.vertex);
            if (corner == corners.end())
                continue;
            const float weight = shares[static_cast<int>(corner - corners.begin())] * shareOf(follower.weight);
            hold.piece = pieceOf(rig.parts[part], bindings[part], follower);
            hold.weight += weight;
            phase += weight * hold.piece.phase;
        }
        if (hold.weight > 0 && !rig.parts[part].motions.empty()) {
            hold.piece.phase = phase / hold.weight;
            holds.push_back(hold);
        }
    }
    return holds;
}

Placement throughHolds(const Rig& rig, const SocketTrack& track, const DriverInputs& inputs)
{
    std::vector<PartBinding> bindings(rig.parts.size());
    for (const auto& [part, piece, weight] : track.holds)
        bindings[part] = {{{0, weightOf(weight)}}, {piece}};
    const auto& [position, rotation] = track.rest;
    Pose pose{{position}, {rotation * Vec3(0, 1, 0)}, {rotation * Vec3(1, 0, 0)}};
    moveParts(rig, bindings, inputs, pose);
    const Mat3 axes(pose.tangents[0], pose.normals[0], glm::cross(pose.tangents[0], pose.normals[0]));
    return {pose.positions[0], glm::normalize(glm::quat_cast(axes))};
}

std::vector<DriverInputs> trialInputs(const Manifest& manifest)
{
    constexpr int momentsAClip = 6;
    const std::vector<Parameter>& parameters = manifest.paint.rig.parameters;
    std::vector<DriverInputs> all;
    for (const BakedClip& clip : manifest.partClips()) {
        for (int moment = 0; moment < momentsAClip; ++moment) {
            DriverInputs& inputs = all.emplace_back(inputsAt(clip, clip.duration * (moment + 0.3) / momentsAClip));
            inputs.seed = moment;
            for (const Parameter& parameter : parameters)
                inputs.parameters.push_back(std::array{parameter.initial, parameter.least, parameter.most}[moment % 3]);
        }
    }
    return all;
}

} // namespace

void holdSockets(Bake& bake, std::span<const PartBinding> bindings)
{
    Manifest& manifest = bake.manifest;
    const Rig& rig = manifest.paint.rig;
    const bool playsOwnClips = !traitsOf(manifest.mode).playsPartClips || replacesRig(bake.scene, rig);
    const std::vector<Triangle> faces = trianglesOf(bake.mesh.submeshes);
    for (std::size_t index = 0; index < manifest.sockets.size(); ++index) {
        SocketTrack& track = manifest.sockets[index];
        const Socket& socket = bake.scene.settings.sockets[index];
        const bool isOnBone = socket.kind == Socket::Kind::Bone;
        if (isOnBone && playsOwnClips)
            continue;
        const Placement start{track.positions.front(), track.rotations.front()};
        const SocketFollower follower(*bake.scene.model,
                                      isOnBone ? Socket{{}, Socket::Kind::Point, {}, 0, start.position} : socket);
        const Triangle& face = faces[follower.face()];
        track.rest = isOnBone ? start : follower.on(cornersOf(bake.mesh.positions, face));
        track.holds = holdsAt(rig, bindings, face, follower.cornerWeights());
        if (playsOwnClips)
            continue;
        track.positions.clear();
        track.rotations.clear();
        for (const auto& [clip, seconds] : momentsOf(manifest.clips)) {
            const Placement moved = throughHolds(rig, track, inputsAt(manifest.clips[clip], seconds));
            track.positions.push_back(moved.position);
            track.rotations.push_back(moved.rotation);
        }
    }
}

Placement movedByParts(const Manifest& manifest, const SocketTrack& track, const Placement& onTrack,
                       const DriverInputs& inputs)
{
    const Rig& rig = manifest.paint.rig;
    Placement placement = onTrack;
    if (!track.holds.empty()) {
        const Placement& carrier = traitsOf(manifest.mode).playsPartClips ? track.rest : onTrack;
        const Quat carry = carrier.rotation * glm::conjugate(track.rest.rotation);
        const Placement moved = throughHolds(rig, track, inputs);
        placement = {carrier.position + carry * (moved.position - track.rest.position), carry * moved.rotation};
    }
    placement.position *= 1 + rig.variation.scale * randomOf(inputs.seed, 0);
    return placement;
}

double errorOfHeldSockets(const Bake& bake, const Progress& progress)
{
    const Manifest& manifest = bake.manifest;
    std::vector<std::pair<const SocketTrack*, SocketFollower>> sockets;
    for (std::size_t index = 0; index < manifest.sockets.size(); ++index) {
        if (const Socket& socket = bake.scene.settings.sockets[index]; socket.kind != Socket::Kind::Bone)
            sockets.emplace_back(&manifest.sockets[index], SocketFollower(*bake.scene.model, socket));
    }
    if (sockets.empty() || manifest.paint.rig.parts.empty())
        return 0;

    const Player player = bake.player();
    const std::vector<Triangle> faces = trianglesOf(bake.mesh.submeshes);
    float worst = 0;
    Pose pose;
    for (const DriverInputs& inputs : trialInputs(manifest)) {
        progress.throwIfCancelled();
        const FramePair frames = framesAt(manifest.clips.front(), loopedSeconds(manifest.clips.front(), inputs.time));
        player.pose(frames, Normals::None, pose, &inputs);
        for (const auto& [track, follower] : sockets) {
            const Vec3 played = movedByParts(manifest, *track, placementAt(*track, frames), inputs).position;
            worst = std::max(
                worst, glm::distance(played, follower.on(cornersOf(pose.positions, faces[follower.face()])).position));
        }
    }
    return worst;
}

} // namespace boneless
