#pragma once

#include "core/base/math.h"
#include "core/import/fbx/fbx_document.h"

#include <deque>
#include <map>

namespace boneless {

/// A model, geometry, deformer, material, curve or the like, with its properties and connections.
struct FbxObject {
    struct Link {
        const FbxObject* object = nullptr;
        /// The parent's property that the child connects to; empty for the object itself.
        std::string_view property;
    };

    const FbxRecord* record = nullptr;
    /// The file's default properties for this type.
    const FbxRecord* defaults = nullptr;
    QString name;
    std::vector<Link> children;
    std::vector<Link> parents;

    std::string_view type() const { return record->name; }
    std::string_view subtype() const { return record->text(2); }
    const FbxRecord& operator[](std::string_view childRecord) const { return (*record)[childRecord]; }

    /// In the order of the file's connections. An empty subtype matches all.
    std::vector<const FbxObject*> childrenOf(std::string_view wantedType, std::string_view wantedSubtype = {}) const;
    const FbxObject* firstChild(std::string_view wantedType, std::string_view wantedSubtype = {}) const;

    bool has(std::string_view property) const { return find(property) != nullptr; }
    double number(std::string_view property, double fallback) const;
    std::int64_t integer(std::string_view property, std::int64_t fallback) const;
    DVec3 vector(std::string_view property, const DVec3& fallback = DVec3(0)) const;
    QString text(std::string_view property) const;

private:
    const FbxRecord* find(std::string_view property) const;
};

/// An FBX file as a graph of objects.
class FbxScene {
public:
    explicit FbxScene(FbxDocument document);
    FbxScene(const FbxScene&) = delete;
    FbxScene& operator=(const FbxScene&) = delete;

    const FbxDocument& document() const { return m_document; }
    const FbxObject& settings() const { return m_settings; }
    /// In the order of the file.
    std::vector<const FbxObject*> objectsOf(std::string_view type) const;

    /// The program that wrote the file, as in "Maya" or "3ds Max".
    QString application() const;
    double framesPerSecond() const;
    double seconds(std::int64_t ticks) const { return static_cast<double>(ticks) / m_ticksPerSecond; }

private:
    FbxDocument m_document;
    FbxObject m_settings;
    std::deque<FbxObject> m_objects;
    double m_ticksPerSecond;
};

/// A record's 16 numbers as a matrix; the identity if it has not got them.
DMat4 fbxMatrix(const FbxRecord& record);

} // namespace boneless
