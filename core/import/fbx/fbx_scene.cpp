#include "core/import/fbx/fbx_scene.h"

#include "core/base/text.h"

#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace boneless {
namespace {

/// A property record is: name, type, label, flags, then its values.
constexpr std::size_t firstPropertyValue = 4;

/// Binary files store "name\0\1Class", and ASCII files "Class::name".
QString objectName(std::string_view stored)
{
    if (const std::size_t end = stored.find(std::string_view("\0\1", 2)); end != std::string_view::npos)
        return toText(stored.substr(0, end));
    const std::size_t colons = stored.find("::");
    return toText(colons == std::string_view::npos ? stored : stored.substr(colons + 2));
}

/// Files from the 2019 kit on may count time in finer ticks, and say so in their header.
double ticksPerSecond(const FbxDocument& document)
{
    constexpr std::int64_t legacyTimeCode = 127;
    const FbxRecord& header = document.root["FBXHeaderExtension"];
    const FbxRecord& timeCode = header["OtherFlags"]["TCDefinition"];
    const bool isNew =
        header["FBXHeaderVersion"].integer() >= 1004 && timeCode.exists() && timeCode.integer() != legacyTimeCode;
    return isNew ? 141'120'000.0 : 46'186'158'000.0;
}

} // namespace

std::vector<const FbxObject*> FbxObject::childrenOf(std::string_view wantedType, std::string_view wantedSubtype) const
{
    std::vector<const FbxObject*> found;
    for (const Link& link : children) {
        if (link.object->type() == wantedType && (wantedSubtype.empty() || link.object->subtype() == wantedSubtype))
            found.push_back(link.object);
    }
    return found;
}

const FbxObject* FbxObject::firstChild(std::string_view wantedType, std::string_view wantedSubtype) const
{
    const std::vector<const FbxObject*> found = childrenOf(wantedType, wantedSubtype);
    return found.empty() ? nullptr : found.front();
}

const FbxRecord* FbxObject::find(std::string_view property) const
{
    for (const FbxRecord* holder : {record, defaults}) {
        if (holder == nullptr)
            continue;
        for (const FbxRecord& entry : (*holder)["Properties70"].children) {
            if (entry.text() == property)
                return &entry;
        }
    }
    return nullptr;
}

double FbxObject::number(std::string_view property, double fallback) const
{
    const FbxRecord* entry = find(property);
    return entry != nullptr ? entry->number(firstPropertyValue) : fallback;
}

std::int64_t FbxObject::integer(std::string_view property, std::int64_t fallback) const
{
    const FbxRecord* entry = find(property);
    return entry != nullptr ? entry->integer(firstPropertyValue) : fallback;
}

DVec3 FbxObject::vector(std::string_view property, const DVec3& fallback) const
{
    const FbxRecord* entry = find(property);
    if (entry == nullptr)
        return fallback;
    return {entry->number(firstPropertyValue), entry->number(firstPropertyValue + 1),
            entry->number(firstPropertyValue + 2)};
}

QString FbxObject::text(std::string_view property) const
{
    const FbxRecord* entry = find(property);
    return entry != nullptr ? toText(entry->text(firstPropertyValue)) : QString();
}

FbxScene::FbxScene(FbxDocument document) : m_document(std::move(document)), m_ticksPerSecond(ticksPerSecond(m_document))
{
    const FbxRecord& root = m_document.root;
    m_settings.record = &root["GlobalSettings"];
    std::map<std::string_view, const FbxRecord*> defaults;
    for (const FbxRecord& type : root["Definitions"].children)
        defaults[type.text()] = &type["PropertyTemplate"];

    std::map<std::int64_t, FbxObject*> byId;
    for (const FbxRecord& record : root["Objects"].children) {
        FbxObject& object = m_objects.emplace_back();
        object.record = &record;
        object.defaults = defaults[record.name];
        object.name = objectName(record.text(1));
        byId.emplace(record.integer(), &object);
    }
    for (const FbxRecord& connection : root["Connections"].children) {
        const std::string_view kind = connection.text();
        const auto child = byId.find(connection.integer(1));
        const auto parent = byId.find(connection.integer(2));
        if ((kind != "OO" && kind != "OP") || child == byId.end() || parent == byId.end())
            continue;
        parent->second->children.push_back({child->second, connection.text(3)});
        child->second->parents.push_back({parent->second, connection.text(3)});
    }
}

std::vector<const FbxObject*> FbxScene::objectsOf(std::string_view type) const
{
    std::vector<const FbxObject*> found;
    for (const FbxObject& object : m_objects) {
        if (object.type() == type)
            found.push_back(&object);
    }
    return found;
}

QString FbxScene::application() const
{
    FbxObject info;
    info.record = &m_document.root["FBXHeaderExtension"]["SceneInfo"];
    const QString last = info.text("LastSaved|ApplicationName");
    return last.isEmpty() ? info.text("Original|ApplicationName") : last;
}

double FbxScene::framesPerSecond() const
{
    // By the TimeMode enumeration; zero where the mode gives no rate.
    static constexpr std::array<double, 19> rates{0,  120,        100,        60,         50,         48,   30,
                                                  30, 30 / 1.001, 30 / 1.001, 25,         24,         1000, 24 / 1.001,
                                                  0,  96,         72,         60 / 1.001, 120 / 1.001};
    const auto mode = static_cast<std::size_t>(m_settings.integer("TimeMode", 0));
    const double rate = mode < rates.size() && rates[mode] > 0 ? rates[mode] : m_settings.number("CustomFrameRate", 0);
    return rate > 0 && rate <= 1000 ? rate : 30;
}

DMat4 fbxMatrix(const FbxRecord& record)
{
    const std::vector<double> numbers = record.numbers();
    return numbers.size() == 16 ? glm::make_mat4(numbers.data()) : DMat4(1);
}

} // namespace boneless
