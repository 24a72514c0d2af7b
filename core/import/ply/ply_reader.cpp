#include "core/import/ply/ply_reader.h"

#include "core/base/byte_reader.h"
#include "core/base/files.h"
#include "core/import/common/image_store.h"
#include "core/import/common/text_lines.h"

namespace boneless {
namespace {

enum class PlyType : std::uint8_t { Char, UChar, Short, UShort, Int, UInt, Float, Double };

struct PlyColumn {
    QString name;
    PlyType type = PlyType::Float;
    /// Set for a list.
    std::optional<PlyType> countType{};
    std::vector<double> values{};
    std::vector<Index> counts{};
};

struct PlyElement {
    QString name;
    std::size_t count = 0;
    std::vector<PlyColumn> columns{};

    const PlyColumn* find(const QStringList& names) const
    {
        const auto found =
            std::ranges::find_if(columns, [&](const PlyColumn& column) { return names.contains(column.name); });
        return found == columns.end() ? nullptr : &*found;
    }
};

[[noreturn]] void rejectPlyHeader()
{
    throw Error::damaged(Tr::tr("its header is not that of a PLY file"));
}

PlyType plyTypeNamed(std::string_view word)
{
    static const QStringList names{"char", "uchar", "short", "ushort", "int",   "uint",   "float",   "double",
                                   "int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"};
    const qsizetype index = names.indexOf(toText(word).toLower());
    if (index < 0)
        rejectPlyHeader();
    return static_cast<PlyType>(index % 8);
}

/// The numbers after the header. Without a byte order they are text.
class PlyBody {
public:
    PlyBody(std::string_view bytes, std::optional<std::endian> order) : m_reader(bytes), m_lines(bytes), m_order(order)
    {
    }

    double next(PlyType type)
    {
        static constexpr std::array readers{as<std::int8_t>,  as<std::uint8_t>,  as<std::int16_t>, as<std::uint16_t>,
                                            as<std::int32_t>, as<std::uint32_t>, as<float>,        as<double>};
        if (m_order)
            return readers[static_cast<std::size_t>(type)](m_reader, *m_order);
        if (!m_lines.hasWord() && !m_lines.next())
            throw Error::damaged(Tr::tr("it ends too early"));
        const std::string_view word = m_lines.word();
        const std::optional<double> number = parseNumber(word);
        if (!number)
            m_lines.fail(fill(Tr::tr("has \"%1\" where a number belongs"), word.substr(0, 40)));
        return *number;
    }

    void read(PlyElement& element)
    {
        for (std::size_t row = 0; row < element.count && !element.columns.empty(); ++row) {
            for (PlyColumn& column : element.columns) {
                const Index count = column.countType ? column.counts.emplace_back(wholeOf(next(*column.countType))) : 1;
                for (Index item = 0; item < count; ++item)
                    column.values.push_back(next(column.type));
            }
        }
    }

    /// Anything that is no index becomes the largest.
    static Index wholeOf(double number) { return number >= 0 && number < 4e9 ? static_cast<Index>(number) : ~Index{0}; }

private:
    template <typename T>
    static double as(ByteReader& reader, std::endian order)
    {
        return reader.read<T>(order);
    }

