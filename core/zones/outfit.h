#pragma once

#include "core/paint/canvas.h"

namespace boneless {

namespace limits {
inline constexpr int zones = 32;
inline constexpr int layers = 32;
} // namespace limits

/// A bit for each zone of one layer.
using ZoneMask = std::uint32_t;
inline constexpr ZoneMask allZones = ~ZoneMask{0};

constexpr ZoneMask zoneBit(int zone)
{
    return ZoneMask{1} << static_cast<unsigned>(zone);
}

constexpr bool hasZone(ZoneMask mask, int zone)
{
    return (mask & zoneBit(zone)) != 0;
}

struct Zone {
    /// From 0 to 31: its bit.
    int number = 0;
    QString name;
    bool operator==(const Zone&) const = default;
};

/// What a garment hides of one layer below it.
struct Cover {
    QString layer;
    ZoneMask zones = 0;
    bool operator==(const Cover&) const = default;
};

/// The body or a garment: a mesh of its own, with its own zones.
struct Layer {
    QString name;
    /// The first layer also takes every object that no layer names.
    QStringList objects;
    /// Those that have names. Faces start in zone 0.
    std::vector<Zone> zones;
    std::vector<Cover> covers;
    /// Keeps its zones when they are found again, so that a new garment only chooses among them.
    bool locked = false;

    ZoneMask hides(const QString& lowerLayer) const;
    void setHides(const QString& lowerLayer, ZoneMask mask);
    QString zoneName(int number) const;
    bool operator==(const Layer&) const = default;
};

/// A model without layers has no zones.
struct Outfit {
    /// From the body outward.
    std::vector<Layer> layers;
    /// Each face's zone, within its layer.
    Labels faceZones;
    /// A UV set whose U holds the zones as 32 equal bands: one to read when the project is opened, and one to write.
    std::optional<int> zonesFromUvSet;
    std::optional<int> bandsUvSet;
    /// For finding zones, as shares of the model's size: how far from a hem a face must be to be hidden, and how far it
    /// may poke through and still count as covered.
    float hemMargin = 0.004F;
    float pokeDepth = 0.004F;
    /// Lines of sight that meet a face at less than this do not count. With 0, a straight, open sleeve hides nothing,
    /// since one can always peer down it.
    float grazingDegrees = 6;

    /// An index into `layers`, for one object or for each of the surface's.
    std::uint8_t layerOf(const QString& object) const;
    std::vector<std::uint8_t> layerOfObjects(const Surface& surface) const;
    std::vector<Index> facesOf(std::size_t layer, const Canvas& canvas) const;
    /// Each layer's mask while the layers in `worn` are on.
    std::vector<ZoneMask> masksFor(const std::vector<bool>& worn) const;
    /// Adds the body's layer first, if there is none. The objects leave their other layers.
    Layer& addGarment(const QString& name, const QStringList& objects);
    /// The same for one object, whose faces go back to zone 0 since their numbers were another layer's.
    void moveObject(const QString& object, const QString& layer, const Canvas& canvas);
    void addBody();
    void renameLayer(std::size_t layer, const QString& name);
    /// Forgets what garments hide of layers that are not below them.
    void dropStaleCovers();
    bool operator==(const Outfit&) const = default;
};

/// Throws unless names are distinct, and garments hide only what is below them.
void validate(const Outfit& outfit);

/// The U in the middle of a zone's band.
inline float bandOfZone(int zone)
{
    return (static_cast<float>(zone) + 0.5F) / limits::zones;
}

/// Takes each face's zone from the band that the middle of its U lies in, and names the zones that have no name yet.
void readZoneBands(const Canvas& canvas, int uvSet, Outfit& outfit);

} // namespace boneless
