#pragma once

#include "core/mesh/material.h"
#include "core/mesh/mesh.h"

namespace boneless {

/// A static mesh with its materials and pictures in one file. `bakeId` goes into the asset's extras.
QByteArray formatGlb(const Mesh& mesh, const MaterialSet& materials, const QString& name, const QString& bakeId);

/// The id that formatGlb() wrote, or nothing if a pipeline has dropped it.
QString bakeIdOfGlb(const QByteArray& bytes);

} // namespace boneless
