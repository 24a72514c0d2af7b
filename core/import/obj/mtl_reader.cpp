#include "core/base/files.h"
#include "core/import/common/image_store.h"
#include "core/import/common/text_lines.h"
#include "core/import/obj/obj_reader.h"

#include <QRegularExpression>

#include <map>

namespace boneless {
namespace {

Vec3 readColor(TextLines& lines)
{
    Vec3 color(lines.number());
    for (int channel = 1; channel < 3 && lines.hasWord(); ++channel)
        color[channel] = lines.number();
    return glm::max(color, 0.0F);
}

/// A map statement's file name, which may hold spaces and follows options such as "-bm 1.0" or "-clamp on".
QString mapReference(TextLines& lines)
{
    static const QRegularExpression options(R"(^(-(imfchan|type)\s+\S+\s+|-[a-z]+(\s+(on|off|[-+.,\d]+)(?=\s))+\s+)*)");
    return lines.rest().remove(options).remove(u'"');
}

struct MtlEntry {
    Material material;
    bool hasRoughness = false;
    /// File names by statement.
    std::map<QString, QString> maps;

    void readStatement(const QString& keyword, TextLines& lines)
    {
        const auto share = [&] { return std::clamp(lines.number(), 0.0F, 1.0F); };
        if (keyword == "kd") {
            material.baseColor = Vec4(glm::min(readColor(lines), 1.0F), material.baseColor.a);
        } else if (keyword == "ke") {
            material.emissive = readColor(lines);
        } else if (keyword == "d") {
            material.baseColor.a = share();
        } else if (keyword == "pm") {
            material.metallic = share();
        } else if (keyword == "pr") {
            material.roughness = share();
            hasRoughness = true;
        } else if (keyword == "ns" && !hasRoughness) {
            material.roughness = roughnessFromShininess(lines.number());
        } else if (keyword.startsWith("map_") || keyword == "norm" || keyword == "bump") {
            maps[keyword] = mapReference(lines);
        }
    }

    Material finish(ImageStore& images)
    {
        const auto image = [&](std::initializer_list<const char*> keywords) {
            const auto* found =
                std::ranges::find_if(keywords, [&](const char* keyword) { return maps.contains(keyword); });
            return found == keywords.end() ? -1 : images.addFile(maps[*found]);
        };
        const int color = material.map(MapKind::BaseColor).image = image({"map_kd"});
        material.map(MapKind::Normal).image = image({"norm", "map_bump", "bump"});
        material.map(MapKind::Emissive).image = image({"map_ke"});
        images.setMetallicRoughness(material, image({"map_pm"}), image({"map_pr"}));
        if (color >= 0)
            material.baseColor = Vec4(Vec3(1), material.baseColor.a);
        if (material.map(MapKind::Emissive).image >= 0)
            material.emissive = Vec3(1);
        if (maps.contains("map_d") && images.hasHoles(color))
            material.alphaMode = AlphaMode::CutOut;
        else if (material.baseColor.a > 0 && material.baseColor.a < 1)
            material.alphaMode = AlphaMode::Blend;
        return material;
    }
};

} // namespace

std::vector<Material> readMtl(const QByteArray& bytes, ImageStore& images)
{
    const QByteArray text = normalizedText(bytes);
    std::vector<MtlEntry> entries;
    for (TextLines lines(viewOf(text)); lines.next();) {
        const QString keyword = toText(lines.word()).toLower();
        if (keyword == "newmtl")
            entries.emplace_back().material.name = lines.rest();
        else if (!entries.empty())
            entries.back().readStatement(keyword, lines);
    }
    std::vector<Material> materials(entries.size());
    std::ranges::transform(entries, materials.begin(), [&](MtlEntry& entry) { return entry.finish(images); });
    return materials;
}

} // namespace boneless
