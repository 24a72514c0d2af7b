#include "core/bake/tracks/joints.h"

#include "core/bake/tracks/capsules.h"
#include "core/bake/tracks/sockets.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"

#include <map>
#include <set>

namespace boneless {
namespace {

/// The wanted nodes and all above them.
std::vector<int> depthFirst(const std::vector<Node>& nodes, std::span<const int> wanted)
{
    std::map<int, std::set<int>> children;
    for (int node : wanted) {
        while (node >= 0 && children[nodes[node].parent].insert(node).second)
            node = nodes[node].parent;
    }
    std::vector<int> order;
    for (std::vector<int> waiting(children[-1].rbegin(), children[-1].rend()); !waiting.empty();) {
        order.push_back(waiting.back());
        waiting.pop_back();
        waiting.insert(waiting.end(), children[order.back()].rbegin(), children[order.back()].rend());
    }
    return order;
}

/// Five decimals keep a manifest of many tracks short.
Vec4 rounded(const Vec4& value)
{
    return {glm::round(DVec4(value) * 1e5) / 1e5};
}

void fillTracks(const Model& model, std::span<const int> nodes, Manifest& manifest, const Progress& progress)
{
    if (std::ranges::all_of(manifest.joints, [](const BakedJoint& joint) { return joint.positions.empty(); }))
        return;
    const std::vector<Moment> moments = momentsOf(manifest.clips);
    parallelFor(moments.size(), [&](std::size_t frame) {
        progress.throwIfCancelled();
        const RigState state = model.stateAt(moments[frame]);
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (BakedJoint& joint = manifest.joints[index]; !joint.positions.empty()) {
                const auto [position, turn] = placementOf(state.world[nodes[index]]);
                const Vec4 xyzw = rounded({turn.x, turn.y, turn.z, turn.w});
                joint.positions[frame] = Vec3(rounded({position, 0}));
                joint.rotations[frame] = Quat(xyzw.w, Vec3(xyzw));
            }
        }
    });
    for (BakedJoint& joint : manifest.joints)
        keepSignsContinuous(joint.rotations);
}

} // namespace

void addJoints(Bake& bake, std::span<const int> linkNodes, const Progress& progress)
{
    const Model& model = *bake.scene.model;
    Manifest& manifest = bake.manifest;
    std::vector<int> socketNodes;
    socketNodes.reserve(bake.scene.settings.sockets.size());
    for (const Socket& socket : bake.scene.settings.sockets)
        socketNodes.push_back(linkNodes.empty() ? -1 : SocketFollower(model, socket).mover());
    std::vector<Capsule> capsules = bake.scene.settings.capsules ? fitCapsules(bake) : std::vector<Capsule>();
    std::vector<int> tracked = socketNodes;
    std::ranges::transform(capsules, std::back_inserter(tracked), &Capsule::joint);
    std::vector<int> wanted = tracked;
    wanted.insert(wanted.end(), linkNodes.begin(), linkNodes.end());

    const std::vector<int> nodes = depthFirst(model.source().nodes, wanted);
    if (nodes.size() > limits::joints)
        return;
    std::map<int, int> jointOf{{-1, -1}};
    for (const int node : nodes) {
        const int above = model.source().nodes[node].parent;
        const auto number = jointOf[node] = static_cast<int>(manifest.joints.size());
        manifest.joints.push_back(
            {model.source().nodes[node].name, jointOf[above < 0 ? -1 : model.bound().movers[above]]});
        for (int holder = node; holder >= 0; holder = model.source().nodes[holder].parent)
            manifest.joints[jointOf[holder]].end = number + 1;
    }
    for (std::size_t link = 0; link < linkNodes.size(); ++link)
        manifest.links[link].joint = jointOf[linkNodes[link]];
    for (std::size_t socket = 0; socket < socketNodes.size(); ++socket)
        manifest.sockets[socket].joint = jointOf[socketNodes[socket]];
    for (Capsule& capsule : capsules)
        capsule.joint = jointOf[capsule.joint];
    manifest.capsules = std::move(capsules);

    for (const int node : tracked) {
        for (int joint = jointOf[node]; joint >= 0; joint = manifest.joints[joint].parent) {
            manifest.joints[joint].positions.resize(manifest.frameCount());
            manifest.joints[joint].rotations.resize(manifest.frameCount());
        }
    }
    fillTracks(model, nodes, manifest, progress);
}

} // namespace boneless
