#include "viewport/overlays.h"

#include "core/bake/tracks/socket_parts.h"
#include "core/bake/tracks/sockets.h"

namespace boneless {
namespace {

void addLine(const Vec3& from, const Vec3& to, const Vec4& color, std::vector<LineVertex>& lines)
{
    lines.insert(lines.end(), {{from, color}, {to, color}});
}

/// The usual eight-sided bone, thick near its parent.
void addBone(const Vec3& from, const Vec3& to, float thickest, std::vector<LineVertex>& lines)
{
    const Vec4 color(1, 0.75, 0.25, 0.9);
    const Vec3 along = normalizedOr(to - from, Vec3(0, 1, 0));
    const Vec3 waist = glm::mix(from, to, 0.15F);
    Vec3 side = anyPerpendicular(along) * std::min(0.09F * glm::distance(from, to), thickest);
    for (int corner = 0; corner < 4; ++corner, side = glm::cross(along, side)) {
        for (const Vec3& end : {from, to, waist + glm::cross(along, side)})
            addLine(waist + side, end, color, lines);
    }
}

/// Two outlines through its axis, and a ring at each end of that.
void addCapsule(const Capsule& capsule, const Placement& joint, std::vector<LineVertex>& lines)
{
    constexpr int segments = 24;
    const Vec4 color(0.4, 1, 0.5, 0.5);
    const Vec3 from = joint.position + joint.rotation * capsule.from;
    const Vec3 to = joint.position + joint.rotation * capsule.to;
    const Vec3 along = normalizedOr(to - from, Vec3(0, 1, 0));
    const Vec3 side = joint.rotation * anyPerpendicular(glm::conjugate(joint.rotation) * along);
    const auto addLoop = [&](const Vec3& first, const Vec3& second, const Vec3& near, const Vec3& far) {
        const auto pointAt = [&](int step) {
            const float angle = glm::two_pi<float>() * (static_cast<float>(step) + 0.5F) / segments;
            return (std::sin(angle) > 0 ? far : near) +
                   (first * std::cos(angle) + second * std::sin(angle)) * capsule.radius;
        };
        for (int step = 0; step < segments; ++step)
            addLine(pointAt(step), pointAt(step + 1), color, lines);
    };
    for (const Vec3& across : {side, glm::cross(along, side)})
        addLoop(across, along, from, to);
    for (const Vec3& end : {from, to})
        addLoop(side, glm::cross(along, side), end, end);
}

/// It lies on the ground, upwind of the model.
void addWindArrow(const Preview& preview, const Vec3& flow, std::vector<LineVertex>& lines)
{
    const Vec4 color(0.4, 0.85, 1, 0.9);
    const Vec3 along = normalizedOr(flow * Vec3(1, 0, 1), Vec3(0)) * (0.15F * preview.model().size());
    const Vec3 side = glm::cross(along, Vec3(0, 0.15F, 0));
    const Vec3 tip = Vec3(0, preview.groundHeight(), 0) - along;
    for (const Vec3& end : {tip - along, tip - 0.3F * along + side, tip - 0.3F * along - side})
        addLine(tip, end, color, lines);
}

} // namespace

void addGrid(const Camera& camera, float height, std::vector<LineVertex>& lines)
{
    const float cell = std::pow(10.0F, std::floor(std::log10(camera.distance() / 4)));
    const int reach = static_cast<int>(camera.distance() / cell) + 2;
    Vec3 centre = glm::round(camera.target() / cell);
    centre.y = height / cell;
    for (const int along : {0, 2}) {
        const int across = 2 - along;
        for (int step = -reach; step <= reach; ++step) {
            Vec3 middle = centre;
            middle[across] += static_cast<float>(step);
            Vec4 color(1, 1, 1, std::fmod(middle[across], 10.0F) == 0 ? 0.24 : 0.1);
            if (middle[across] == 0)
                color = Vec4(Vec3(axisColors[along]), 0.6);
            color.a *= 1 - static_cast<float>(std::abs(step)) / static_cast<float>(reach);
            for (const int end : {-reach, reach})
                lines.insert(lines.end(),
                             {{middle * cell, color},
                              {(middle + Mat3(1)[along] * static_cast<float>(end)) * cell, Vec4(Vec3(color), 0)}});
        }
    }
}

void addSkeleton(const Model& model, const RigState& state, std::vector<LineVertex>& lines)
{
    const std::vector<Node>& nodes = model.source().nodes;
    std::vector<bool> isBone(nodes.size());
    for (const Bone& bone : model.bound().bones) {
        if (bone.node >= 0)
            isBone[bone.node] = true;
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (!isBone[node])
            continue;
        const Vec3 joint(state.world[node][3]);
        int parent = nodes[node].parent;
        while (parent >= 0 && !isBone[parent])
            parent = nodes[parent].parent;
        if (parent >= 0)
            addBone(Vec3(state.world[parent][3]), joint, 0.012F * model.size(), lines);
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 arm = Mat3(0.006F * model.size())[axis];
            addLine(joint - arm, joint + arm, Vec4(1), lines);
        }
    }
}

