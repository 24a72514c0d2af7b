#include "core/codegen/literal.h"
#include "core/export/engines/engine_templates.h"
#include "core/export/manifest/socket_motions.h"

namespace boneless {
namespace {

const Mat3 unrealAxes(100, 0, 0, 0, 0, 100, 0, 100, 0);

QString floatsOf(std::initializer_list<double> numbers)
{
    QStringList texts;
    for (const double number : numbers)
        texts << literal(static_cast<float>(number)) + u'f';
    return texts.join(", ");
}

void listClips(const Manifest& bake, TemplateLists& lists)
{
    for (const auto& [key, clips] : {std::pair("CLIP", &bake.clips), {"TRIGGER", &bake.paint.triggers}}) {
        for (const BakedClip& clip : *clips) {
            const qsizetype firstKnot = lists["KNOT"].size();
            lists[key] << TemplateValues{
                {"QUOTED", quotedForCpp(clip.name)},
                {"VALUES", fill("%1, %2, %3, %4, %5, %6, %7, %8", clip.number, clip.firstFrame, clip.intervals + 1,
                                floatsOf({clip.duration, clip.period}), static_cast<int>(clip.loop),
                                clip.stepped ? "true" : "false", firstKnot, clip.knots.size())}};
            for (const Knot& knot : clip.knots)
                lists["KNOT"] << TemplateValues{{"VALUES", floatsOf({knot.seconds, static_cast<double>(knot.frame)})}};
            for (const ClipEvent& event : clip.events)
                lists["EVENT"] << TemplateValues{{"QUOTED", quotedForCpp(event.name)},
                                                 {"VALUES", fill("%1, %2", clip.number, floatsOf({event.seconds}))}};
        }
    }
}

QString placeOf(const Vec3& position)
{
    const Vec3 place = unrealAxes * position;
    return floatsOf({place.x, place.y, place.z});
}

QString placementOf(const Vec3& position, const Quat& turn)
{
    return placeOf(position) + ", " + floatsOf({-turn.x, -turn.z, -turn.y, turn.w});
}

void listTracks(const Manifest& bake, TemplateLists& lists)
{
    for (const SocketTrack& track : bake.sockets) {
        lists["SOCKET"] << TemplateValues{{"QUOTED", quotedForCpp(track.name)}};
        for (std::size_t frame = 0; frame < track.positions.size(); ++frame)
            lists["SOCKET_FRAME"] << TemplateValues{
                {"VALUES", placementOf(track.positions[frame], track.rotations[frame])}};
    }
    for (const Vec3& travel : bake.rootMotion)
        lists["ROOT_FRAME"] << TemplateValues{{"VALUES", placeOf(travel)}};
}

/// In the order of FSocketMotion's fields.
QString fieldsOf(const SocketMotion& motion, std::size_t socket, qsizetype firstSample)
{
    const auto integersOf = [](const auto... numbers) { return QStringList{toText(numbers)...}.join(", "); };
    const Vec4& response = motion.response;
    return fill("%1, {%2}, {%3}, {%4}, %5, %6",
                integersOf(socket, static_cast<int>(motion.kind), static_cast<int>(motion.driver)),
                placeOf(motion.pivot), floatsOf({motion.axis.x, motion.axis.z, motion.axis.y}),
                floatsOf({response.x, response.y, response.z, response.w}),
                floatsOf({motion.amplitude, motion.offset, motion.rate, motion.shift, motion.rateVariation,
                          motion.shiftVariation, motion.repeat}),
                integersOf(motion.salt, motion.parameter, motion.amplitudeParameter, motion.speedParameter,
                           motion.timeParameter, motion.clip, firstSample, motion.curve.size()));
}

QString socketPartsOf(EngineTemplates templates)
{
    const Manifest& bake = templates.manifest.bake;
    TemplateLists& lists = templates.lists;
    qsizetype samples = 0;
    for (std::size_t socket = 0; socket < bake.sockets.size(); ++socket) {
        const SocketTrack& track = bake.sockets[socket];
        lists["SOCKET_REST"] << TemplateValues{{"VALUES", placementOf(track.rest.position, track.rest.rotation)}};
        for (const SocketMotion& motion : socketMotionsOf(bake, track)) {
            lists["SOCKET_MOTION"] << TemplateValues{{"VALUES", fieldsOf(motion, socket, samples)}};
            QStringList curve;
            for (const float sample : motion.curve)
                curve << floatsOf({sample});
            samples += curve.size();
            if (!curve.isEmpty())
                lists["CURVE"] << TemplateValues{{"VALUES", curve.join(", ")}};
        }
    }
    templates.values.insert({{"SIZE_VARIATION", floatsOf({bake.paint.rig.variation.scale})},
                             {"CARRIES_PARTS", traitsOf(bake.mode).playsPartClips ? "false" : "true"}});
    return templates.filled("unreal/sockets.cpp.in");
}

void listLayers(const ExportManifest& manifest, TemplateLists& lists)
{
    const std::vector<Layer>& layers = manifest.bake.paint.outfit.layers;
    for (std::size_t garment = 0; garment < layers.size(); ++garment) {
        lists["LAYER"] << TemplateValues{{"QUOTED", quotedForCpp(layers[garment].name)}};
        for (std::size_t lower = 0; lower < garment; ++lower) {
            if (const ZoneMask mask = layers[garment].hides(layers[lower].name); mask != 0)
                lists["COVER"] << TemplateValues{{"VALUES", fill("%1, %2, %3u", garment, lower, mask)}};
        }
    }
    if (traitsOf(manifest.bake.mode).keepsSkeleton) {
        for (const EngineMaterial& material : manifest.materials)
            lists["SLOT_LAYER"] << TemplateValues{{"ID", material.id}, {"INDEX", toText(material.layer)}};
    }
}

void addUnrealFiles(EngineTemplates& templates, std::vector<TextFile>& files)
{
    const ExportManifest& manifest = templates.manifest;
    const Manifest& bake = manifest.bake;
    const QString component = "Boneless_" + manifest.prefix;
    // A Custom node's code is one function's body, so the types come first and the functions become methods.
    const auto [defines, types, functions] = shaderPieces(bake, ShadingLanguage::Hlsl, manifest.prefix);
    templates.values.insert({{"COMPONENT", component},
                             {"FRAME_COUNT", toText(bake.frameCount())},
                             {"CONSTANTS", defines},
                             {"STRUCTS", types},
                             {"FUNCTIONS", functions}});
    templates.declareLists({"CLIP", "TRIGGER", "KNOT", "EVENT", "SOCKET", "SOCKET_FRAME", "ROOT_FRAME", "SOCKET_REST",
                            "SOCKET_MOTION", "CURVE", "LAYER", "COVER", "SLOT_LAYER"});
    listClips(bake, templates.lists);
    listTracks(bake, templates.lists);
    listLayers(manifest, templates.lists);
    templates.values["SOCKET_PARTS"] = socketPartsOf(templates);
    files = {{bake.name + ".hlsl", templates.filled("unreal/node.hlsl")},
             {bake.name + "_shading.hlsl", templates.filled("unreal/shading.hlsl")},
             {bake.name + "_import.py", templates.filled("unreal/import.py")},
             {component + ".h", templates.filled("unreal/component.h.in")},
             {component + ".cpp", templates.filled("unreal/component.cpp.in")}};
}

} // namespace

EngineTraits unrealEngine()
{
    return {.addFiles = addUnrealFiles,
            .libraries = {{"%1.hlsl", ShadingLanguage::Hlsl}},
            .record = {RecordField::Clips, RecordField::TriggerAndSeed, RecordField::OwnMask, RecordField::Parameters},
            .listsRecord = true,
            .axes = unrealAxes,
            .axesText = "100 × (x, z, y)",
            .rebuildsMaterials = true,
            .sharesSamplingAs = "Unreal"};
}

} // namespace boneless
