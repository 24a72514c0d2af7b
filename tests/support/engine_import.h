#pragma once

#include "core/export/folder/export_folder.h"

/// What each engine's importer is documented to do to an export. It shares no code with the exporter.
namespace boneless {

struct ImportRules {
    /// From metres, right-handed, Y up.
    Mat3 axes{1};
    /// Against glTF's V.
    bool flipsV = false;
    bool hasHalfUvs = false;
    bool startsAtBottomRow = false;

    static ImportRules of(Engine engine);
};

struct ImportedMesh {
    /// Position, normal, tangent and eight UV sets.
    using Vertex = std::array<Vec4, 11>;

    /// Welded, and in a new order.
    std::vector<Vertex> vertices;
    /// For the file's triangles in turn.
    std::vector<Index> corners;
};

ImportedMesh importedMesh(const Mesh& file, const ImportRules& rules);
Texels importedTexels(Texels file, const ImportRules& rules);

} // namespace boneless
