#include "app/cli/reports.h"

#include "core/jobs/descriptions.h"

namespace boneless {
namespace {

/// Indented, with each column as wide as its widest cell.
QString tableOf(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += "  " + oneLine(row[column]).leftJustified(column + 1 < row.size() ? widths[column] : 0);
        text += u'\n';
    }
    return text;
}

} // namespace

QString infoText(const InfoReport& report)
{
    const Model& model = *report.scene.model;
    const BoundMesh& bound = model.bound();
    QString text =
        oneLine(report.input) + u'\n' +
        tableOf({{Tr::tr("Geometry"), fill(Tr::tr("%1 vertices, %2 triangles, %3 m across"), bound.mesh.vertexCount(),
                                           bound.mesh.triangleCount(), model.size())},
                 {Tr::tr("Bones"),
                  fill(Tr::tr("%1, at most %2 a vertex"), bound.bones.size(), bound.influences.mostPerVertex())},
                 {Tr::tr("Meshes"), quotedList(report.objectNames, 40)}});

    if (const QStringList& others = report.project.sharesMotionWith; !others.isEmpty())
        text += u'\n' + oneLine(fill(Tr::tr("It shares its motion with %1."), quotedList(others, 40))) + u'\n';

    QList<QStringList> clips;
    for (const Clip& clip : model.clips())
        clips << QStringList{toText(clips.size()), clip.name, fill(Tr::tr("%1 s"), clip.duration),
                             fill(Tr::tr("%1 frames at %2 fps"), clip.intervals() + 1, clip.framesPerSecond)};
    text += u'\n' + (model.source().clips.empty() ? Tr::tr("It is not animated.") + u'\n'
                                                  : Tr::tr("Clips") + u'\n' + tableOf(clips));

    QList<QStringList> paint;
    for (const Part& part : report.project.rig.parts)
        paint << QStringList{fill(Tr::tr("Part %1"), part.id), part.name};
    for (const Parameter& parameter : report.project.rig.parameters)
        paint << QStringList{Tr::tr("Parameter"), parameter.name,
                             fill(Tr::tr("%1 to %2"), parameter.least, parameter.most)};
    for (const Layer& layer : report.project.outfit.layers) {
        paint << QStringList{Tr::tr("Layer"), layer.name};
        for (const Zone& zone : layer.zones)
            paint << QStringList{"  " + fill(Tr::tr("Zone %1"), zone.number), zone.name};
    }
    text += paint.isEmpty() ? QString() : u'\n' + tableOf(paint);

    QList<QStringList> costs{costHeadings()};
    for (const ModeCost& cost : report.costs)
        costs << costCells(cost);
    return text + u'\n' + fill(Tr::tr("Cost in the %1 encoding"), nameOf(report.costs.front().layout.encoding)) +
           u'\n' + tableOf(costs) + u'\n' +
           adviceFor(report.scene, report.automatic ? &*report.automatic : nullptr).join(u'\n') + u'\n';
}

QString bakeText(const Bake& bake, std::span<const WrittenExport> exports)
{
    QList<QStringList> rows = bakeFacts(bake);
    if (bake.seams.size() <= 8 && storesFrames(bake.manifest.mode)) {
        for (std::size_t clip = 0; clip < bake.seams.size(); ++clip)
            rows << QStringList{clip == 0 ? Tr::tr("Loops") : QString(),
                                bake.manifest.clips[clip].name + ": " + describeSeam(bake, clip)};
    }
    for (const WrittenExport& written : exports)
        rows << QStringList{Tr::tr("Written to"), written.folder};
    return bake.manifest.name + u'\n' + tableOf(rows);
}

QString verdictText(const Verdict& verdict)
{
    QStringList lines;
    for (const Fault& fault : verdict.faults)
        lines << fault.error.message();
    return lines.isEmpty() ? Tr::tr("The export is intact.") : lines.join(u'\n');
}

} // namespace boneless
