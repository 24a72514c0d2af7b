#include "core/motion/model.h"

namespace boneless {
namespace {

LocalTransform added(const LocalTransform& to, const LocalTransform& start, const LocalTransform& now)
{
    const DVec3 growth = glm::mix(now.scale / start.scale, DVec3(1), glm::equal(start.scale, DVec3(0)));
    return {to.translation + now.translation - start.translation,
            to.rotation * glm::conjugate(start.rotation) * now.rotation, to.scale * growth};
}

} // namespace

RigState Model::mixedState(Moment base, std::span<const ClipMix> mixes) const
{
    LocalState local = localStateInPlace(base);
    RigState whole = stateAt(base);
    for (const auto& [moment, weight, top, isAdditive] : mixes) {
        const LocalState own = localStateInPlace(moment);
        const LocalState start = isAdditive ? localStateInPlace({moment.clip, 0}) : local;
        std::vector<bool> isMoved(local.nodes.size(), top < 0);
        for (std::size_t node = 0; node < local.nodes.size(); ++node) {
            const int parent = m_source->nodes[node].parent;
            isMoved[node] = isMoved[node] || std::cmp_equal(node, top) || (parent >= 0 && isMoved[parent]);
            LocalTransform& target = local.nodes[node];
            if (isMoved[node])
                target = blended(
                    target, isAdditive ? added(target, start.nodes[node], own.nodes[node]) : own.nodes[node], weight);
        }
        if (top >= 0)
            continue;
        for (std::size_t index = 0; index < local.morphWeights.size(); ++index)
            local.morphWeights[index] += weight * (own.morphWeights[index] - start.morphWeights[index]);
        if (!isAdditive) {
            const RigState other = stateAt(moment);
            whole.otherCacheTime = other.cacheTime;
            whole.cacheMix = static_cast<float>(weight);
            whole.rootMotion = glm::mix(whole.rootMotion, other.rootMotion, whole.cacheMix);
            whole.rootTurn = glm::mix(whole.rootTurn, other.rootTurn, whole.cacheMix);
        }
    }
    RigState state = stateInPlace(std::move(local), whole.cacheTime);
    state.otherCacheTime = whole.otherCacheTime;
    state.cacheMix = whole.cacheMix;
    takeOutRoot(state, whole.rootMotion, whole.rootTurn, m_rootNode >= 0);
    return state;
}

} // namespace boneless
