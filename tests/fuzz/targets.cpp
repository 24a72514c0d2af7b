#include "tests/fuzz/targets.h"

#include "core/bake/bake.h"
#include "core/base/files.h"
#include "core/codegen/shader_code.h"
#include "core/export/manifest/manifest_file.h"
#include "core/import/alembic/alembic_reader.h"
#include "core/import/caches/cache_files.h"
#include "core/import/common/image_store.h"
#include "core/import/external/source_archive.h"
#include "core/import/fbx/fbx_reader.h"
#include "core/import/gltf/gltf_reader.h"
#include "core/import/importer.h"
#include "core/import/obj/obj_reader.h"
#include "core/import/particles/particle_table.h"
#include "core/import/pictures/ktx2.h"
#include "core/import/ply/ply_reader.h"
#include "core/import/sampled/sampled_scene.h"
#include "core/project/project_file.h"

namespace boneless {
namespace {

/// A folder with nothing in it to find.
constexpr auto noFolder = "/nonexistent";

void play(Source source)
{
    constexpr int mostFrames = 3;
    finishSource(source, "model");
    BakeSettings settings;
    settings.clips = {"0"};
    settings.range.frames = mostFrames;
    Progress progress;
    bakeScene(Scene::prepare(std::make_shared<const Source>(std::move(source)), settings), "model", progress);
}

void playParticles(const QByteArray& bytes)
{
    Source triangle = readObj("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", noFolder);
    finishSource(triangle, "triangle");
    Particles particles = readParticleTable(bytes, defaultFramesPerSecond);
    finishSource(particles.source, "table");
    play(bindToParticles(triangle, std::move(particles), ParticleBinding::Copies));
}

void playAlembic(const QByteArray& bytes)
{
    Progress progress;
    play(readAlembic(std::make_shared<const OpenFile>(bytes), progress));
}

/// As the second frame of a sequence, after an empty one.
void playPly(const QByteArray& bytes)
{
    Progress progress;
    SampledScene scene;
    const RawShape frame = readPly(bytes);
    const SampledShape shape{"ply", frame.faceCounts.empty(), {0, 0.1}, [frame](std::size_t index) {
                                 return index == 0 ? RawShape() : frame;
                             }};
    scene.place(objectOf(shape, scene.source(), progress), shape.name, scene.addNode(shape.name, -1));
    play(std::move(scene).finish("clip"));
}

void readMaterials(const QByteArray& bytes)
{
    Source source;
    ImageStore images(source, noFolder);
    source.materials.materials = readMtl(bytes, images);
    validate(source);
}

void readCache(const QByteArray& bytes)
{
    const CacheFile file = bytes.startsWith("POINT") ? readPc2(viewOf(bytes), defaultFramesPerSecond)
                                                     : readMdd(viewOf(bytes), std::nullopt);
    file.cache.pointsAt(file.cache.times.front() + 0.01);
}

void rewriteProject(const QByteArray& bytes)
{
    Warnings warnings;
    formatProject(parseProject(bytes, noFolder, warnings), noFolder);
}

} // namespace

const std::map<std::string, void (*)(const QByteArray&)>& fuzzTargets()
{
    static const std::map<std::string, void (*)(const QByteArray&)> targets{
        {"gltf", [](const QByteArray& bytes) { play(readGltf(bytes, noFolder)); }},
        {"fbx", [](const QByteArray& bytes) { play(readFbx(bytes, noFolder)); }},
        {"obj", [](const QByteArray& bytes) { play(readObj(bytes, noFolder)); }},
        {"alembic", playAlembic},
        {"ply", playPly},
        {"mtl", readMaterials},
        {"ktx2", [](const QByteArray& bytes) { decodeKtx2(viewOf(bytes)); }},
        {"cache", readCache},
        {"particles", playParticles},
        {"archive", [](const QByteArray& bytes) { play(readSourceArchive(viewOf(bytes))); }},
        {"project", rewriteProject},
        {"manifest",
         [](const QByteArray& bytes) { shaderCode(parseManifest(bytes).bake, ShadingLanguage::Glsl, "asset"); }}};
    return targets;
}

bool runFuzzTarget(const std::string& name, const QByteArray& bytes)
{
    try {
        fuzzTargets().at(name)(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace boneless
