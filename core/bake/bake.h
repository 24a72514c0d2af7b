#pragma once

#include "core/bake/measure.h"
#include "core/bake/scene.h"
#include "core/bake/texture_size.h"

namespace boneless {

/// What the viewport draws and the export writes. Its vertices correspond to those of `scene.model`.
struct Bake {
    Scene scene;
    Manifest manifest;
    Mesh mesh;
    /// The triangles of each further level of detail, over the same vertices.
    std::vector<std::vector<Submesh>> lods;
    Texels texels;

    Accuracy accuracy;
    /// For each clip.
    std::vector<Seam> seams;
    /// The worst of all sockets, in metres.
    double socketError = 0;
    /// The source's, then the bake's own.
    Warnings warnings;
    /// A sentence on what a search chose, and why. Empty without one.
    QString choice;

    const MaterialSet& materials() const { return scene.model->source().materials; }
    /// Whether the settings state a maximum error that the bake exceeds.
    bool missesTolerance() const;
};

/// What Mode::Auto stands for without a search: `skin` where that is exact or bones are asked for, and otherwise
/// `relative`.
Mode resolvedMode(const Scene& scene);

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
