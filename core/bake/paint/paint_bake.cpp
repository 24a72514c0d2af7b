#include "core/bake/paint/paint_bake.h"

#include "core/bake/bake_warnings.h"
#include "core/bake/paint/channel_map.h"
#include "core/bake/paint/label_split.h"
#include "core/bake/paint/part_clips.h"
#include "core/bake/paint/part_error.h"
#include "core/bake/paint/part_warnings.h"
#include "core/bake/paint/pivot_painter.h"
#include "core/bake/tracks/socket_parts.h"

namespace boneless {
namespace {

/// Copies the project's rig and outfit into the plan, but not their masks, which go into the vertices.
void takeDescriptions(const Project& project, const Canvas& canvas, PaintPlan& plan)
{
    plan.rig = project.rig.parts.empty() ? Rig() : project.rig;
    plan.rig.faceParts = {};
    for (Part& part : plan.rig.parts) {
        part.weights = part.phases = {};
        part.givenPieces = {};
        part.hasAutomaticPivot = part.isLocked = false;
    }
    plan.outfit = project.outfit;
    plan.outfit.faceZones = {};
    if (!plan.outfit.layers.empty()) {
        for (const QString& object : canvas.surface()->objectNames) {
            if (QStringList& listed = plan.outfit.layers[plan.outfit.layerOf(object)].objects; !listed.contains(object))
                listed << object;
        }
    }
}

void takeSplit(LabelSplit& split, Bake& bake)
{
    bake.mesh.gatherVertices(split.origins);
    bake.mesh.submeshes = std::move(split.levels.front());
    for (std::size_t lod = 0; lod < bake.lods.size(); ++lod)
        bake.lods[lod].submeshes = std::move(split.levels[lod + 1]);
    bake.accuracy.vertexErrors = gathered(bake.accuracy.vertexErrors, split.origins);
    bake.origins = split.origins;
    bake.layers = split.layers;
}

void makeRoomForTables(Bake& bake)
{
    Manifest& manifest = bake.manifest;
    const std::optional<Extent> extent = fitTexture(manifest, bake.scene.settings).chosen;
    if (!extent)
        throw textureRefusal(manifest, bake.scene.settings);
    manifest.width = extent->width;
    manifest.height = extent->height;
    const std::size_t first = manifest.paint.digitRows.firstTexel;
    bake.paintTables = Texels(bake.motion->format, static_cast<int>(manifest.usedTexels() - first), 1, first);
}

void widenBounds(Bake& bake, const Rig& rig, std::span<const PartBinding> bindings)
{
    Bounds& bounds = bake.manifest.bounds;
    const PartsReach reach = reachOfParts(rig, bindings, bake.mesh.positions);
    bounds = traitsOf(bake.manifest.mode).playsPartClips ? reach.bounds
                                                         : Bounds{bounds.min - reach.travel, bounds.max + reach.travel};
    const Bounds unvaried = bounds;
    for (const float size : {1 - rig.variation.scale, 1 + rig.variation.scale})
        bounds.add(Bounds{unvaried.min * size, unvaried.max * size});
    if (!(bounds.diagonal() < 1e12F))
        throw Error(Tr::tr("The parts can move without limit."), Tr::tr("Lower their amplitudes."));
}

void writeZoneBands(Bake& bake, std::size_t uvSet, std::span<const std::uint8_t> zones)
{
    float largestShift = 0;
    for (std::size_t vertex = 0; vertex < zones.size(); ++vertex) {
        const float band = bandOfZone(zones[vertex]);
        largestShift = std::max(largestShift, std::abs(std::exchange(bake.mesh.uvSets[uvSet][vertex].x, band) - band));
    }
    // A set that already held these bands has lost nothing.
    if (uvSet < bake.scene.model->bound().mesh.uvSets.size() && largestShift > 1.0F / limits::zones)
        bake.warnings << Problem(
            "bands_replace_uvs",
            fill(Tr::tr("The zone bands replace the U of the model's own UV set %1. To keep it, write "
                        "them to set %2."),
                 uvSet, bake.scene.model->bound().mesh.uvSets.size()));
}

} // namespace

Bake applyPaint(Bake bake, const Project& project, const Canvas& canvas, Progress& progress)
{
    validate(project.rig);
    validate(project.outfit);
    Manifest& manifest = bake.manifest;
    if (traitsOf(manifest.mode).keepsSkeleton && !project.rig.parts.empty())
        throw Error(Tr::tr("The skeletal mode adds only zones, and this project has parts."),
                    Tr::tr("Use --mode skin, or remove the parts."));
    progress.begin(Tr::tr("Applying the paint"));
    // The paint adds reads, so they are counted again at the end.
    bake.warnings.removeIf([](const Problem& warning) { return warning.code == "too_many_reads"; });
    takeDescriptions(project, canvas, manifest.paint);
    const Rig& rig = manifest.paint.rig;
    LabelSplit split = splitByLabels(canvas, project, bake.lods);
    const std::vector<PartBinding> bindings = bindParts(canvas, project.rig, split.vertices);
    takeSplit(split, bake);
    ensure(bake.origins.size() == bake.mesh.vertexCount(), "each vertex stands for one of the model's");

    addPartClips(bake);
    holdSockets(bake, bindings);
    const PaintEncoder encoder(manifest, bake.mesh, bindings, split.zones);
    makeRoomForTables(bake);
    encoder.writeTables(bake.paintTables);
    widenBounds(bake, rig, bindings);
    writeChannelMap(rig, bindings, manifest.bounds, canvas.model().bound().mesh.uvSets.size(), bake.mesh);
    if (rig.pivotPainterUvSet)
        addPivotPainter(bake, bindings, *rig.pivotPainterUvSet);
    if (project.outfit.bandsUvSet && !project.outfit.layers.empty())
        writeZoneBands(bake, *project.outfit.bandsUvSet, split.zones);

    measurePartError(bake, bindings, progress);
    bake.socketError = std::max(bake.socketError, errorOfHeldSockets(bake, progress));
    bake.warnings << partWarnings(bake, project.rig, bindings);
    warnOfBindPose(bake, canvas);
    bake.warnings << readWarnings(bake);
    return bake;
}

} // namespace boneless
