#include "core/export/meshes/skeletal_error.h"

#include "core/export/meshes/skeletal_file.h"
#include "core/import/gltf/gltf_reader.h"
#include "core/import/importer.h"

namespace boneless {
namespace {

/// The file as an engine would play it, with each vertex's number in the bake as its only UV.
Model readBack(const Bake& bake)
{
    Bake numbered;
    numbered.scene = bake.scene;
    numbered.mesh = bake.mesh;
    numbered.origins = bake.origins;
    std::vector<Vec2> numbers;
    numbers.reserve(bake.origins.size());
    for (const Index origin : bake.origins)
        numbers.emplace_back(origin, 0);
    numbered.mesh.uvSets = {numbers};
    Source source = readGltf(formatSkeletalGlb(numbered, bake.mesh.submeshes, {}), {});
    finishSource(source, {});

    // A clip that moves nothing is not written.
    std::vector<Clip> clips;
    for (const Clip& wanted : bake.scene.model->clips()) {
        const auto written = std::ranges::find(source.clips, wanted.name, &Clip::name);
        clips.push_back(written == source.clips.end() ? Clip() : *written);
    }
    return {std::make_shared<const Source>(std::move(source)), std::move(clips), {false, false, false}};
}

} // namespace

void measureSkeletal(Bake& bake, Progress& progress)
{
    progress.begin(Tr::tr("Measuring the error"));
    const Model played = readBack(bake);
    std::vector<Index> playedVertices(bake.scene.model->bound().mesh.vertexCount());
    const std::vector<Vec2>& numbers = played.bound().mesh.uvSets.front();
    for (Index vertex = 0; vertex < numbers.size(); ++vertex)
        playedVertices[static_cast<Index>(numbers[vertex].x)] = vertex;

    const Decoder decode = [&](const Moment& moment, Normals normals, Pose& pose) {
        pose.gather(played.poseAt(moment, normals), playedVertices);
    };
    bake.accuracy = measureAccuracy(bake.scene, bake.manifest, bake.mesh, decode, progress);
    bake.manifest.bounds.add(bake.accuracy.bounds);
    if (bake.worstError() > bake.scene.budget())
        bake.warnings << Problem(
            "error_too_large",
            fill(Tr::tr("As a glTF skeleton it strays by %1, which exceeds %2. The auto mode plays it within that."),
                 formatMillimetres(bake.worstError()), formatMillimetres(bake.scene.budget())));
}

} // namespace boneless
