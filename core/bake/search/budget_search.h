#pragma once

#include "core/bake/bake.h"

namespace boneless {

/// Whether the scene's settings leave a search anything to choose.
bool needsSearch(const Scene& scene);

/// Chooses the mode, and whatever else the settings leave open, for the smallest texture whose measured error is within
/// the budget; among those of about one size, the cheapest to draw. If there is none, it is the nearest.
Bake bakeWithinBudget(const Scene& scene, const QString& name, Progress& progress);

/// bakeWithinBudget() if needsSearch(), and otherwise bakeScene() with the frames that a stated maximum error takes.
Bake bakeAsSet(const Scene& scene, const QString& name, Progress& progress);

/// What bakeWithinBudget() would choose for one budget.
struct Tradeoff {
    Tolerance budget;
    Mode mode = Mode::Relative;
    Encoding encoding = Encoding::Packed;
    std::size_t textureBytes = 0;
};

/// Leaves out the budgets that nothing meets.
std::vector<Tradeoff> findTradeoffs(const Scene& scene, std::span<const Tolerance> budgets, Progress& progress);

} // namespace boneless
