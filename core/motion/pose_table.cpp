#include "core/motion/pose_table.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/per_thread.h"

namespace boneless {
namespace {

/// For matrices whose last row is (0, 0, 0, 1).
Mat4 affineProduct(const Mat4& a, const Mat4& b)
{
    const auto turned = [&](const Vec4& v) { return a[0] * v.x + a[1] * v.y + a[2] * v.z; };
    return {turned(b[0]), turned(b[1]), turned(b[2]), turned(b[3]) + a[3]};
}

} // namespace

PoseTable::PoseTable(const Model& model)
{
    const std::vector<Node>& nodes = model.source().nodes;
    std::vector<bool> matters(nodes.size());
    for (const Bone& bone : model.bound().bones) {
        for (int node = bone.node; node >= 0; node = nodes[node].parent)
            matters[node] = true;
    }
    std::vector<int> joints(nodes.size(), -1);
    std::vector<int> nodeOfJoint;
    for (int node = 0; std::cmp_less(node, nodes.size()); ++node) {
        if (!matters[node])
            continue;
        joints[node] = static_cast<int>(m_parents.size());
        m_parents.push_back(nodes[node].parent < 0 ? -1 : joints[nodes[node].parent]);
        nodeOfJoint.push_back(node);
    }
    for (const Bone& bone : model.bound().bones)
        m_bones.emplace_back(bone.node < 0 ? -1 : joints[bone.node], Mat4(bone.offset));

    std::vector<Moment> moments;
    for (const Clip& clip : model.clips()) {
        m_clips.push_back({moments.size(), clip.intervals(), clip.duration});
        for (int frame = 0; frame <= clip.intervals(); ++frame)
            moments.push_back({m_clips.size() - 1, clip.frameTime(frame)});
    }
    limits::require(moments.size() * m_parents.size(), limits::unpackedBytes / sizeof(Key), Tr::tr("bone-frames"));
    m_keys.resize(moments.size() * m_parents.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        const std::vector<DMat4> world = model.stateAt(moments[frame]).world;
        for (std::size_t joint = 0; joint < m_parents.size(); ++joint) {
            const int node = nodeOfJoint[joint];
            const int parent = nodes[node].parent;
            const DMat4 local =
                parent < 0 || isSingular(world[parent]) ? world[node] : glm::inverse(world[parent]) * world[node];
            const auto [turn, stretch] = polarForm(DMat3(local));
            m_keys[frame * m_parents.size() + joint] = {Quat(turn), Vec3(local[3]),
                                                        Vec3(stretch[0][0], stretch[1][1], stretch[2][2])};
        }
    });
}

void PoseTable::evaluate(std::size_t clip, double seconds, std::span<Vec4> rows) const
{
    static const PerThread<std::vector<Mat4>> worldBuffer;
    std::vector<Mat4>& world = worldBuffer.get();
    world.resize(m_parents.size());
    const Span& span = m_clips[clip];
    const double place = span.intervals == 0 ? 0 : glm::fract(seconds / span.duration) * span.intervals;
    const int frame = std::min(static_cast<int>(place), span.intervals);
    const auto amount = static_cast<float>(place - frame);
    const std::size_t first = (span.firstFrame + frame) * world.size();
    const std::size_t second = (span.firstFrame + std::min(frame + 1, span.intervals)) * world.size();
    for (std::size_t joint = 0; joint < world.size(); ++joint) {
        const Key& from = m_keys[first + joint];
        const Key& to = m_keys[second + joint];
        const Mat3 axes = glm::mat3_cast(nlerp(from.rotation, to.rotation, amount));
        const Vec3 scale = glm::mix(from.scale, to.scale, amount);
        const Mat4 local(Vec4(axes[0] * scale.x, 0), Vec4(axes[1] * scale.y, 0), Vec4(axes[2] * scale.z, 0),
                         Vec4(glm::mix(from.translation, to.translation, amount), 1));
        world[joint] = m_parents[joint] < 0 ? local : affineProduct(world[m_parents[joint]], local);
    }
    for (std::size_t bone = 0; bone < m_bones.size(); ++bone) {
        const auto& [joint, offset] = m_bones[bone];
        const Mat4 matrix = joint < 0 ? offset : affineProduct(world[joint], offset);
        for (int row = 0; row < 3; ++row)
            rows[3 * bone + row] = {matrix[0][row], matrix[1][row], matrix[2][row], matrix[3][row]};
    }
}

} // namespace boneless
