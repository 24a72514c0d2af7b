#include "core/zones/zone_finder.h"

#include <map>

namespace boneless {
namespace {

bool holdsLayer(LayerSet set, std::size_t layer)
{
    return ((set >> layer) & 1U) != 0;
}

QString zoneNameFor(const Outfit& outfit, LayerSet garments)
{
    QStringList names;
    for (std::size_t layer = 0; layer < outfit.layers.size(); ++layer) {
        if (holdsLayer(garments, layer))
            names << outfit.layers[layer].name;
    }
    return names.isEmpty() ? "visible" : "under " + names.join(" + ");
}

/// The layer's present zone for a set of garments: the one of that name, or else one that just those hide.
const Zone* formerZone(const Outfit& outfit, const Layer& layer, LayerSet garments)
{
    const auto hasSameGarments = [&](const Zone& zone) {
        LayerSet hiding = 0;
        for (std::size_t garment = 0; garment < outfit.layers.size(); ++garment)
            hiding |= hasZone(outfit.layers[garment].hides(layer.name), zone.number) ? LayerSet{1} << garment : 0;
        return hiding == garments;
    };
    auto found = std::ranges::find(layer.zones, zoneNameFor(outfit, garments), &Zone::name);
    if (found == layer.zones.end())
        found = std::ranges::find_if(layer.zones, hasSameGarments);
    return found == layer.zones.end() ? nullptr : &*found;
}

/// A name stays with its zone, unless it is a mere number.
QString nameOfFoundZone(const Outfit& outfit, const Layer& layer, LayerSet garments, int number)
{
    const Zone* former = formerZone(outfit, layer, garments);
    const bool keepsName = former != nullptr && former->number == number && former->name != Layer().zoneName(number);
    return keepsName ? former->name : zoneNameFor(outfit, garments);
}

/// The sets of garments that get a zone, and its number. A zone that is found again keeps its number, and 0 is the one
/// that nothing hides.
std::map<LayerSet, int> numberGroups(const Outfit& outfit, const Layer& layer,
                                     const std::map<LayerSet, std::size_t>& sizes)
{
    std::vector<LayerSet> groups;
    for (const auto& [garments, faces] : sizes) {
        if (garments != 0)
            groups.push_back(garments);
    }
    std::ranges::sort(groups, std::greater(),
                      [&](LayerSet garments) { return std::pair(sizes.at(garments), ~garments); });
    groups.resize(std::min<std::size_t>(groups.size(), limits::zones - 1));

    std::map<LayerSet, int> numbers{{0, 0}};
    ZoneMask taken = 1;
    for (const LayerSet garments : groups) {
        const Zone* former = formerZone(outfit, layer, garments);
        if (former != nullptr && !hasZone(taken, former->number))
            taken |= zoneBit(numbers[garments] = former->number);
    }
    for (const LayerSet garments : groups) {
        if (!numbers.contains(garments))
            taken |= zoneBit(numbers[garments] = std::countr_one(taken));
    }
    return numbers;
}

void rezone(Outfit& outfit, std::size_t layer, std::span<const Index> faces, std::span<const LayerSet> coverage,
            std::vector<std::uint8_t>& zones)
{
    std::map<LayerSet, std::size_t> sizes;
    for (const Index face : faces)
        ++sizes[coverage[face]];
    const std::map<LayerSet, int> numbers = numberGroups(outfit, outfit.layers[layer], sizes);
    for (const Index face : faces) {
        zones[face] = std::ranges::max_element(numbers, {}, [&](const auto& entry) {
                          return (entry.first & ~coverage[face]) == 0 ? std::popcount(entry.first) : -1;
                      })->second;
    }
    Layer& lower = outfit.layers[layer];
    std::vector<Zone> found;
    found.reserve(numbers.size());
    QSet<QString> names;
    for (const auto& [garments, number] : numbers)
        found.push_back({number, claimUniqueName(nameOfFoundZone(outfit, lower, garments, number), names)});
    std::ranges::sort(found, {}, &Zone::number);
    lower.zones = std::move(found);
    for (std::size_t garment = layer + 1; garment < outfit.layers.size(); ++garment) {
        ZoneMask mask = 0;
        for (const auto& [garments, number] : numbers)
            mask |= holdsLayer(garments, garment) ? zoneBit(number) : 0;
        outfit.layers[garment].setHides(lower.name, mask);
    }
}

void chooseAmongZones(Outfit& outfit, std::size_t layer, std::span<const Index> faces,
                      std::span<const LayerSet> coverage, std::span<const std::uint8_t> zones)
{
    for (std::size_t garment = layer + 1; garment < outfit.layers.size(); ++garment) {
        ZoneMask used = 0;
        ZoneMask seen = 0;
        for (const Index face : faces)
            (holdsLayer(coverage[face], garment) ? used : seen) |= zoneBit(zones[face]);
        if (outfit.layers[garment].hides(outfit.layers[layer].name) == 0)
            outfit.layers[garment].setHides(outfit.layers[layer].name, used & ~seen);
    }
}

} // namespace

Outfit zonesFromCoverage(Outfit outfit, std::span<const std::uint8_t> layerOfFace, std::span<const LayerSet> coverage)
{
    std::vector<std::uint8_t> zones = outfit.faceZones ? *outfit.faceZones : std::vector<std::uint8_t>(coverage.size());
    for (std::size_t layer = 0; layer < outfit.layers.size(); ++layer) {
        std::vector<Index> faces;
        for (Index face = 0; face < coverage.size(); ++face) {
            if (layerOfFace[face] == layer)
                faces.push_back(face);
        }
        if (outfit.layers[layer].locked)
            chooseAmongZones(outfit, layer, faces, coverage, zones);
        else
            rezone(outfit, layer, faces, coverage, zones);
    }
    outfit.faceZones = std::move(zones);
    return outfit;
}

Outfit findZones(const Canvas& canvas, Outfit outfit, Progress& progress)
{
    if (outfit.layers.size() < 2)
        throw Error(
            Tr::tr("There is no garment to find zones for."),
            fill(Tr::tr("Make garments of some of %1, in the Zones tab or with --layer; or add a file with --garment."),
                 quotedList(canvas.surface()->objectNames, 12)));
    const LayerFaces faces(canvas, outfit);
    const std::vector<LayerSet> coverage = findCoverage(canvas, outfit, faces, progress);
    return zonesFromCoverage(std::move(outfit), faces.layerOfFace, coverage);
}

} // namespace boneless
