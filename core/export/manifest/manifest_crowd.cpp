#include "core/export/manifest/manifest_crowd.h"

#include "core/base/limits.h"
#include "core/codegen/shader_code.h"

namespace boneless {
namespace {

Json jointJson(const BakedJoint& joint)
{
    Json json{{"name", jsonOf(joint.name)}, {"parent", joint.parent}, {"end", joint.end}};
    if (!joint.positions.empty())
        json.update({{"positions", flatten(joint.positions)}, {"rotations", flatten(joint.rotations)}});
    return json;
}

Json objectsJson(const ObjectPlan& plan, int uvSet)
{
    const auto numbersOf = [&](const QStringList& names) {
        return listOf(names, [&](const QString& name) { return Json(plan.names.indexOf(name)); });
    };
    return {{"uv_set", uvSet},
            {"names", jsonOf(plan.names)},
            {"shown", numbersOf(plan.shown)},
            {"looks", listOf(plan.looks, [&](const Look& look) {
                 return Json{{"name", jsonOf(look.name)}, {"objects", numbersOf(look.objects)}};
             })}};
}

QStringList namesAt(const JsonField& numbers, const QStringList& names)
{
    QStringList found;
    for (const JsonField& number : numbers.items())
        found << names[number.integer(0, static_cast<int>(names.size()) - 1)];
    return found;
}

void readLinks(const JsonField& json, Manifest& bake)
{
    const std::vector<JsonField> links = json.items();
    const auto count = static_cast<int>(links.size());
    for (const JsonField& link : links)
        bake.links.push_back({link["origin"].vector<3>(), link["parent"].integer(-1, count - 1),
                              link["joint"].integer(-1, static_cast<int>(bake.joints.size()) - 1)});
    const auto endsAtRoot = [&](const BoneLink& link) {
        int above = link.parent;
        for (int step = 0; step < count && above >= 0; ++step)
            above = bake.links[above].parent;
        return above < 0;
    };
    if (count > 0 &&
        (links.size() != bake.elements || count > limits::posedBones || !std::ranges::all_of(bake.links, endsAtRoot)))
        json.reject(Tr::tr("a tree with an entry for each bone"));
}

} // namespace

void addCrowdJson(const ExportManifest& manifest, Json& json)
{
    const Manifest& bake = manifest.bake;
    if (manifest.engine != Engine::Generic) {
        const SharedShader shader = sharedShaderOf(bake);
        json["shader"] = {
            {"kind", jsonOf(shader.kind)}, {"poses", !bake.links.empty()}, {"table", flatten(shader.table)}};
    }
    if (!bake.links.empty())
        json["layout"]["links"] = listOf(bake.links, [](const BoneLink& link) {
            return Json{{"origin", jsonOf(link.origin)}, {"parent", link.parent}, {"joint", link.joint}};
        });
    if (!bake.joints.empty())
        json["joints"] = listOf(bake.joints, jointJson);
    if (!bake.capsules.empty())
        json["capsules"] = listOf(bake.capsules, [](const Capsule& capsule) {
            return Json{{"name", jsonOf(capsule.name)},
                        {"joint", capsule.joint},
                        {"from", jsonOf(capsule.from)},
                        {"to", jsonOf(capsule.to)},
                        {"radius", jsonOf(capsule.radius)}};
        });
    if (const std::optional<int> set = bake.objectUvSet())
        json["objects"] = objectsJson(bake.objects, *set);
    if (!bake.rootTurn.empty())
        json["root_turn"] = listOf(bake.rootTurn, [](float turn) { return jsonOf(turn); });
    for (std::size_t index = 0; index < bake.sockets.size(); ++index)
        json["sockets"][index]["joint"] = bake.sockets[index].joint;
    for (std::size_t index = 0; index < bake.clips.size(); ++index) {
        const BakedClip& clip = bake.clips[index];
        if (const auto next = std::ranges::find(bake.clips, clip.next, &BakedClip::name);
            !clip.next.isEmpty() && next != bake.clips.end())
            json["clips"][index].update({{"next", next->number}, {"next_fade", clip.nextFade}});
    }
}

void readCrowd(const JsonField& root, Manifest& bake)
{
    const std::vector<JsonField> joints = root["joints"].items();
    const auto count = static_cast<int>(joints.size());
    for (const JsonField& joint : joints) {
        const auto number = static_cast<int>(bake.joints.size());
        bake.joints.push_back(
            {joint["name"].text(), joint["parent"].integer(-1, number - 1), joint["end"].integer(number + 1, count)});
    }
    readLinks(root["layout"]["links"], bake);
    const JsonField objects = root["objects"];
    for (const JsonField& name : objects["names"].items())
        bake.objects.names << name.text();
    bake.objects.shown = namesAt(objects["shown"], bake.objects.names);
    for (const JsonField& look : objects["looks"].items())
        bake.objects.looks.push_back({look["name"].text(), namesAt(look["objects"], bake.objects.names)});
}

bool usesCrowdFeatures(const Manifest& bake)
{
    return !bake.links.empty() || bake.objects.shown != bake.objects.names || !bake.rootTurn.empty();
}

} // namespace boneless
