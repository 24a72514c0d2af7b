#pragma once

#include "core/mesh/material.h"
#include "core/mesh/mesh.h"

namespace boneless {

/// A static mesh as binary FBX 7.4, in metres with Y up: named UV sets, colours with alpha, tangents, and a named slot
/// for each material.
QByteArray formatFbx(const Mesh& mesh, const MaterialSet& materials, const QString& name);

} // namespace boneless
