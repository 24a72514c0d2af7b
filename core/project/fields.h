#pragma once

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/project/blob.h"
#include "core/project/project.h"

#include <QDir>

/// A file's layout is stated once, as a function that takes a FieldWriter or a FieldReader.
namespace boneless {

template <typename T>
concept WrittenAsText = requires(const T& value) { T::parse(value.toText()); };

/// Lists of these are long, and are stored as blobs.
template <typename T>
concept Blobbed = std::is_unsigned_v<T> || std::is_same_v<T, Vec3> || std::is_same_v<T, Triangle>;

/// Leaves out what is unset or empty.
class FieldWriter {
public:
    FieldWriter(Json& object, const QDir& folder) : m_object(object), m_folder(folder) {}

    template <typename T>
    void field(const char* key, const T& value, const auto&... /*range*/)
    {
        if (Json json = encode(value); !json.empty() && json != jsonOf(QString()))
            m_object[key] = std::move(json);
    }

    /// Also leaves out the value that reading would assume.
    template <typename T>
    void fieldUnless(const char* key, const T& value, const T& usual, const auto&... /*range*/)
    {
        if (value != usual)
            field(key, value);
    }
    void zones(const char* key, ZoneMask mask)
    {
        m_object[key] = Json::array();
        for (int zone = 0; zone < limits::zones; ++zone) {
            if (hasZone(mask, zone))
                m_object[key].push_back(zone);
        }
    }
    void path(const char* key, const QString& path) { field(key, relative(path)); }

    void paths(const char* key, QStringList paths)
    {
        std::ranges::transform(paths, paths.begin(), [&](const QString& path) { return relative(path); });
        field(key, paths);
    }

    void section(const char* key, const auto& describe)
    {
        Json object;
        FieldWriter writer(object, m_folder);
        describe(writer);
        if (!object.empty())
            m_object[key] = std::move(object);
    }

    void list(const char* key, const auto& items, const auto& describe)
    {
        for (const auto& item : items) {
            FieldWriter writer(m_object[key].emplace_back(), m_folder);
            describe(writer, item);
        }
    }

private:
    QString relative(const QString& path) const
    {
        return path.isEmpty() ? path : m_folder.relativeFilePath(QFileInfo(path).absoluteFilePath());
    }

    template <typename T>
    static Json encode(const T& value)
    {
        if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, float>)
            return value;
        else if constexpr (WrittenAsText<T>)
            return jsonOf(value.toText());
        else
            return jsonOf(value);
    }

    template <typename T>
    static Json encode(const std::optional<T>& value)
    {
        return value ? encode(*value) : Json();
    }

    template <typename T>
    static Json encode(const Frozen<T>& value)
    {
        return value ? encode(*value) : Json();
    }
    template <typename T>
    static Json encode(const std::vector<T>& values)
    {
        Json list;
        if constexpr (Blobbed<T>) {
            list = jsonOf(values.empty() ? QString() : blobOf(std::as_bytes(std::span(values)), sizeof(T)));
        } else {
            for (const T& value : values)
                list.push_back(encode(value));
        }
        return list;
    }

    Json& m_object;
    const QDir& m_folder;
};

/// Leaves the default where a key is absent.
class FieldReader {
public:
    /// What reading came upon and went past.
    struct Notes {
        QStringList unknownKeys;
        Warnings warnings;
    };

    FieldReader(JsonField object, const QDir& folder, Notes& notes)
        : m_object(std::move(object)), m_folder(folder), m_notes(notes)
    {
    }

    void read(const auto& describe)
    {
        describe(*this);
        m_notes.unknownKeys << m_object.unknownKeys(m_known);
    }

    JsonField take(const char* key)
    {
        m_known << key;
        return m_object[key];
    }

    void field(const char* key, auto& value, const auto&... range)
    {
        if (const JsonField json = take(key); json.exists())
            decode(json, value, range...);
    }

    void fieldUnless(const char* key, auto& value, const auto& /*usual*/, const auto&... range)
    {
        field(key, value, range...);
    }
    void zones(const char* key, ZoneMask& mask)
    {
        for (const JsonField& zone : take(key).items())
            mask |= zoneBit(zone.integer(0, limits::zones - 1));
    }
    void path(const char* key, QString& path)
    {
        field(key, path);
        path = resolved(path);
    }

