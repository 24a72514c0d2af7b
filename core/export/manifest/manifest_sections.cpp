#include "core/export/manifest/manifest_sections.h"

#include "core/base/limits.h"
#include "core/export/engines/engines.h"
#include "core/export/manifest/manifest_materials.h"
#include "core/project/paint_fields.h"

namespace boneless {
namespace {

Json layoutJson(const PartLayout& layout)
{
    return {{"id_digit", layout.idDigit},
            {"weight_digit", layout.weightDigit},
            {"phase_digit", layout.phaseDigit},
            {"piece_digit", layout.pieceDigit},
            {"first_piece", layout.firstPiece},
            {"pieces", layout.pieces},
            {"curves", listOf(layout.curves, [](const CurveSamples& curve) {
                 return curve.intervals == 0 ? Json()
                                             : Json{{"first", curve.first},
                                                    {"intervals", curve.intervals},
                                                    {"peak", jsonOf(curve.peak)}};
             })}};
}

PartLayout readPartLayout(const JsonField& json, const PaintPlan& plan, const Part& part)
{
    const auto pieces = static_cast<int>(plan.pieces.records);
    const auto samples = static_cast<int>(plan.curves.records);
    PartLayout layout;
    layout.idDigit = json["id_digit"].integer(0, plan.digits - 1);
    layout.weightDigit = json["weight_digit"].integer(-1, plan.digits - 1);
    layout.phaseDigit = json["phase_digit"].integer(-1, plan.digits - 1);
    layout.firstPiece = json["first_piece"].integer(0, pieces);
    layout.pieces = json["pieces"].integer(0, pieces - layout.firstPiece);
    layout.pieceDigit =
        json["piece_digit"].integer(layout.pieces > 0 ? 0 : -1, plan.digits - (layout.pieces > 2048 ? 2 : 1));
    for (const JsonField& item : json["curves"].items()) {
        CurveSamples& curve = layout.curves.emplace_back();
        if (!item.exists())
            continue;
        curve.first = item["first"].integer(0, samples);
        curve.intervals = item["intervals"].integer(1, samples - curve.first - 1);
        curve.peak = static_cast<float>(item["peak"].number());
    }
    if (layout.curves.size() != part.motions.size())
        json["curves"].reject(Tr::tr("a list with an entry for each motion"));
    return layout;
}

std::vector<Knot> readKnots(const JsonField& json, const BakedClip& clip)
{
    const std::vector<JsonField> numbers = json.items();
    std::vector<Knot> knots;
    for (std::size_t index = 0; index + 1 < numbers.size(); index += 2) {
        const bool isLast = index + 2 == numbers.size();
        const Knot least = knots.empty() ? Knot() : Knot{knots.back().seconds, knots.back().frame + 1};
        knots.push_back({numbers[index].number(least.seconds, clip.duration),
                         numbers[index + 1].integer(isLast ? std::max(least.frame, clip.intervals) : least.frame,
                                                    knots.empty() ? 0 : clip.intervals)});
    }
    if (numbers.size() % 2 != 0 || knots.size() == 1)
        json.reject(Tr::tr("a list of times and frames, from the clip's first frame to its last"));
    return knots;
}

} // namespace

void addEngineJson(const ExportManifest& manifest, Json& json)
{
    json["materials"] = listOf(manifest.materials, materialJson);
    for (std::size_t index = 0; index < manifest.meshes.size(); ++index) {
        const ExportManifest::MeshFile& mesh = manifest.meshes[index];
        json["meshes"][index]["materials"] = mesh.materials;
        json["meshes"][index]["bounds"] = {{"min", jsonOf(mesh.bounds.min)}, {"max", jsonOf(mesh.bounds.max)}};
    }
    if (!manifest.seeds.isEmpty())
        json["seeds"] = jsonOf(manifest.seeds);
    if (const EngineTraits engine = exportTraitsOf(manifest.engine); engine.listsRecord)
        json["record"] = listOf(InstanceRecord(manifest.bake, engine.record).floats, [](const auto& entry) {
            return Json{{"id", jsonOf(entry.first)}, {"default", jsonOf(entry.second)}};
        });
}

Json sectionJson(const Section& section, Encoding encoding)
{
    return {{"first_texel", section.firstTexel},
            {"records", section.records},
            {"record_texels", section.recordTexels(encoding)},
            {"groups", listOf(section.groups, [](const ValueGroup& group) {
                 return Json{{"count", group.count}, {"bias", jsonOf(group.bias)}, {"scale", jsonOf(group.scale)}};
             })}};
}

void readSection(const JsonField& json, Section& section)
{
    const std::vector<JsonField> groups = json["groups"].items();
    if (groups.size() != section.groups.size() ||
        std::cmp_not_equal(json["first_texel"].integer(), section.firstTexel) ||
        std::cmp_not_equal(json["records"].integer(), section.records))
        json.reject(Tr::tr("laid out as the mode, the elements and the clips imply"));
    for (std::size_t index = 0; index < groups.size(); ++index) {
        section.groups[index].bias = groups[index]["bias"].vector<4>();
        section.groups[index].scale = groups[index]["scale"].vector<4>();
    }
}

Json streamJson(const StreamPlan& plan)
{
    Json json{{"items", plan.items}};
    for (std::size_t index = 0; index < plan.fields.size(); ++index) {
        const auto& [bits, bias, step] = plan.fields[index];
        json[StreamPlan::fieldNames[index]] = {
            {"bits", {bits.x, bits.y, bits.z}}, {"bias", jsonOf(bias)}, {"step", jsonOf(step)}};
    }
    return json;
}

StreamPlan readStream(const JsonField& layout, const Manifest& bake)
{
    const JsonField json = layout["stream"];
    StreamPlan plan;
    plan.items = json["items"].integer();
    plan.texels = layout["frames"]["records"].integer(2 * bake.frameCount());
    for (std::size_t index = 0; index < plan.fields.size(); ++index) {
        const JsonField field = json[StreamPlan::fieldNames[index]];
        const Vec3 bits = glm::clamp(field["bits"].vector<3>(), 0.0F, static_cast<float>(StreamPlan::mostNumberBits));
        plan.fields[index] = {bits, field["bias"].vector<3>(), field["step"].vector<3>()};
    }
    if (plan.bitsBefore() > StreamPlan::mostRecordBits || bake.encoding != Encoding::Packed)
        json.reject(Tr::tr("laid out as the mode, the elements and the clips imply"));
    return plan;
}

Json clipJson(const BakedClip& clip)
{
    Json json{{"name", jsonOf(clip.name)},
              {"number", clip.number},
              {"first_frame", clip.firstFrame},
              {"frames", clip.intervals + 1},
              {"duration", clip.duration},
              {"period", clip.period},
              {"loop", jsonOf(clip.loop)},
              {"stepped", clip.stepped},
              {"events", listOf(clip.events, [](const ClipEvent& event) {
                   return Json{{"name", jsonOf(event.name)}, {"time", event.seconds}};
               })}};
    for (const Knot& knot : clip.knots) {
        json["knots"].push_back(knot.seconds);
        json["knots"].push_back(knot.frame);
    }
    return json;
}

BakedClip readClip(const JsonField& json, int version, int firstFrame)
{
    constexpr int mostFrames = 1 << 24;
    BakedClip clip;
    clip.name = json["name"].text();
    clip.number = json["number"].integer(0, 4 * limits::clips);
    clip.firstFrame = json["first_frame"].integer(firstFrame, firstFrame);
    clip.intervals = json["frames"].integer(1, mostFrames - firstFrame) - 1;
    clip.duration = json["duration"].number(0);
    clip.period = json["period"].number(clip.duration);
    clip.loop = json["loop"].choice<LoopMode>();
    if (clip.loop == LoopMode::Auto)
        json["loop"].reject(quotedList({"loop", "once", "ping-pong"}));
    clip.stepped = json["stepped"].flag();
    if (version >= 3)
        clip.knots = readKnots(json["knots"], clip);
    for (const JsonField& event : json["events"].items())
        clip.events.push_back({event["name"].text(), event["time"].number()});
    return clip;
}

Json paintJson(const Manifest& bake)
{
    const PaintPlan& plan = bake.paint;
    const QDir unused;
    Json json;
    FieldWriter writer(json, unused);
    describeRig(writer, plan.rig);
    describeOutfit(writer, plan.outfit);
    json["triggers"] = listOf(plan.triggers, clipJson);
    json["layout"] = {{"digits", plan.digits},
                      {"zone_digit", plan.zoneDigit},
                      {"parts", listOf(plan.parts, layoutJson)},
                      {"digit_rows", sectionJson(plan.digitRows, bake.encoding)},
                      {"pieces", sectionJson(plan.pieces, bake.encoding)},
                      {"curves", sectionJson(plan.curves, bake.encoding)}};
    return json;
}

void readPaint(const JsonField& json, int version, Manifest& bake)
{
    constexpr int mostDigits = 5 * limits::parts + 1;
    PaintPlan& plan = bake.paint;
    const QDir unused;
    FieldReader::Notes notes;
    FieldReader reader(json, unused, notes);
    describeRig(reader, plan.rig);
    describeOutfit(reader, plan.outfit);
    validate(plan.rig);
    validate(plan.outfit);
    for (const JsonField& clip : json["triggers"].items())
        plan.triggers.push_back(
            readClip(clip, version,
                     plan.triggers.empty() ? 0 : plan.triggers.back().firstFrame + plan.triggers.back().intervals + 1));

    const JsonField layout = json["layout"];
    plan.digits = layout["digits"].integer(1, mostDigits);
    plan.zoneDigit = layout["zone_digit"].integer(plan.outfit.layers.empty() ? -1 : 0, plan.digits - 1);
    const std::array sections{std::pair("digit_rows", &plan.digitRows), std::pair("pieces", &plan.pieces),
                              std::pair("curves", &plan.curves)};
    for (const auto& [key, section] : sections)
        section->records = layout[key]["records"].integer();
    bake.layOutPaint();
    for (const auto& [key, section] : sections)
        readSection(layout[key], *section);
    const std::vector<JsonField> parts = layout["parts"].items();
    if (parts.size() != plan.rig.parts.size())
        layout["parts"].reject(Tr::tr("a list with an entry for each part"));
    for (const JsonField& part : parts)
        plan.parts.push_back(readPartLayout(part, plan, plan.rig.parts[plan.parts.size()]));
}

} // namespace boneless
