#include "core/fit/rig_conversion.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/fit/joint_motions.h"

namespace boneless {
namespace {

/// A bone, or a node that bones hang from.
struct RigJoint {
    int node = -1;
    int bone = -1;
    /// An earlier joint, or -1.
    int parent = -1;
    Bounds reach{};
    /// The innermost part that it moves with: an id, or 0.
    int part = 0;
};

class RigConversion {
public:
    RigConversion(const Canvas& canvas, std::size_t mostInfluences, Progress& progress)
        : m_canvas(canvas),
          m_model(canvas.model()),
          m_influences(m_model.bound().influences.gatheredBy(canvas.welds().firstMembers).limitedTo(mostInfluences)),
          m_restWorld(m_model.source().restWorldMatrices())
    {
        listJoints();
        sample(progress);
    }

    std::vector<Part> convert(float tolerance, Progress& progress)
    {
        progress.begin(Tr::tr("Finding hinges and slides"), m_joints.size());
        for (std::size_t index = 0; index < m_joints.size(); ++index) {
            RigJoint& joint = m_joints[index];
            joint.part = joint.parent < 0 ? 0 : m_joints[joint.parent].part;
            JointMotions found = motionsAgainst(joint.part, index, tolerance);
            if (!found.motions.empty() && depthOf(joint.part) == limits::partDepth) {
                joint.part = m_rig.find(joint.part)->parent;
                found = motionsAgainst(joint.part, index, tolerance);
            }
            if (!found.motions.empty())
                joint.part = addPart(index, std::move(found));
            progress.advance();
        }
        paintMasks();
        return std::move(m_rig.parts);
    }

private:
    void listJoints()
    {
        const std::vector<Bone>& bones = m_model.bound().bones;
        const std::vector<Node>& nodes = m_model.source().nodes;
        std::vector<Bounds> reaches(bones.size());
        for (std::size_t point = 0; point < m_influences.vertexCount(); ++point) {
            for (const Influence& influence : m_influences.of(point))
                reaches[influence.bone].add(m_canvas.points()[point]);
        }
        for (int node = 0; std::cmp_less(node, nodes.size()); ++node)
            m_joints.push_back({node, -1, nodes[node].parent});
        for (int bone = 0; std::cmp_less(bone, bones.size()); ++bone) {
            // A node that several skins have bound in their own ways gets a further joint for each.
            const int node = bones[bone].node;
            const bool isFirst = node >= 0 && m_joints[node].bone < 0;
            m_jointOfBone.push_back(isFirst ? node : static_cast<int>(m_joints.size()));
            RigJoint& joint = isFirst ? m_joints[node] : m_joints.emplace_back(RigJoint{node, -1, node});
            joint.bone = bone;
            joint.reach = reaches[bone];
        }
        for (std::size_t index = m_joints.size(); index-- > 0;) {
            if (m_joints[index].parent >= 0)
                m_joints[m_joints[index].parent].reach.add(m_joints[index].reach);
        }
    }

    void sample(Progress& progress)
    {
        std::vector<Moment> moments;
        for (std::size_t clip = 0; clip < m_model.clips().size(); ++clip) {
            for (int frame = 0; frame <= m_model.clips()[clip].intervals(); ++frame)
                moments.push_back({clip, m_model.clips()[clip].frameTime(frame)});
        }
        limits::require(moments.size() * m_joints.size(), limits::unpackedBytes / sizeof(Affine),
                        Tr::tr("bone-frames"));
        m_matrices.assign(m_joints.size(), std::vector<Affine>(moments.size()));
        std::vector<DMat4> fromRest;
        fromRest.reserve(m_restWorld.size());
        for (const DMat4& rest : m_restWorld)
            fromRest.push_back(isSingular(rest) ? DMat4(1) : glm::inverse(rest));
        progress.begin(Tr::tr("Sampling bones"), moments.size());
        parallelFor(moments.size(), [&](std::size_t frame) {
            const RigState state = m_model.stateAt(moments[frame]);
            for (std::size_t index = 0; index < m_joints.size(); ++index) {
                const RigJoint& joint = m_joints[index];
                m_matrices[index][frame] = joint.bone >= 0
                                               ? state.bones[joint.bone]
                                               : Affine(Mat4(state.world[joint.node] * fromRest[joint.node]));
            }
            progress.advance();
        });
    }

