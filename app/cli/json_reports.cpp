#include "app/cli/reports.h"

#include "core/base/json.h"

namespace boneless {
namespace {

/// Rounded up to a nanometre, so that a reported bound still holds.
double millimetres(double metres)
{
    return std::ceil(metres * 1e9) / 1e6;
}

Json extentJson(const Extent& extent)
{
    return {{"width", extent.width}, {"height", extent.height}};
}

std::size_t bonesOf(const Manifest& manifest)
{
    return hasLayout<TransformLayout>(manifest.mode) ? manifest.elements : 0;
}

Json componentsOf(const Manifest& manifest)
{
    return hasLayout<TransformLayout>(manifest.mode) ? jsonOf(manifest.components) : Json();
}

Json problemJson(const Problem& problem)
{
    return {{"code", jsonOf(problem.code)},
            {"about", jsonOf(problem.about)},
            {"names", jsonOf(problem.names)},
            {"message", jsonOf(problem.text)}};
}

Json costJson(const ModeCost& cost)
{
    if (!cost.refusal.isEmpty())
        return {{"mode", jsonOf(cost.mode)}, {"possible", false}, {"reason", jsonOf(cost.refusal)}};
    return {{"mode", jsonOf(cost.mode)},
            {"possible", true},
            {"fits", cost.fit.chosen.has_value()},
            {"encoding", jsonOf(cost.layout.encoding)},
            {"components", componentsOf(cost.layout)},
            {"bones", bonesOf(cost.layout)},
            {"frames", cost.layout.frameCount()},
            {"frames_that_fit", cost.fit.framesThatFit},
            {"size", cost.fit.chosen ? extentJson(*cost.fit.chosen) : Json()},
            {"smallest_size", extentJson(cost.fit.smallestPowerOfTwo)},
            {"tight_size", extentJson(cost.fit.tight)},
            {"texture_bytes", cost.textureBytes},
            {"texel_reads", cost.layout.texelReads()},
            {"warnings", jsonOf(textsOf(cost.warnings))},
            {"problems", listOf(cost.warnings, problemJson)}};
}

Json bakedClipsJson(const Bake& bake, const Manifest& written)
{
    Json clips = Json::array();
    for (const BakedClip& clip : written.clips) {
        const Seam& seam = bake.seams[clips.size()];
        clips.push_back({{"name", jsonOf(clip.name)},
                         {"number", clip.number},
                         {"frames", clip.intervals + 1},
                         {"duration", clip.duration},
                         {"loop", jsonOf(clip.loop)},
                         {"stepped", clip.stepped},
                         {"last_frame_is_duplicate", seam.lastFrameIsDuplicate},
                         {"loops_smoothly", seam.lastFrameIsDuplicate || seam.leadsIntoStart},
                         {"seam_mm", millimetres(seam.gap)}});
    }
    return clips;
}

void addPaintJson(const Rig& rig, const Outfit& outfit, Json& json)
{
    json["parts"] = listOf(rig.parts, [](const Part& part) {
        return Json{{"id", part.id}, {"name", jsonOf(part.name)}, {"parent", part.parent}};
    });
    json["parameters"] = listOf(rig.parameters, [](const Parameter& each) {
        return Json{{"name", jsonOf(each.name)},
                    {"min", jsonOf(each.least)},
                    {"max", jsonOf(each.most)},
                    {"default", jsonOf(each.initial)}};
    });
    json["layers"] = listOf(outfit.layers, [](const Layer& layer) {
        return Json{{"name", jsonOf(layer.name)}, {"zones", listOf(layer.zones, [](const Zone& zone) {
                                                       return Json{{"number", zone.number},
                                                                   {"name", jsonOf(zone.name)}};
                                                   })}};
    });
}

} // namespace

QString infoJson(const InfoReport& report)
{
    const Model& model = *report.scene.model;
    Json json{{"input", jsonOf(report.input)},
              {"vertices", model.bound().mesh.vertexCount()},
              {"triangles", model.bound().mesh.triangleCount()},
              {"bones", model.bound().bones.size()},
              {"influences", model.bound().influences.mostPerVertex()},
              {"size_mm", millimetres(model.size())},
              {"meshes", jsonOf(report.objectNames)},
              {"share_motion", jsonOf(report.project.sharesMotionWith)},
              {"animated_morphs", jsonOf(model.kinds().morphs)},
              {"materials", Json::array()},
              {"clips", Json::array()},
              {"auto_mode", jsonOf(report.automatic ? report.automatic->manifest.mode : resolvedMode(report.scene))},
              {"advice", jsonOf(adviceFor(report.scene, report.automatic ? &*report.automatic : nullptr))},
              {"modes", Json::array()},
              {"warnings", jsonOf(textsOf(report.warnings))},
              {"problems", listOf(report.warnings, problemJson)}};
    for (const Material& material : model.source().materials.materials)
        json["materials"].push_back(jsonOf(material.name));
    if (!model.source().clips.empty()) {
        for (const Clip& clip : model.clips())
            json["clips"].push_back({{"name", jsonOf(clip.name)},
                                     {"duration", clip.duration},
                                     {"fps", clip.framesPerSecond},
                                     {"frames", clip.intervals() + 1}});
    }
    for (const ModeCost& cost : report.costs)
        json["modes"].push_back(costJson(cost));
    addPaintJson(report.project.rig, report.project.outfit, json);
    return QString::fromUtf8(formatJson(json));
}

QString bakeJson(const Bake& bake, std::span<const WrittenExport> exports)
{
    const Manifest& manifest = bake.manifest;
    const ExportManifest& first = exports.front().manifest;
    Json json{
        {"name", jsonOf(manifest.name)},
        {"mode", jsonOf(manifest.mode)},
        {"encoding", jsonOf(manifest.encoding)},
        {"choice", jsonOf(bake.choice)},
        {"skipped", false},
        {"normals", jsonOf(manifest.normals)},
        {"components", componentsOf(manifest)},
        {"vertices", bake.mesh.vertexCount()},
        {"triangles", bake.mesh.triangleCount()},
        {"frames", manifest.frameCount()},
        {"bones", bonesOf(manifest)},
        {"stream_items", manifest.stream.items},
        {"influences", hasLayout<TransformLayout>(manifest.mode) ? manifest.channels.influences : 0},
        {"textures",
         Json::array({{{"file", jsonOf(first.textureFile)}, {"width", manifest.width}, {"height", manifest.height}}})},
        {"texture_bytes", manifest.textureBytes()},
        {"texel_reads", manifest.texelReads()},
        {"corrected_vertices", manifest.corrections.elements},
        {"max_error_mm", millimetres(bake.accuracy.maxError)},
        {"rms_error_mm", millimetres(bake.accuracy.rmsError)},
        {"between_frames_error_mm", millimetres(bake.accuracy.betweenFramesError)},
        {"max_normal_error_degrees", bake.accuracy.normalErrorDegrees},
        {"socket_error_mm", millimetres(bake.socketError)},
        {"root_motion_error_mm", millimetres(bake.rootMotionError)},
        {"clips", bakedClipsJson(bake, first.bake)},
        {"lods", Json::array()},
        {"objects", jsonOf(manifest.objects.names)},
        {"capsules", manifest.capsules.size()},
        {"exports", Json::array()},
        {"warnings", jsonOf(textsOf(bake.warnings))},
        {"problems", listOf(bake.warnings, problemJson)}};
    if (first.textureFile.isEmpty())
        json["textures"] = Json::array();
    addPaintJson(manifest.paint.rig, manifest.paint.outfit, json);
    for (const ExportManifest::MeshFile& mesh : first.meshes) {
        if (mesh.lod > 0)
            json["lods"].push_back({{"file", jsonOf(mesh.file)},
                                    {"vertices", mesh.vertices},
                                    {"triangles", mesh.triangles},
                                    {"error_mm", millimetres(mesh.error)}});
    }
    for (const WrittenExport& written : exports)
        json["exports"].push_back({{"engine", jsonOf(written.manifest.engine)}, {"folder", jsonOf(written.folder)}});
    return QString::fromUtf8(formatJson(json));
}

QString skippedJson(const QString& report)
{
    Json json = parseJson(report.toUtf8());
    json["skipped"] = true;
    return QString::fromUtf8(formatJson(json)).trimmed();
}

QString verdictJson(const Verdict& verdict)
{
    Json json{{"ok", verdict.faults.empty()},
              {"faults", Json::array()},
              {"warnings", jsonOf(textsOf(verdict.warnings))},
              {"problems", listOf(verdict.warnings, problemJson)}};
    for (const auto& [code, error] : verdict.faults)
        json["faults"].push_back({{"code", jsonOf(code)},
                                  {"file", jsonOf(error.file())},
                                  {"cause", jsonOf(error.cause())},
                                  {"remedy", jsonOf(error.remedy())}});
    return QString::fromUtf8(formatJson(json));
}

} // namespace boneless
