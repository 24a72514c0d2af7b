#pragma once

#include "core/bake/scene/scene.h"

namespace boneless {

/// The names of the model's objects, each once.
QStringList objectNamesOf(const Model& model);

/// The objects that `wanted` names, itself or through looks; or all for an empty list. Throws on an unknown name.
QStringList chosenObjects(const QStringList& names, std::span<const Look> looks, const QStringList& wanted);

/// Without names if the bake cannot offer a choice.
ObjectPlan planObjects(const Scene& scene, Mode mode);

} // namespace boneless