void addTracks(const Preview& preview, const ViewState& state, std::vector<LineVertex>& lines)
{
    const Bake& bake = *preview.bake();
    const Manifest& manifest = bake.manifest;
    const Playhead& playhead = state.playhead;
    const DriverInputs inputs = preview.inputsAt(playhead, state.instance);
    const BakedClip& clip = manifest.clips[playhead.current.clip];
    const FramePair now = framesAt(clip, playhead.current.seconds);
    const FramePair before = framesAt(manifest.clips[playhead.fadingOut.clip], playhead.fadingOut.seconds);
    const bool needsJoints =
        !manifest.capsules.empty() ||
        std::ranges::any_of(manifest.sockets, [](const SocketTrack& track) { return track.joint >= 0; });
    const RigState rig = needsJoints ? preview.ownState(playhead) : RigState();
    const auto jointNow = [&](int joint) {
        const std::vector<Node>& nodes = preview.model().source().nodes;
        return placementOf(
            rig.world[std::ranges::find(nodes, manifest.joints[joint].name, &Node::name) - nodes.begin()]);
    };
    if (manifest.paint.rig.feelsWind())
        addWindArrow(preview, state.instance.wind.flow, lines);
    for (const Capsule& capsule : manifest.capsules)
        addCapsule(capsule, jointNow(capsule.joint), lines);
    for (const SocketTrack& track : manifest.sockets) {
        const Placement from = placementAt(track, before);
        const Placement to = placementAt(track, now);
        Placement onTrack{glm::mix(from.position, to.position, playhead.weight),
                          nlerp(from.rotation, to.rotation, playhead.weight)};
        if (track.joint >= 0 && (playhead.weight < 1 || playhead.layer.weight > 0)) {
            const BakedJoint& joint = manifest.joints[track.joint];
            const Placement alone = placementAt({{}, joint.positions, joint.rotations}, now);
            const Placement mixed = jointNow(track.joint);
            const Quat turn = mixed.rotation * glm::conjugate(alone.rotation);
            onTrack = {mixed.position + turn * (to.position - alone.position), turn * to.rotation};
        }
        const auto [origin, rotation] = movedByParts(manifest, track, onTrack, inputs);
        const Mat3 axes = glm::mat3_cast(rotation) * (0.08F * bake.scene.model->size());
        for (int axis = 0; axis < 3; ++axis)
            addLine(origin, origin + axes[axis], axisColors[axis], lines);
    }
    if (const std::vector<Vec3>& path = manifest.rootMotion; !path.empty()) {
        const Vec3 travelled = glm::mix(path[now.first], path[std::max(now.first, now.second)], now.amount);
        for (int frame = clip.firstFrame; frame < clip.firstFrame + clip.intervals; ++frame)
            addLine(path[frame] - travelled, path[frame + 1] - travelled, Vec4(0.3, 0.9, 0.9, 1), lines);
    }
}

} // namespace boneless
