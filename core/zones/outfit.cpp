#include "core/zones/outfit.h"

#include "core/base/error.h"

namespace boneless {

ZoneMask Layer::hides(const QString& lowerLayer) const
{
    const auto found = std::ranges::find(covers, lowerLayer, &Cover::layer);
    return found == covers.end() ? 0 : found->zones;
}

void Layer::setHides(const QString& lowerLayer, ZoneMask mask)
{
    if (const auto found = std::ranges::find(covers, lowerLayer, &Cover::layer); found != covers.end())
        found->zones = mask;
    else
        covers.push_back({lowerLayer, mask});
    std::erase_if(covers, [](const Cover& cover) { return cover.zones == 0; });
}

QString Layer::zoneName(int number) const
{
    const auto found = std::ranges::find(zones, number, &Zone::number);
    return found == zones.end() ? fill("zone %1", number) : found->name;
}

std::uint8_t Outfit::layerOf(const QString& object) const
{
    const auto found = std::ranges::find_if(layers, [&](const Layer& layer) { return layer.objects.contains(object); });
    return static_cast<std::uint8_t>(found == layers.end() ? 0 : found - layers.begin());
}

std::vector<std::uint8_t> Outfit::layerOfObjects(const Surface& surface) const
{
    std::vector<std::uint8_t> result;
    for (const QString& object : surface.objectNames)
        result.push_back(layerOf(object));
    return result;
}

std::vector<Index> Outfit::facesOf(std::size_t layer, const Canvas& canvas) const
{
    const std::vector<std::uint8_t> layerOfObject = layerOfObjects(*canvas.surface());
    return canvas.facesWhere([&](Index face) { return layerOfObject[canvas.objectOf(face)] == layer; });
}

void Outfit::moveObject(const QString& object, const QString& layer, const Canvas& canvas)
{
    const std::uint8_t from = layerOf(object);
    addGarment(layer, {object});
    const auto isMoved = [&](Index face) { return canvas.surface()->objectNames[canvas.objectOf(face)] == object; };
    if (layerOf(object) != from)
        faceZones = relabelled(faceZones, canvas, canvas.facesWhere(isMoved), 0);
}

void Outfit::addBody()
{
    if (layers.empty())
        layers.emplace_back().name = "body";
}

Layer& Outfit::addGarment(const QString& name, const QStringList& objects)
{
    addBody();
    for (Layer& layer : layers)
        layer.objects.removeIf([&](const QString& object) { return objects.contains(object); });
    auto garment = std::ranges::find(layers, name, &Layer::name);
    if (garment == layers.end())
        garment = layers.insert(garment, Layer{name, {}, {}, {}, false});
    garment->objects << objects;
    return *garment;
}

std::vector<ZoneMask> Outfit::masksFor(const std::vector<bool>& worn) const
{
    std::vector<ZoneMask> masks(layers.size());
    for (std::size_t lower = 0; lower < layers.size(); ++lower) {
        masks[lower] = worn[lower] ? 0 : allZones;
        for (std::size_t upper = lower + 1; upper < layers.size(); ++upper)
            masks[lower] |= worn[upper] ? layers[upper].hides(layers[lower].name) : 0;
    }
    return masks;
}

void Outfit::renameLayer(std::size_t layer, const QString& name)
{
    const QString oldName = std::exchange(layers[layer].name, name);
    for (Layer& garment : layers) {
        for (Cover& cover : garment.covers)
            cover.layer = cover.layer == oldName ? name : cover.layer;
    }
}

void Outfit::dropStaleCovers()
{
    QStringList below;
    for (Layer& layer : layers) {
        std::erase_if(layer.covers, [&](const Cover& cover) { return !below.contains(cover.layer); });
        below << layer.name;
    }
}

void validate(const Outfit& outfit)
{
    if (outfit.layers.size() > limits::layers)
        throw Error(fill(Tr::tr("There can be at most %1 layers."), limits::layers),
                    Tr::tr("Put garments that are always worn together in one."));
    if (!(std::max(outfit.hemMargin, outfit.pokeDepth) <= 0.2F))
        throw Error(Tr::tr("A margin for finding zones is more than a fifth of the model's size."),
                    Tr::tr("Make it smaller."));
    QStringList below;
    QSet<QString> fileNames;
    for (const Layer& layer : outfit.layers) {
        // A layer's name goes into its file's.
        const QString fileName = fileNameFrom(layer.name).toLower();
        if (layer.name.trimmed().isEmpty() || claimUniqueName(fileName, fileNames) != fileName)
            throw Error(fill(Tr::tr("The layer name \"%1\" is empty, or too like another."), layer.name),
                        Tr::tr("Give the layer another name."))
                .naming(About::Layer, layer.name);
        for (const Cover& cover : layer.covers) {
            if (!below.contains(cover.layer))
                throw Error(fill(Tr::tr("\"%1\" hides zones of \"%2\", which is not a layer below it."), layer.name,
                                 cover.layer),
                            Tr::tr("List the layers from the body outward."))
                    .naming(About::Layer, layer.name);
        }
        for (const Zone& zone : layer.zones) {
            if (zone.name.trimmed().isEmpty() || std::ranges::count(layer.zones, zone.number, &Zone::number) > 1 ||
                std::ranges::count(layer.zones, zone.name, &Zone::name) > 1)
                throw Error(fill(Tr::tr("Zone %1 of \"%2\" has no name, or shares its name or number."), zone.number,
                                 layer.name),
                            Tr::tr("Give each zone of a layer its own."))
                    .naming(About::Layer, layer.name);
        }
        below << layer.name;
    }
}

void readZoneBands(const Canvas& canvas, int uvSet, Outfit& outfit)
{
    const Mesh& mesh = canvas.model().bound().mesh;
    if (std::cmp_greater_equal(uvSet, mesh.uvSets.size()))
        throw Error(fill(Tr::tr("It has no UV set %1 to read zones from."), uvSet),
                    fill(Tr::tr("It has %1, counted from 0."), mesh.uvSets.size()));
    outfit.addBody();
    const std::vector<std::uint8_t> layers = outfit.layerOfObjects(*canvas.surface());
    std::vector<std::uint8_t> zones;
    const std::vector<Vec2>& uvs = mesh.uvSets[uvSet];
    mesh.forEachTriangle([&](Index a, Index b, Index c) {
        // The nudge puts a U that lies on a band's lower edge, give or take rounding, into that band.
        const float band = (uvs[a].x + uvs[b].x + uvs[c].x) / 3 * limits::zones + 1e-3F;
        const int zone = static_cast<int>(std::clamp<float>(band, 0, limits::zones - 1));
        Layer& layer = outfit.layers[layers[canvas.objectOf(static_cast<Index>(zones.size()))]];
        if (std::ranges::count(layer.zones, zone, &Zone::number) == 0)
            layer.zones.push_back({zone, layer.zoneName(zone)});
        zones.push_back(static_cast<std::uint8_t>(zone));
    });
    for (Layer& layer : outfit.layers)
        std::ranges::sort(layer.zones, {}, &Zone::number);
    outfit.faceZones = std::move(zones);
}

} // namespace boneless
