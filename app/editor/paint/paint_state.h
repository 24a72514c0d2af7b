#pragma once

#include "core/paint/brush.h"
#include "core/paint/fills.h"
#include "core/parts/snapping.h"

#include <set>

namespace boneless {

enum class Workspace : std::uint8_t { Bake, Parts, Zones, Compare };
enum class MaskTarget : std::uint8_t { Weights, Phases };
/// The last four show a channel of the exported vertex colours.
enum class PaintView : std::uint8_t { Material, Colors, Heat, Red, Green, Blue, Alpha };

/// What is selected and shown, and how the tools are set. None of it belongs to the project.
struct PaintState {
    Workspace workspace = Workspace::Bake;
    /// An id, or 0.
    int part = 0;
    std::size_t motion = 0;
    std::size_t layer = 0;
    int zone = 1;

    Scope scope = Scope::Island;
    MaskTarget target = MaskTarget::Weights;
    Brush brush;
    int radiusPixels = 40;
    bool paintsThrough = false;
    /// -1 for no symmetry.
    int mirrorAxis = -1;
    Snap snap = Snap::Surface;
    /// For pasting into another part, or into the phases.
    Mask copiedMask;
    /// What a length of 1 stands for in the panels.
    double metresPerUnit = 0.01;

    PaintView view = PaintView::Colors;
    /// Ids, with 0 for all that is in no part.
    std::set<int> hiddenParts;
    std::set<QString> takenOff;
    bool cullsZones = true;
    bool marksPoking = true;
    std::map<QString, float> parameters;
    std::vector<Index> doubtfulFaces;

    bool paints() const { return workspace == Workspace::Parts || workspace == Workspace::Zones; }
};

} // namespace boneless
