#include "core/motion/model.h"

#include <numbers>

namespace boneless {
namespace {

/// The deepest node that all bones hang from, or -1.
int commonAncestor(const std::vector<Node>& nodes, const std::vector<Bone>& bones)
{
    std::optional<int> common;
    for (const Bone& bone : bones) {
        if (bone.node < 0)
            continue;
        int first = common.value_or(bone.node);
        for (int second = bone.node; first != second;) {
            int& later = first > second ? first : second;
            later = nodes[later].parent;
        }
        common = first;
    }
    return common.value_or(-1);
}

/// The part of the rotation between two sets of axes that is about +Y, in radians.
double turnBetween(const DMat3& from, const DMat3& to)
{
    const DMat3 change = to * glm::transpose(from);
    return std::atan2(change[2][0] - change[0][2], change[0][0] + change[2][2]);
}

DMat4 undoing(const Vec3& travel, double turn)
{
    DMat4 undo = glm::mat4_cast(glm::angleAxis(-turn, DVec3(0, 1, 0)));
    undo[3] = undo * DVec4(-travel, 1);
    return undo;
}

} // namespace

Vec3 Model::groundPosition(const RigState& state) const
{
    DVec3 position(0);
    if (m_rootNode >= 0) {
        position = DVec3(state.world[m_rootNode][3]);
    } else {
        Pose posed;
        pose(state, Normals::None, posed);
        for (const Vec3& vertex : posed.positions)
            position += DVec3(vertex) / static_cast<double>(posed.positions.size());
    }
    return Vec3(DVec3(position.x, 0, position.z));
}

int Model::findRootNode() const
{
    // The topmost node that travels is a dedicated root bone where the rig has one, and otherwise the hips.
    constexpr int samples = 8;
    const int common = m_kinds.caches ? -1 : commonAncestor(m_source->nodes, m_bound.bones);
    int root = common;
    if (common >= 0) {
        for (std::size_t clip = 0; clip < m_clips.size(); ++clip) {
            const RigState start = travellingState({clip, 0});
            for (int sample = 1; sample <= samples; ++sample) {
                const RigState later = travellingState({clip, m_clips[clip].duration * sample / samples});
                for (int node = root; node >= 0; node = m_source->nodes[node].parent) {
                    const DVec4 travel = later.world[node][3] - start.world[node][3];
                    const bool turns = m_options.extractRootTurn &&
                                       std::abs(turnBetween(DMat3(start.world[node]), DMat3(later.world[node]))) > 0.1;
                    if (std::hypot(travel.x, travel.z) > 0.01 * m_size || turns)
                        root = node;
                }
            }
        }
    }
    return root;
}

void Model::studyRoot()
{
    m_rootNode = findRootNode();
    for (std::size_t clip = 0; clip < m_clips.size(); ++clip) {
        const RigState start = travellingState({clip, 0});
        m_clipOrigins.push_back(groundPosition(start));
        if (!m_options.extractRootTurn || m_rootNode < 0)
            continue;
        Heading& heading = m_clipHeadings.emplace_back(Heading{DMat3(start.world[m_rootNode]), {0}});
        for (int frame = 1; frame <= m_clips[clip].intervals(); ++frame) {
            const Moment moment{clip, m_clips[clip].frameTime(frame)};
            heading.turns.push_back(turnAt(moment, travellingState(moment)));
        }
    }
}

double Model::turnAt(Moment moment, const RigState& travelling) const
{
    if (m_clipHeadings.empty())
        return 0;
    const Clip& clip = m_clips[moment.clip];
    const auto& [start, turns] = m_clipHeadings[moment.clip];
    const double frame =
        clip.duration > 0 ? std::clamp(moment.seconds / clip.duration, 0.0, 1.0) * clip.intervals() : 0;
    const double near = turns[std::min(static_cast<std::size_t>(frame), turns.size() - 1)];
    return near + std::remainder(turnBetween(start, DMat3(travelling.world[m_rootNode])) - near, 2 * std::numbers::pi);
}

void Model::takeOutRoot(RigState& state, const Vec3& travel, float turn, bool isOutOfNodes) const
{
    state.rootMotion = travel;
    state.rootTurn = turn;
    const DMat4 undo = undoing(travel, turn);
    for (DMat4& matrix : state.world)
        matrix = isOutOfNodes ? matrix : undo * matrix;
    for (std::size_t bone = 0; bone < state.bones.size(); ++bone) {
        if (!isOutOfNodes || m_bound.bones[bone].node < 0)
            state.bones[bone] = Affine(Mat4(undo * DMat4(Mat4(state.bones[bone]))));
    }
}

RigState Model::stateAt(Moment moment) const
{
    RigState state = travellingState(moment);
    if (m_options.extractRootMotion) {
        const auto turn = static_cast<float>(turnAt(moment, state));
        takeOutRoot(state, groundPosition(state) - glm::angleAxis(turn, Vec3(0, 1, 0)) * m_clipOrigins[moment.clip],
                    turn, false);
    }
    return state;
}

Model::LocalState Model::localStateInPlace(Moment moment) const
{
    LocalState local = localState(moment);
    if (m_rootNode < 0)
        return local;
    const RigState inPlace = stateAt(moment);
    const int parent = m_source->nodes[m_rootNode].parent;
    const DMat4 above = parent < 0 ? m_source->rootTransform : travellingState(moment).world[parent];
    if (!isSingular(above)) {
        LocalTransform& root = local.nodes[m_rootNode];
        const DVec3 up = glm::normalize(glm::inverse(DMat3(above)) * DVec3(0, glm::sign(glm::determinant(above)), 0));
        root.translation = DVec3(glm::inverse(above) * inPlace.world[m_rootNode][3]);
        root.rotation = glm::angleAxis(-static_cast<double>(inPlace.rootTurn), up) * root.rotation;
    }
    return local;
}

} // namespace boneless
