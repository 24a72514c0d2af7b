#pragma once

#include "core/bake/format/pivot_textures.h"
#include "core/bake/format/texture_size.h"
#include "core/bake/lods/lods.h"
#include "core/bake/measure/measure.h"
#include "core/bake/scene/scene.h"

namespace boneless {

/// What the viewport draws and the export writes.
struct Bake {
    Scene scene;
    Manifest manifest;
    /// All layers together. It starts with the vertices of `scene.model`; copies follow where parts or zones meet.
    Mesh mesh;
    /// For each vertex, the vertex of `scene.model` that it is or copies. A stream's mesh is its own, and these are 0.
    std::vector<Index> origins;
    /// The layer of each vertex. Empty without an outfit.
    std::vector<std::uint8_t> layers;
    std::vector<Lod> lods;
    /// Null unless a proxy adds a material to the source's.
    std::shared_ptr<const MaterialSet> ownMaterials;
    /// The texture as the motion alone fills it. Every copy of the bake shares it, whatever is painted on their meshes.
    Frozen<Texels> motion;
    /// The tables of this mesh's paint, which follow the frames. The manifest has the size of the texture with them.
    Texels paintTables;
    /// Absent unless the rig asks for them.
    Frozen<PivotTextures> pivotTextures;

    Accuracy accuracy;
    /// How the end of each clip meets its start.
    std::vector<Seam> seams;
    /// The worst of all sockets, and of the root's travel, in metres.
    double socketError = 0;
    double rootMotionError = 0;
    /// The source's warnings come first.
    Warnings warnings;
    /// A sentence on what a search chose, and why. Empty without one.
    QString choice;

    const MaterialSet& materials() const { return ownMaterials ? *ownMaterials : scene.model->source().materials; }
    /// For each of the bound mesh's objects, whether an instance shows it at first.
    std::vector<bool> shownObjects() const;
    /// For each vertex, its object's place in Manifest::objects.
    std::vector<int> objectNumbers() const;
    /// It borrows the bake.
    Player player() const { return {manifest, mesh, *motion, paintTables}; }
    /// The motion and the tables as the one texture that engines get. Without tables, nothing is copied.
    Frozen<Texels> texture() const;
    /// The same for the rows from `first` up to `end`.
    Texels textureRows(int first, int end) const;
    /// The error that budgets judge, in metres: the worst at any moment, or at the source frames of a stepped clip.
    double worstError() const;
    /// Whether the settings state a maximum error that the bake exceeds.
    bool missesTolerance() const;
    /// Whether they state a maximum of texel reads that it exceeds.
    bool exceedsReads() const;
};

/// What Mode::Auto stands for without a search: a stream's mode; `parts` for a still model that has some; `skin` where
/// that is exact, or bones or parts are asked for; and otherwise `relative`.
Mode resolvedMode(const Scene& scene);

/// These make the sockets and the LODs that the settings ask for. bakeScene() calls both itself.
void addSockets(Bake& bake, const Progress& progress);
void addLods(Bake& bake, Progress& progress);

/// The motion alone. See applyPaint().
Bake bakeScene(const Scene& scene, const QString& name, Progress& progress);

/// What one mode would take, found without encoding it.
struct ModeCost {
    Mode mode = Mode::Relative;
    /// Why the mode cannot bake this model. The rest is then empty.
    QString refusal;
    Manifest layout;
    TextureFit fit;
    /// Of the chosen size, or of the smallest power of two if that is too small.
    std::size_t textureBytes = 0;
    /// What the mode would lose.
    Warnings warnings;
};

std::vector<ModeCost> estimateCosts(const Scene& scene, Progress& progress);

} // namespace boneless
