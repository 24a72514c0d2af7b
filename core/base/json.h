#pragma once

#include "core/base/enum_names.h"
#include "core/base/math.h"

#include <nlohmann/json.hpp>

#include <vector>

namespace boneless {

/// Keeps keys in the order written, so that files read well and diff well. A heavy header: for .cpp files only.
using Json = nlohmann::ordered_json;

/// Accepts what editors leave behind (a byte-order mark, UTF-16, comments), and limits nesting.
Json parseJson(const QByteArray& bytes);

/// Indented, with lists of numbers kept on one line.
QByteArray formatJson(const Json& json);

/// The shortest decimal that reads back as the same float.
Json jsonOf(float number);
Json jsonOf(const QString& text);
Json jsonOf(const QStringList& texts);

template <NamedEnum Enum>
Json jsonOf(Enum value)
{
    return jsonOf(nameOf(value));
}

template <glm::length_t Length>
Json jsonOf(const glm::vec<Length, float>& vector)
{
    Json list = Json::array();
    for (glm::length_t i = 0; i < Length; ++i)
        list.push_back(jsonOf(vector[i]));
    return list;
}

Json listOf(const auto& items, const auto& describe)
{
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(describe(item));
    return list;
}

/// A value in a parsed document that knows its own path, so that a wrong one is reported as `bake.clips[2].name`.
/// Absent and null values are alike.
class JsonField {
public:
    explicit JsonField(const Json& root) : m_value(&root) {}

    bool exists() const { return m_value != nullptr && !m_value->is_null(); }
    JsonField operator[](const char* key) const;
    /// The items of a list; none if absent.
    std::vector<JsonField> items() const;
    /// The keys of an object that are not among `known`, each as a whole path.
    QStringList unknownKeys(const QStringList& known) const;

    QString text() const;
    QStringList texts() const;
    bool flag() const;
    double number(double least = -1e38, double most = 1e38) const;
    int integer(int least = 0, int most = std::numeric_limits<int>::max()) const;

    template <glm::length_t Length>
    glm::vec<Length, float> vector() const
    {
        const std::vector<JsonField> numbers = items();
        if (numbers.size() != Length)
            reject(fill(Tr::tr("a list of %1 numbers"), Length));
        glm::vec<Length, float> result;
        for (glm::length_t i = 0; i < Length; ++i)
            result[i] = static_cast<float>(numbers[i].number());
        return result;
    }

    template <NamedEnum Enum>
    Enum choice() const
    {
        const std::optional<Enum> value = enumNamed<Enum>(text());
        if (!value)
            reject(fill(Tr::tr("one of %1"), allNames<Enum>().join(", ")));
        return *value;
    }

    /// `expected` completes "… must be …".
    [[noreturn]] void reject(const QString& expected) const;

private:
    JsonField(const Json* value, QString path) : m_value(value), m_path(std::move(path)) {}
    QString childPath(const QString& key) const { return m_path.isEmpty() ? key : m_path + u'.' + key; }

    const Json* m_value;
    QString m_path;
};

} // namespace boneless
