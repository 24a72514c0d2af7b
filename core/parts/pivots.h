#pragma once

#include "core/paint/fills.h"
#include "core/parts/rig.h"

namespace boneless {

/// A part's own mask on the points of a canvas, without what it inherits from its children.
struct PartCover {
    MaskValues weights;
    /// For each point, whether it lies on one of the part's faces. Empty if the part has none.
    std::vector<bool> onFaces;

    PartCover(const Canvas& canvas, const Rig& rig, const Part& part);
    /// The points whose weight is above 0.
    std::vector<bool> domain() const;
};

/// A connected piece of a part that moves about a pivot of its own.
struct Piece {
    Vec3 pivot{0};
    /// Takes the part's axes to the piece's. The piece nearest to the part's pivot has them as they are, and the others
    /// turned as they themselves point.
    Quat turn{1, 0, 0, 0};
    float phase = 0;
};

struct PartPieces {
    std::vector<Piece> pieces;
    /// The points of each.
    std::vector<std::vector<Index>> points;
};

PartPieces findPieces(const Canvas& canvas, const Rig& rig, const Part& part, const PartCover& cover);

/// Both are nothing for a part without a mask.
std::optional<Vec3> centreOfPart(const Canvas& canvas, const Rig& rig, const Part& part);
/// Where the part meets its parent, or else the rest of the model. For a part in pieces, where its nearest piece does.
std::optional<Vec3> rootOfPart(const Canvas& canvas, const Rig& rig, const Part& part);
/// From its pivot toward its middle, or the same for its nearest piece.
Vec3 pointingOfPart(const Canvas& canvas, const Rig& rig, const Part& part);

/// Rises along the surface from the pivot, or from each piece's, over the part's mask. Without one, over the whole
/// model.
MaskValues gradientFromPivot(const Canvas& canvas, const Rig& rig, const Part& part);

} // namespace boneless
