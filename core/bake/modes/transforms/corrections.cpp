#include "core/bake/modes/transforms/corrections.h"

#include "core/bake/modes/channels.h"
#include "core/bake/modes/vertices/vertex_encoder.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"

#include <map>
#include <mutex>

namespace boneless {
namespace {

/// The moments at which the morph weights are new, and for each frame which of those it is like.
std::pair<std::vector<Moment>, std::vector<Index>> distinctShapes(const Model& model, std::span<const Moment> moments,
                                                                  const Progress& progress)
{
    std::vector<std::vector<double>> weights(moments.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        progress.throwIfCancelled();
        weights[frame] = model.stateAt(moments[frame]).morphWeights;
    });
    std::map<std::vector<double>, Index> known;
    std::vector<Moment> shapes;
    std::vector<Index> shapeOfFrame;
    for (std::size_t frame = 0; frame < moments.size(); ++frame) {
        const auto [entry, isNew] = known.emplace(weights[frame], shapes.size());
        if (isNew)
            shapes.push_back(moments[frame]);
        shapeOfFrame.push_back(entry->second);
    }
    return {shapes, shapeOfFrame};
}

std::vector<bool> movedVertices(const Model& model, std::span<const Moment> shapes, const Mesh& rest,
                                const Progress& progress)
{
    const float negligible = negligibleShare * model.size();
    constexpr float negligibleTurn = 0.02F; // Radians.
    std::vector<bool> moved(rest.vertexCount());
    std::mutex mutex;
    parallelFor(shapes.size(), [&](std::size_t shape) {
        progress.throwIfCancelled();
        Pose pose;
        model.deform(model.stateAt(shapes[shape]), Normals::Normal, pose);
        const std::scoped_lock lock(mutex);
        for (std::size_t vertex = 0; vertex < moved.size(); ++vertex) {
            if (glm::distance(pose.positions[vertex], rest.positions[vertex]) > negligible ||
                glm::distance(pose.normals[vertex], rest.normals[vertex]) > negligibleTurn)
                moved[vertex] = true;
        }
    });
    return moved;
}

} // namespace

bool usesCorrections(const Scene& scene)
{
    const MotionKinds& kinds = scene.model->kinds();
    const int freeUvSets = limits::uvSets - firstDataUvSet(scene) - (scene.paint.needsUvSet ? 1 : 0);
    return !kinds.morphs.isEmpty() && !kinds.caches && !scene.settings.bones &&
           scene.settings.corrections.value_or(freeUvSets >= 2);
}

void addCorrections(const Scene& scene, Draft& draft, Progress& progress)
{
    const Model& model = *scene.model;
    Manifest& manifest = draft.manifest;
    auto [shapes, shapeOfFrame] = distinctShapes(model, momentsOf(manifest.clips), progress);
    const std::vector<bool> moved = movedVertices(model, shapes, draft.mesh, progress);
    const Grouping twins = model.twins(manifest.normals);
    VertexEncoder encoder{scene.model, {}, {}, false};
    std::vector<Index> numbers(twins.count());
    for (Index twin = 0; twin < twins.count(); ++twin) {
        if (const Index vertex = twins.firstMembers[twin]; moved[vertex]) {
            encoder.vertices.push_back(vertex);
            encoder.origins.push_back(draft.mesh.positions[vertex]);
            numbers[twin] = encoder.vertices.size();
        }
    }
    if (encoder.vertices.empty())
        return;
    limits::require(std::max(encoder.vertices.size() + 1, shapes.size()), std::uint64_t{digitBase} * digitBase,
                    Tr::tr("distinct vertices to store in every frame"));

    std::vector<Vec2>& uvs = draft.mesh.uvSets.emplace_back();
    for (const Index twin : twins.groupOf)
        uvs.push_back(uvOfDigits(digitsOfIndex(numbers[twin])));
    manifest.channels.correctionUvSets = 1;
    manifest.corrections.elements = encoder.vertices.size();
    manifest.corrections.sets = shapes.size();
    manifest.layOutSections();
    draft.encode = [encodeBones = std::move(draft.encode), encoder, moments = std::move(shapes),
                    sets = std::move(shapeOfFrame)](Manifest& laidOut, Texels& texels, Progress& encoding) {
        encodeBones(laidOut, texels, encoding);
        encoder.encode(moments, laidOut, laidOut.corrections.offsets, texels, encoding);
        const GroupAccess access(laidOut.corrections.frameSets, 0, laidOut.encoding);
        for (std::size_t frame = 0; frame < sets.size(); ++frame)
            access.write(texels, frame, {sets[frame] % digitBase, sets[frame] / digitBase, 0, 0});
    };
}

std::vector<std::pair<Index, Index>> readCorrectedVertices(const Mesh& mesh, const Manifest& manifest)
{
    std::vector<std::pair<Index, Index>> corrected;
    if (manifest.corrections.elements == 0)
        return corrected;
    const std::size_t set = manifest.channels.firstUvSet + manifest.channels.uvSets;
    if (set >= mesh.uvSets.size())
        rejectChannels();
    for (Index vertex = 0; vertex < mesh.vertexCount(); ++vertex) {
        const Digits digits = digitsIn(mesh.uvSets[set][vertex]);
        const Index number = indexOfDigits(digits);
        if (number > manifest.corrections.elements)
            rejectChannels();
        if (number > 0)
            corrected.emplace_back(vertex, number - 1);
    }
    return corrected;
}

std::size_t correctionSetOf(const Manifest& manifest, const Texels& texels, int frame)
{
    const Vec4 stored = GroupAccess(manifest.corrections.frameSets, 0, manifest.encoding).read(texels, frame);
    const Digits digits = digitsIn({stored.x, stored.y + 1});
    return std::min<std::size_t>(indexOfDigits(digits), manifest.corrections.sets - 1);
}

} // namespace boneless
