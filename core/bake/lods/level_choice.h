#pragma once

#include "core/bake/lods/ladder.h"

namespace boneless {

/// A rung of each cluster's ladder.
using RungNumbers = std::vector<std::size_t>;

/// Chooses levels of detail from the clusters' ladders, so that all clusters of a level have about the same error.
class LevelChoice {
public:
    LevelChoice(std::span<const std::vector<Rung>> ladders, const std::vector<bool>& isShown);

    /// Each level has at most half the triangles of the one before, for as long as any are left to drop.
    std::vector<RungNumbers> halvings(std::size_t triangles, int count) const;
    /// Levels whose errors about double, down to a proxy or to `mostCost`. None if they would save little.
    std::vector<RungNumbers> downToProxy(float seamLimit, float mostCost) const;

private:
    /// The whole model after one more cluster has gone down a rung.
    struct Step {
        RungNumbers rungs;
        float cost = 0;
        std::size_t faces = 0;
        float shownLoad = 0;
        std::size_t shownPoints = 0;
    };

    /// In rising order of cost. The first is the full mesh, and none is empty.
    std::vector<Step> m_steps;
};

} // namespace boneless
