#pragma once

#include "core/base/enum_names.h"
#include "core/paint/fills.h"

namespace boneless {

/// Something in the model's own file that a mask can start from.
struct MaskSource {
    enum class Kind : std::uint8_t { Object, Material, AlphaId, Color, Bone };
    Kind kind = Kind::Object;
    /// A name; an id from 0 to 255; or r, g, b or a.
    QString value;

    /// "object:Slide", "material:Steel", "alpha:3", "color:r" or "bone:Head".
    static std::optional<MaskSource> parse(const QString& text);
    QString toText() const;
    bool operator==(const MaskSource&) const = default;
};

constexpr auto spellings(MaskSource::Kind /*unused*/)
{
    return std::array{"object", "material", "alpha", "color", "bone"};
}

/// A bone's mask takes in the bones below it. Both throw if the model has no such thing.
MaskValues maskFromFile(const Canvas& canvas, const MaskSource& source);
/// The faces that are more in that mask than out of it.
std::vector<Index> facesFromFile(const Canvas& canvas, const MaskSource& source);

/// The values of one kind that the model has.
QStringList maskSourceValues(const Canvas& canvas, MaskSource::Kind kind);

} // namespace boneless
