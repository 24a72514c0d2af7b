#include "core/export/engines/readme_tables.h"

#include "core/export/engines/engines.h"

#include <QRegularExpression>

namespace boneless {
namespace {

QString markdownText(const QString& text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]|#!]))");
    return oneLine(text).toHtmlEscaped().replace(special, R"(\\1)");
}

QString rowsOf(const auto& items, const auto& cellsOf)
{
    QStringList rows;
    for (const auto& item : items) {
        QStringList cells = cellsOf(item);
        std::ranges::transform(cells, cells.begin(), markdownText);
        rows << "| " + cells.join(" | ") + " |";
    }
    return rows.join(u'\n');
}

QString vectorText(const Vec3& vector)
{
    const auto number = [](float value) { return QString::number(std::abs(value) < 1e-7F ? 0 : value, 'g', 6); };
    return fill("(%1, %2, %3)", number(vector.x), number(vector.y), number(vector.z));
}

QStringList clipCells(const BakedClip& clip)
{
    return {toText(clip.number), clip.name, toText(clip.duration), nameOf(clip.loop)};
}

QStringList partCells(const Rig& rig, const Part& part, const Mat3& toEngine)
{
    QStringList motions;
    for (const auto& [kind, axis, driver, stiffness] : part.motions)
        motions << fill("%1 %2 by %3", nameOf(kind), vectorText(glm::normalize(toEngine * axis)),
                        driver.kind == DriverKind::Parameter ? driver.parameter : nameOf(driver.kind));
    return {toText(part.id), part.name, part.parent == 0 ? QString() : rig.find(part.parent)->name,
            part.pieces == Pieces::Together ? vectorText(toEngine * part.pivot) : "one for each piece",
            motions.join("; ")};
}

/// What a shader computes from the channel's value c.
QString decodingOf(const ChannelRoute& route, const Bounds& bounds, bool flipsV)
{
    using Value = ChannelRoute::Value;
    const int axis = static_cast<int>(route.value) % 3;
    if (route.uvSet() > 0)
        return fill(route.value == Value::Id ? "round(%1)" : "%1", flipsV && route.component() == 1 ? "1 - c" : "c");
    if (route.value == Value::Id)
        return "round(255 × c)";
    if (route.value >= Value::AxisX)
        return "2 × c - 1";
    return route.value >= Value::PivotX ? fill("%1 + %2 × c", QString::number(bounds.min[axis], 'g', 7),
                                               QString::number(bounds.max[axis] - bounds.min[axis], 'g', 7))
                                        : "c";
}

QStringList layerCells(const Layer& layer)
{
    QStringList zones;
    for (const Zone& zone : layer.zones)
        zones << fill("%1: %2", zone.number, zone.name);
    QStringList hides;
    for (const auto& [lower, mask] : layer.covers)
        hides << fill("%1: (%2, %3)", lower, mask & 0xFFFFU, mask >> 16U);
    return {layer.name, zones.join("; "), hides.join("; ")};
}

} // namespace

QHash<QString, QString> readMeTables(const ExportManifest& manifest)
{
    const Manifest& bake = manifest.bake;
    const Rig& rig = bake.paint.rig;
    const EngineTraits engine = exportTraitsOf(manifest.engine);
    return {{"CLIPS", rowsOf(bake.clips, clipCells)},
            {"TRIGGERS", rowsOf(bake.paint.triggers, clipCells)},
            {"PARTS", rowsOf(rig.parts, [&](const Part& part) { return partCells(rig, part, engine.axes); })},
            {"AXES", engine.axesText},
            {"PARAMETERS", rowsOf(rig.parameters,
                                  [&](const Parameter& each) {
                                      return QStringList{toText(&each - rig.parameters.data()), each.name,
                                                         fill("%1 to %2", each.least, each.most), toText(each.initial)};
                                  })},
            {"ROUTES", rowsOf(rig.routes,
                              [&](const ChannelRoute& route) {
                                  return QStringList{nameOf(route.target).toUpper(), nameOf(route.value),
                                                     route.part == 0 ? "the innermost" : rig.find(route.part)->name,
                                                     decodingOf(route, bake.bounds, engine.flipsV)};
                              })},
            {"LAYERS", rowsOf(bake.paint.outfit.layers, layerCells)}};
}

} // namespace boneless
