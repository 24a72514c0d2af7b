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
        const auto former = std::ranges::find(layer.zones, zoneNameFor(outfit, garments), &Zone::name);
        if (former != layer.zones.end() && !hasZone(taken, former->number))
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
    lower.zones.clear();
    QSet<QString> names;
    for (const auto& [garments, number] : numbers)
        lower.zones.push_back({number, claimUniqueName(zoneNameFor(outfit, garments), names)});
    std::ranges::sort(lower.zones, {}, &Zone::number);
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