    ByteReader m_reader;
    TextLines m_lines;
    std::optional<std::endian> m_order;
};

std::vector<PlyElement> readElements(const QByteArray& given)
{
    const bool isBinary = given.left(64).contains("format binary");
    const QByteArray bytes = isBinary ? given : normalizedText(given);
    const qsizetype end = bytes.indexOf('\n', std::max<qsizetype>(bytes.indexOf("end_header"), 0));
    if (!bytes.contains("end_header"))
        rejectPlyHeader();
    const QByteArray header = normalizedText(bytes.left(end));
    std::vector<PlyElement> elements;
    for (TextLines lines(viewOf(header)); lines.next();) {
        const std::string_view keyword = lines.word();
        if (keyword == "element") {
            const QString name = toText(lines.word());
            elements.push_back({name, PlyBody::wholeOf(parseNumber(lines.word()).value_or(-1))});
        } else if (keyword == "property" && !elements.empty()) {
            PlyColumn& column = elements.back().columns.emplace_back();
            const std::string_view type = lines.word();
            if (type == "list")
                column.countType = plyTypeNamed(lines.word());
            column.type = plyTypeNamed(type == "list" ? lines.word() : type);
            column.name = toText(lines.word()).toLower();
        }
    }
    const std::endian order = header.contains("binary_big_endian") ? std::endian::big : std::endian::little;
    PlyBody body(viewOf(bytes).substr(end < 0 ? bytes.size() : end + 1),
                 isBinary ? std::optional(order) : std::nullopt);
    for (PlyElement& element : elements)
        body.read(element);
    return elements;
}

/// Each entry of `columns` lists the names that one number goes by. Empty unless all are there.
ShapeValues plyValues(const PlyElement& vertices, const std::vector<QStringList>& columns, float factor = 1)
{
    ShapeValues values{ShapeValues::Scope::Point, columns.size()};
    for (std::size_t own = 0; own < columns.size(); ++own) {
        const PlyColumn* column = vertices.find(columns[own]);
        if (column == nullptr || column->countType)
            return {};
        values.numbers.resize(columns.size() * column->values.size());
        for (std::size_t row = 0; row < column->values.size(); ++row)
            values.numbers[row * columns.size() + own] =
                factor * static_cast<float>(std::clamp(column->values[row], -1e30, 1e30));
    }
    return values;
}

void takeVertices(const PlyElement& vertices, RawShape& shape)
{
    const std::vector<float> places = plyValues(vertices, {{"x"}, {"y"}, {"z"}}).numbers;
    for (std::size_t first = 0; first < places.size(); first += 3)
        shape.points.emplace_back(places[first], places[first + 1], places[first + 2]);
    shape.normals = plyValues(vertices, {{"nx"}, {"ny"}, {"nz"}});
    shape.uvSets = {plyValues(vertices, {{"s", "u", "texture_u"}, {"t", "v", "texture_v"}})};
    shape.velocities =
        plyValues(vertices, {{"vx", "v1", "velocity_x"}, {"vy", "v2", "velocity_y"}, {"vz", "v3", "velocity_z"}});
    shape.spins = plyValues(vertices, {{"spin", "angle"}});
    shape.widths = plyValues(vertices, {{"width", "size"}});
    if (shape.widths.numbers.empty())
        shape.widths = plyValues(vertices, {{"radius", "pscale"}}, 2);
    if (const PlyColumn* ids = vertices.find({"id"}))
        std::ranges::transform(ids->values, std::back_inserter(shape.ids), PlyBody::wholeOf);
    if (const PlyColumn* red = vertices.find({"red", "r"})) {
        const bool isWhole = red->type < PlyType::Float;
        const float full = red->type == PlyType::UShort ? 65535 : 255;
        shape.colors = plyValues(vertices, {{"red", "r"}, {"green", "g"}, {"blue", "b"}}, isWhole ? 1 / full : 1);
        for (float& number : shape.colors.numbers)
            number = isWhole ? linearFromSrgb(Vec3(number)).x : number;
    }
}

} // namespace

RawShape readPly(const QByteArray& bytes)
{
    RawShape shape;
    for (const PlyElement& element : readElements(bytes)) {
        const PlyColumn* corners = element.find({"vertex_indices", "vertex_index"});
        if (element.name == "vertex" && shape.points.empty()) {
            takeVertices(element, shape);
        } else if (element.name == "face" && corners != nullptr) {
            shape.faceCounts = corners->counts;
            std::ranges::transform(corners->values, std::back_inserter(shape.faceIndices), PlyBody::wholeOf);
        }
    }
    return shape;
}

} // namespace boneless
