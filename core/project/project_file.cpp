#include "core/project/project_file.h"

#include "core/base/files.h"
#include "core/base/json.h"

#include <QDir>

namespace boneless {
namespace {

/// The file's layout, stated once for both directions. `Io` is ProjectWriter or ProjectReader.
template <typename Io>
void describeRange(Io& io, auto& range)
{
    io.field("start", range.start, ranges::startFrame);
    io.field("frames", range.frames, ranges::frameCount);
    io.field("step", range.step, ranges::step);
}

template <typename Io>
void describeImport(Io& io, auto& settings)
{
    io.path("model", settings.model);
    io.path("cache", settings.cache);
    io.field("fps", settings.sourceFps, ranges::fps);
    io.field("sequence", settings.sequence);
    io.paths("clips_from", settings.clipFiles);
    io.path("particles", settings.particles);
    io.field("bind", settings.binding);
    io.field("meshes", settings.meshes);
    io.field("scale", settings.scale, ranges::scale);
    io.field("up", settings.up);
}

template <typename Io>
void describeClipEdit(Io& io, auto& edit)
{
    io.field("source", edit.source);
    io.field("name", edit.name);
    io.field("split", edit.split);
    describeRange(io, edit.range);
    io.field("loop", edit.loop);
    io.field("stepped", edit.stepped);
    io.list("events", edit.events, [](Io& item, auto& event) {
        item.field("name", event.name);
        item.field("time", event.seconds, Range<double>{0, 1e6});
    });
}

template <typename Io>
void describeBake(Io& io, auto& settings)
{
    io.field("mode", settings.mode);
    io.field("encoding", settings.encoding);
    io.field("normals", settings.normals);
    io.field("components", settings.components);
    io.field("weights", settings.weights, ranges::weights);
    io.field("bones", settings.bones, ranges::bones);
    io.field("size", settings.size);
    io.field("max_size", settings.maxSize, ranges::maxSize);
    io.field("data_channel", settings.dataChannel, ranges::dataChannel);
    io.field("max_error", settings.maxError);
    io.field("fps", settings.fps, ranges::fps);
    describeRange(io, settings.range);
    io.field("loop", settings.loop);
    io.field("stepped", settings.stepped);
    io.field("root_motion", settings.rootMotion);
    io.field("lods", settings.lods, ranges::lods);
    io.field("clips", settings.clips);
    io.list("clip_edits", settings.clipEdits, [](Io& item, auto& edit) { describeClipEdit(item, edit); });
    io.list("sockets", settings.sockets, [](Io& item, auto& socket) {
        item.field("name", socket.name);
        item.field("kind", socket.kind);
        if (socket.kind == Socket::Kind::Bone)
            item.field("bone", socket.bone);
        else if (socket.kind == Socket::Kind::Piece)
            item.field("piece", socket.piece, Range<int>{0, std::numeric_limits<int>::max()});
        else
            item.field("point", socket.point);
    });
}

template <typename Io>
void describeProject(Io& io, auto& project)
{
    io.field("name", project.name);
    io.section("source", [&](Io& section) { describeImport(section, project.import); });
    io.section("bake", [&](Io& section) { describeBake(section, project.bake); });
    io.section("export", [&](Io& section) {
        section.field("engines", project.output.engines);
        section.field("compress", project.output.compression);
        section.field("bytes_in_exr", project.output.bytesInExr);
        section.path("folder", project.output.folder);
    });
}

template <typename T>
concept WrittenAsText = requires(const T& value) { T::parse(value.toText()); };

/// Leaves out what is unset or empty.
class ProjectWriter {
public:
    ProjectWriter(Json& object, const QDir& folder) : m_object(object), m_folder(folder) {}

    template <typename T>
    void field(const char* key, const T& value, const auto&... /*range*/)
    {
        if (Json json = encode(value); !json.empty() && json != jsonOf(QString()))
            m_object[key] = std::move(json);
    }

    void path(const char* key, const QString& path) { field(key, relative(path)); }

    void paths(const char* key, QStringList paths)
    {
        std::ranges::transform(paths, paths.begin(), [&](const QString& path) { return relative(path); });
        field(key, paths);
    }