    Vec3 originOf(const RigJoint& joint) const
    {
        if (joint.bone < 0)
            return m_restWorld[joint.node][3];
        const DMat4& offset = m_model.bound().bones[joint.bone].offset;
        return joint.node < 0 || isSingular(offset) ? joint.reach.centre() : Vec3(glm::inverse(offset)[3]);
    }

    JointMotions motionsAgainst(int part, std::size_t index, float tolerance) const
    {
        const RigJoint& joint = m_joints[index];
        if (joint.reach.isEmpty())
            return {};
        JointTrack track{m_matrices[index], originOf(joint), joint.reach};
        if (part != 0) {
            for (std::size_t frame = 0; frame < track.matrices.size(); ++frame) {
                // Whatever hangs from a hidden part is hidden with it.
                const DMat4 carrier{Mat4(m_matrices[m_jointOfPart[part - 1]][frame])};
                track.matrices[frame] = isSingular(carrier)
                                            ? Affine(1)
                                            : Affine(Mat4(glm::inverse(carrier) * DMat4(Mat4(track.matrices[frame]))));
            }
        }
        return motionsOfJoint(track, m_model.clips(), tolerance);
    }

    int depthOf(int part) const { return part == 0 ? 0 : 1 + depthOf(m_rig.parts[part - 1].parent); }

    int addPart(std::size_t index, JointMotions found)
    {
        const RigJoint& joint = m_joints[index];
        const QString name = joint.node < 0 ? QString() : m_model.source().nodes[joint.node].name.trimmed();
        if (std::cmp_greater(found.motions.size(), limits::motionsPerPart))
            throw Error(fill(Tr::tr("The joint \"%1\" would need %2 curves, and a part has at most %3."), name,
                             found.motions.size(), limits::motionsPerPart),
                        Tr::tr("Choose fewer clips, or use the skin mode."));
        Part& part = m_rig.addPart(name.isEmpty() ? "joint" : name, joint.part);
        part.pivot = found.pivot;
        part.motions = std::move(found.motions);
        m_jointOfPart.push_back(index);
        return part.id;
    }

    /// A vertex follows a part as far as it follows that bone and all below it.
    void paintMasks()
    {
        parallelFor(m_rig.parts.size(), [&](std::size_t index) {
            Part& part = m_rig.parts[index];
            std::vector<float> counts;
            counts.reserve(m_jointOfBone.size());
            for (const int joint : m_jointOfBone)
                counts.push_back(m_rig.isWithin(m_joints[joint].part, part.id) ? 1 : 0);
            std::vector<std::uint16_t> weights;
            for (std::size_t point = 0; point < m_influences.vertexCount(); ++point) {
                float share = 0;
                for (const Influence& influence : m_influences.of(point))
                    share += influence.weight * counts[influence.bone];
                weights.push_back(weightOf(share));
            }
            part.weights = std::move(weights);
        });
    }

    const Canvas& m_canvas;
    const Model& m_model;
    /// For each point.
    Influences m_influences;
    std::vector<DMat4> m_restWorld;
    std::vector<RigJoint> m_joints;
    std::vector<int> m_jointOfBone;
    /// For each joint, from the bind pose to each source frame.
    std::vector<std::vector<Affine>> m_matrices;
    /// Ids count from 1 in the order of the parts.
    Rig m_rig;
    std::vector<std::size_t> m_jointOfPart;
};

} // namespace

std::vector<Part> partsFromRig(const Canvas& canvas, std::size_t mostInfluences, double budget, Progress& progress)
{
    // A vertex gathers the errors of every curve of every part above it, though seldom all the same way.
    constexpr double sharesOfBudget = 12;
    if (canvas.model().kinds().caches)
        throw Error(Tr::tr("It is a simulation, which has no joints to make parts of."), Tr::tr("Use --mode auto."));
    return RigConversion(canvas, mostInfluences, progress)
        .convert(static_cast<float>(budget / sharesOfBudget), progress);
}

} // namespace boneless