    void paths(const char* key, QStringList& paths)
    {
        field(key, paths);
        std::ranges::transform(paths, paths.begin(), [&](const QString& path) { return resolved(path); });
    }

    void section(const char* key, const auto& describe) { FieldReader(take(key), m_folder, m_notes).read(describe); }

    void list(const char* key, auto& items, const auto& describe)
    {
        for (const JsonField& item : take(key).items())
            FieldReader(item, m_folder, m_notes).read([&](FieldReader& reader) {
                describe(reader, items.emplace_back());
            });
    }

private:
    /// A path from another system may have backslashes, another letter case, or a folder that is no longer there.
    QString resolved(const QString& path) const
    {
        if (path.isEmpty())
            return path;
        const QString asWritten = QDir::cleanPath(m_folder.filePath(QString(path).replace(u'\\', u'/')));
        QString found =
            QFileInfo::exists(asWritten) ? asWritten : findReferencedFile(path, m_folder.path()).value_or(asWritten);
        if (QDir::cleanPath(found).compare(asWritten, Qt::CaseInsensitive) != 0)
            m_notes.warnings << Problem(
                "file_replaced",
                fill(Tr::tr("%1 is missing, so %2 is used in its place."), path, QDir::toNativeSeparators(found)),
                About::File, {path});
        return found;
    }

    static void decode(const JsonField& json, bool& value) { value = json.flag(); }
    static void decode(const JsonField& json, int& value, Range<int> range)
    {
        value = json.integer(range.least, range.most);
    }
    static void decode(const JsonField& json, double& value, Range<double> range)
    {
        value = json.number(range.least, range.most);
    }
    static void decode(const JsonField& json, float& value, Range<double> range = {-1e9, 1e9})
    {
        value = static_cast<float>(json.number(range.least, range.most));
    }
    static void decode(const JsonField& json, QString& value) { value = json.text(); }
    static void decode(const JsonField& json, QStringList& value) { value = json.texts(); }
    static void decode(const JsonField& json, Vec3& value) { value = json.vector<3>(); }

    template <NamedEnum Enum>
    static void decode(const JsonField& json, Enum& value)
    {
        value = json.choice<Enum>();
    }

    template <WrittenAsText T>
    static void decode(const JsonField& json, T& value)
    {
        const std::optional<T> parsed = T::parse(json.text());
        if (!parsed && std::is_same_v<T, MaskSource>)
            json.reject(Tr::tr("like \"object:Slide\", \"material:Steel\", \"alpha:3\", \"color:r\" or \"bone:Head\""));
        if (!parsed)
            json.reject(std::is_same_v<T, Tolerance> ? Tr::tr("like \"1mm\" or \"0.1%\"")
                                                     : Tr::tr("\"auto\", \"tight\" or like \"512x256\""));
        value = *parsed;
    }

    template <typename T>
    static void decode(const JsonField& json, std::vector<T>& values)
    {
        if constexpr (Blobbed<T>) {
            const std::optional<std::vector<std::byte>> bytes = bytesOfBlob(json.text(), sizeof(T));
            if (!bytes)
                json.reject(Tr::tr("compressed data as Boneless wrote it"));
            values.resize(bytes->size() / sizeof(T));
            std::ranges::copy(*bytes, std::as_writable_bytes(std::span(values)).begin());
        } else {
            if (!json.items().empty())
                values.clear();
            for (const JsonField& item : json.items())
                decode(item, values.emplace_back());
        }
    }
    template <typename T>
    static void decode(const JsonField& json, Frozen<T>& value)
    {
        T plain;
        decode(json, plain);
        value = std::move(plain);
    }

    template <typename T>
    static void decode(const JsonField& json, std::optional<T>& value, const auto&... range)
    {
        decode(json, value.emplace(), range...);
    }

    JsonField m_object;
    const QDir& m_folder;
    Notes& m_notes;
    QStringList m_known;
};

} // namespace boneless