    void section(const char* key, const auto& describe)
    {
        ProjectWriter writer(m_object[key], m_folder);
        describe(writer);
    }

    void list(const char* key, const auto& items, const auto& describe)
    {
        for (const auto& item : items) {
            ProjectWriter writer(m_object[key].emplace_back(), m_folder);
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
        if constexpr (std::is_arithmetic_v<T>)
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

    static Json encode(const std::vector<Engine>& engines)
    {
        Json list;
        for (const Engine engine : engines)
            list.push_back(jsonOf(engine));
        return list;
    }

    Json& m_object;
    const QDir& m_folder;
};

/// Leaves the default where a key is absent.
class ProjectReader {
public:
    ProjectReader(JsonField object, const QDir& folder, QStringList& unknown)
        : m_object(std::move(object)), m_folder(folder), m_unknown(unknown)
    {
    }

    void read(const auto& describe)
    {
        describe(*this);
        m_unknown << m_object.unknownKeys(m_known);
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

    void section(const char* key, const auto& describe)
    {
        ProjectReader(take(key), m_folder, m_unknown).read(describe);
    }

    void list(const char* key, auto& items, const auto& describe)
    {
        for (const JsonField& item : take(key).items())
            ProjectReader(item, m_folder, m_unknown).read([&](ProjectReader& reader) {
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
        return QFileInfo::exists(asWritten) ? asWritten : findReferencedFile(path, m_folder.path()).value_or(asWritten);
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
        if (!parsed)
            json.reject(std::is_same_v<T, Tolerance> ? Tr::tr("like \"1mm\" or \"0.1%\"")
                                                     : Tr::tr("\"auto\", \"tight\" or like \"512x256\""));
        value = *parsed;
    }

    static void decode(const JsonField& json, std::vector<Engine>& engines)
    {
        if (!json.items().empty())
            engines.clear();
        for (const JsonField& item : json.items())
            engines.push_back(item.choice<Engine>());
    }

    template <typename T>
    static void decode(const JsonField& json, std::optional<T>& value, const auto&... range)
    {
        decode(json, value.emplace(), range...);
    }

    JsonField m_object;
    const QDir& m_folder;
    QStringList& m_unknown;
    QStringList m_known;
};

} // namespace

bool isProjectFile(const QString& path)
{
    return lowerSuffix(path) == "boneless";
}

QByteArray formatProject(const Project& project, const QString& folder)
{
    Json json{{"format", "boneless-project"}, {"version", projectFormatVersion}};
    const QDir base(QFileInfo(folder).absoluteFilePath());
    ProjectWriter writer(json, base);
    describeProject(writer, project);
    return formatJson(json);
}

Project parseProject(const QByteArray& bytes, const QString& folder, Warnings& warnings)
{
    const Json json = parseJson(bytes);
    const QDir base(folder);
    Project project;
    QStringList unknown;
    ProjectReader(JsonField(json), base, unknown).read([&](ProjectReader& reader) {
        if (reader.take("format").text().toLower() != "boneless-project")
            throw Error(Tr::tr("It is not a Boneless project."),
                        Tr::tr("Open a model, or a project saved by Boneless."));
        if (reader.take("version").integer(1) > projectFormatVersion)
            throw Error(Tr::tr("The project is from a newer Boneless."), Tr::tr("Update Boneless to open it."));
        describeProject(reader, project);
    });
    if (project.import.model.isEmpty())
        JsonField(json)["source"]["model"].reject(Tr::tr("the model's file"));
    if (!unknown.isEmpty())
        warnings << fill(Tr::tr("The project's %1 means nothing, and is ignored. Check the spelling."),
                         quotedList(unknown));
    return project;
}

void saveProject(const Project& project, const QString& path)
{
    writeFileAtomically(path, formatProject(project, QFileInfo(path).path()));
}

Project loadProject(const QString& path, Warnings& warnings)
{
    return namingFile(path, [&] { return parseProject(readFile(path), QFileInfo(path).path(), warnings); });
}

} // namespace boneless
