#include "core/export/manifest/manifest_file.h"

#include "core/base/limits.h"
#include "core/export/engines/engines.h"
#include "core/export/manifest/manifest_crowd.h"
#include "core/export/manifest/manifest_materials.h"
#include "core/export/manifest/manifest_sections.h"
#include "core/export/manifest/shared_files.h"
#include "core/export/manifest/socket_motions.h"

#include <QRegularExpression>

namespace boneless {
namespace {

Json socketMotionJson(const SocketMotion& motion)
{
    Json json{{"kind", jsonOf(motion.kind)},
              {"driver", jsonOf(motion.driver)},
              {"pivot", jsonOf(motion.pivot)},
              {"axis", jsonOf(motion.axis)},
              {"amplitude", jsonOf(motion.amplitude)},
              {"offset", jsonOf(motion.offset)},
              {"rate", jsonOf(motion.rate)},
              {"shift", jsonOf(motion.shift)},
              {"rate_variation", jsonOf(motion.rateVariation)},
              {"shift_variation", jsonOf(motion.shiftVariation)},
              {"salt", motion.salt},
              {"parameter", motion.parameter},
              {"amplitude_parameter", motion.amplitudeParameter},
              {"speed_parameter", motion.speedParameter},
              {"time_parameter", motion.timeParameter},
              {"response", jsonOf(motion.response)},
              {"clip", motion.clip},
              {"repeat", jsonOf(motion.repeat)},
              {"curve", listOf(motion.curve, [](float sample) { return jsonOf(sample); })}};
    if (motion.weight)
        json["weight"] = jsonOf(*motion.weight);
    return json;
}

Json socketJson(const Manifest& bake, const SocketTrack& track)
{
    Json json{
        {"name", jsonOf(track.name)}, {"positions", flatten(track.positions)}, {"rotations", flatten(track.rotations)}};
    if (!track.holds.empty()) {
        json["rest_position"] = jsonOf(track.rest.position);
        json["rest_rotation"] = flatten(std::vector{track.rest.rotation});
        json["motions"] = listOf(socketMotionsOf(bake, track), socketMotionJson);
    }
    return json;
}

/// The earliest version that holds all that the export uses, so that it stays open to as many releases as can play it.
int versionHolding(const ExportManifest& manifest)
{
    const Manifest& bake = manifest.bake;
    const bool usesSecond =
        !bake.paint.isEmpty() || bake.corrections.elements > 0 || exportTraitsOf(manifest.engine).rebuildsMaterials;
    const auto ridesOnParts = [](const SocketTrack& socket) { return !socket.holds.empty(); };
    if (bake.hasKnots() || !bake.snapsAtZeroScale || usesCrowdFeatures(bake) ||
        manifest.textureFile.startsWith(toSharedFolder) || std::ranges::any_of(bake.sockets, ridesOnParts))
        return 3;
    return std::max(usesSecond ? 2 : 1, traitsOf(bake.mode).firstFormat);
}

void readLayout(const JsonField& root, int version, Manifest& bake)
{
    const bool hasPaint = version >= 2 && root["paint"].exists();
    const int least = storesFrames(bake.mode) ? 1 : 0;
    ChannelPlan& channels = bake.channels;
    channels.firstUvSet = root["channels"]["first_uv_set"].integer(0, limits::uvSets - 1);
    channels.influences = root["channels"]["influences"].integer(
        least, hasLayout<TransformLayout>(bake.mode) ? limits::influences : least);
    if (hasPaint)
        channels.paintUvSets = root["channels"]["paint_uv_sets"].integer(1, limits::uvSets);
    const JsonField layout = root["layout"];
    if (version >= 2 && layout["corrections"].exists() && traitsOf(bake.mode).blendsBones) {
        channels.correctionUvSets = 1;
        bake.corrections.elements = layout["corrections"]["elements"].integer(1, 1 << 22);
        bake.corrections.sets = layout["corrections"]["sets"].integer(1, 1 << 22);
    }
    const int further = channels.correctionUvSets + channels.paintUvSets;
    channels.uvSets = root["channels"]["uv_sets"].integer(least + further, channels.influences + further) - further;
    bake.elements = layout["elements"].integer(least, least << 22);
    bake.influenceTable.records = layout["influences"]["records"].integer();
    if (hasLayout<StreamLayout>(bake.mode))
        bake.stream = readStream(layout, bake);
    bake.layOutSections();
    readSection(layout["pivots"], bake.pivots);
    readSection(layout["influences"], bake.influenceTable);
    readSection(layout["frames"], bake.frames);
    if (bake.corrections.elements > 0)
        readSection(layout["corrections"]["offsets"], bake.corrections.offsets);
    if (hasPaint)
        readPaint(root["paint"], version, bake);
    if (bake.usedTexels() > static_cast<std::size_t>(bake.width) * bake.height)
        layout.reject(Tr::tr("small enough for the texture"));
}

Manifest readBake(const JsonField& root, int version)
{
    Manifest bake;
    bake.name = root["name"].text();
    bake.mode = root["mode"].choice<Mode>();
    if (bake.mode == Mode::Auto)
        root["mode"].reject(Tr::tr("a mode other than auto"));
    bake.encoding = root["encoding"].choice<Encoding>();
    bake.normals = root["normals"].choice<Normals>();
    if (hasLayout<TransformLayout>(bake.mode))
        bake.components = root["components"].choice<Components>();
    if (storesFrames(bake.mode) || root["texture"].exists()) {
        bake.width = root["texture"]["width"].integer(1, limits::textureSide);
        bake.height = root["texture"]["height"].integer(1, limits::textureSide);
    }
    bake.hidesPieces = root["hides_pieces"].flag();
    bake.bounds = {root["bounds"]["min"].vector<3>(), root["bounds"]["max"].vector<3>()};
    for (const JsonField& clip : root["clips"].items())
        bake.clips.push_back(readClip(clip, version, bake.frameCount()));
    if (bake.clips.empty())
        root["clips"].reject(Tr::tr("a list of at least one clip"));
    if (version >= 3 && root["snaps_at_zero_scale"].exists())
        bake.snapsAtZeroScale = root["snaps_at_zero_scale"].flag();
    readLayout(root, version, bake);
    readCrowd(root, bake);

    const std::size_t frames = bake.frameCount();
    for (const JsonField& socket : root["sockets"].items())
        bake.sockets.push_back({socket["name"].text(), unflatten<Vec3>(socket["positions"], frames),
                                unflatten<Quat>(socket["rotations"], frames)});
    if (root["root_motion"].exists())
        bake.rootMotion = unflatten<Vec3>(root["root_motion"], frames);
    return bake;
}

QString readFileName(const JsonField& field)
{
    if (!isPlainFileName(field.text()))
        field.reject(Tr::tr("a file name without a folder"));
    return field.text();
}

QString readTextureName(const JsonField& field)
{
    return sharedFileName(field.text()).isEmpty() ? readFileName(field) : field.text();
}

} // namespace

bool isPlainFileName(const QString& name)
{
    static const QRegularExpression unsafe(R"(^\.|[/\\:\p{Cc}])");
    return !name.isEmpty() && !name.contains(unsafe);
}

QByteArray formatManifest(const ExportManifest& manifest)
{
    const Manifest& bake = manifest.bake;
    Json json{{"format", "boneless-export"},
              {"version", versionHolding(manifest)},
              {"name", jsonOf(bake.name)},
              {"engine", jsonOf(manifest.engine)},
              {"prefix", jsonOf(manifest.prefix)},
              {"mode", jsonOf(bake.mode)},
              {"encoding", jsonOf(bake.encoding)},
              {"normals", jsonOf(bake.normals)},
              {"components", hasLayout<TransformLayout>(bake.mode) ? jsonOf(bake.components) : Json()},
              {"hides_pieces", bake.hidesPieces},
              {"bounds", {{"min", jsonOf(bake.bounds.min)}, {"max", jsonOf(bake.bounds.max)}}},
              {"texture",
               {{"file", jsonOf(manifest.textureFile)},
                {"width", bake.width},
                {"height", bake.height},
                {"checksum", jsonOf(manifest.textureChecksum)},
                {"samples", listOf(manifest.textureSamples, [](float sample) { return jsonOf(sample); })}}},
              {"meshes", listOf(manifest.meshes,
                                [](const ExportManifest::MeshFile& mesh) {
                                    return Json{{"file", jsonOf(mesh.file)},
                                                {"layer", mesh.layer},
                                                {"lod", mesh.lod},
                                                {"vertices", mesh.vertices},
                                                {"triangles", mesh.triangles},
                                                {"error", jsonOf(static_cast<float>(mesh.error))},
                                                {"shape", jsonOf(mesh.signature.shape)},
                                                {"data_checksum", jsonOf(mesh.signature.dataChecksum)}};
                                })},
              {"channels",
               {{"first_uv_set", bake.channels.firstUvSet},
                {"uv_sets", bake.channels.dataUvSets()},
                {"paint_uv_sets", bake.channels.paintUvSets},
                {"influences", bake.channels.influences}}},
              {"layout",
               {{"elements", bake.elements},
                {"pivots", sectionJson(bake.pivots, bake.encoding)},
                {"influences", sectionJson(bake.influenceTable, bake.encoding)},
                {"frames", sectionJson(bake.frames, bake.encoding)}}},
              {"clips", listOf(bake.clips, clipJson)},
              {"paint", bake.paint.isEmpty() ? Json() : paintJson(bake)},
              {"sockets", listOf(bake.sockets, [&](const SocketTrack& track) { return socketJson(bake, track); })},
              {"root_motion", bake.rootMotion.empty() ? Json() : flatten(bake.rootMotion)},
              {"sources", listOf(manifest.sources,
                                 [](const ExportManifest::SourceFile& source) {
                                     return Json{{"path", jsonOf(source.path)}, {"checksum", jsonOf(source.checksum)}};
                                 })},
              {"files", jsonOf(manifest.files)}};
    if (const Corrections& corrections = bake.corrections; corrections.elements > 0)
        json["layout"]["corrections"] = {{"elements", corrections.elements},
                                         {"sets", corrections.sets},
                                         {"frame_sets", sectionJson(corrections.frameSets, bake.encoding)},
                                         {"offsets", sectionJson(corrections.offsets, bake.encoding)}};
    if (hasLayout<StreamLayout>(bake.mode))
        json["layout"]["stream"] = streamJson(bake.stream);
    if (!bake.snapsAtZeroScale)
        json["snaps_at_zero_scale"] = false;
    if (manifest.textureFile.isEmpty())
        json["texture"] = nullptr;
    addCrowdJson(manifest, json);
    if (exportTraitsOf(manifest.engine).rebuildsMaterials)
        addEngineJson(manifest, json);
    return formatJson(json);
}

ExportManifest parseManifest(const QByteArray& bytes)
{
    const Json json = parseJson(bytes);
    const JsonField root(json);
    if (root["format"].text() != "boneless-export")
        throw Error(Tr::tr("It is not the manifest of an export."), Tr::tr("Export again."));
    const int version = root["version"].integer(1);
    if (version > manifestFormatVersion)
        throw Error(Tr::tr("The export is from a newer Boneless."), Tr::tr("Update Boneless to open it."));

    ExportManifest manifest;
    manifest.bake = readBake(root, version);
    manifest.engine = root["engine"].choice<Engine>();
    manifest.prefix = root["prefix"].text();
    if (const JsonField texture = root["texture"]; texture.exists()) {
        manifest.textureFile = readTextureName(texture["file"]);
        manifest.textureChecksum = texture["checksum"].text();
        for (const JsonField& sample : texture["samples"].items())
            manifest.textureSamples.push_back(static_cast<float>(sample.number()));
    }
    const int lastLayer = std::max(static_cast<int>(manifest.bake.paint.outfit.layers.size()), 1) - 1;
    for (const JsonField& mesh : root["meshes"].items()) {
        manifest.meshes.push_back(
            {readFileName(mesh["file"]),
             static_cast<std::size_t>(mesh["vertices"].integer()),
             static_cast<std::size_t>(mesh["triangles"].integer()),
             {mesh["shape"].vector<4>(), mesh["data_checksum"].text()},
             mesh["layer"].exists() ? mesh["layer"].integer(0, lastLayer) : 0,
             mesh["lod"].exists() ? mesh["lod"].integer() : static_cast<int>(manifest.meshes.size())});
    }
    if (manifest.meshes.empty())
        root["meshes"].reject(Tr::tr("a list of at least one mesh"));
    for (const JsonField& source : root["sources"].items())
        manifest.sources.push_back({source["path"].text(), source["checksum"].text()});
    for (const JsonField& file : root["files"].items())
        manifest.files << readFileName(file);
    for (const JsonField& file : root["seeds"].items())
        manifest.seeds << readFileName(file);
    for (const JsonField& material : root["materials"].items())
        manifest.materials.push_back(readMaterial(material));
    return manifest;
}

} // namespace boneless
