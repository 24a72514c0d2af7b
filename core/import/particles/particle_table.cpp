#include "core/import/particles/particle_table.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/particles/csv_rows.h"
#include "core/import/particles/particle_lives.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace boneless {
namespace {

enum Column : std::uint8_t {
    FrameColumn,
    IdColumn,
    X,
    Y,
    Z,
    TurnX,
    TurnY,
    TurnZ,
    TurnW,
    Size,
    SizeX,
    SizeY,
    SizeZ,
    MeshColumn,
    ColumnCount
};

/// For each Column, its place in a row.
using Columns = std::array<std::optional<std::size_t>, ColumnCount>;

std::optional<Column> columnNamed(const std::string& cell)
{
    static const QRegularExpression decoration(R"(\(.*\)|\[\D*\]|[^a-z0-9])");
    static const std::vector<QRegularExpression> patterns = [] {
        const QString place = "(p|t|pos|position|loc|location|translate|translation)?";
        const QString turn = "(r|q|rot|rotate|rotation|quat|quaternion|orient|orientation|euler)";
        const QString size = "(s|scl|scale|size)";
        std::vector<QRegularExpression> all;
        for (const QString& pattern :
             QStringList{"f|frame|frames|frameno|framenumber", "id|particle|particleid|pid|index|ptnum", place + "x",
                         place + "y", place + "z", turn + "x", turn + "y", turn + "z", turn + "w", size + "|pscale",
                         size + "x", size + "y", size + "z", "mesh|object|shape|model"})
            all.emplace_back(QRegularExpression::anchoredPattern(pattern));
        return all;
    }();
    const QString name = toText(cell).left(64).toLower().remove(decoration);
    const auto found =
        std::ranges::find_if(patterns, [&](const QRegularExpression& pattern) { return name.contains(pattern); });
    return found == patterns.end() ? std::nullopt : std::optional(static_cast<Column>(found - patterns.begin()));
}

std::optional<Columns> columnsOfHeader(const std::vector<std::string>& cells)
{
    Columns columns;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        if (const std::optional<Column> column = columnNamed(cells[place]); column && !columns[*column])
            columns[*column] = place;
    }
    return columns[FrameColumn] && (columns[IdColumn] || columns[X]) ? std::optional(columns) : std::nullopt;
}

/// Without a header, the number of columns tells their meaning, where only one reading is likely.
std::optional<Columns> columnsOfPlainRow(const std::vector<std::string>& cells)
{
    static const std::map<std::size_t, std::vector<Column>> extras{
        {5, {}},
        {6, {Size}},
        {8, {TurnX, TurnY, TurnZ}},
        {9, {TurnX, TurnY, TurnZ, TurnW}},
        {10, {TurnX, TurnY, TurnZ, TurnW, Size}},
        {11, {TurnX, TurnY, TurnZ, SizeX, SizeY, SizeZ}},
        {12, {TurnX, TurnY, TurnZ, TurnW, SizeX, SizeY, SizeZ}}};
    const auto layout = extras.find(cells.size());
    if (layout == extras.end() ||
        !std::ranges::all_of(cells, [](const std::string& cell) { return parseNumber(cell).has_value(); }))
        return std::nullopt;
    Columns columns{0, 1, 2, 3, 4};
    std::size_t place = 5;
    for (const Column column : layout->second)
        columns[column] = place++;
    return columns;
}

struct TableStart {
    /// Placed before the first row of values.
    CsvRows rows;
    Columns columns;
    std::size_t width = 0;
};

TableStart findTable(std::string_view text)
{
    constexpr std::size_t mostTitleRows = 100;
    for (const bool needsHeader : {true, false}) {
        for (const char separator : {';', '\t', ',', '|', ' '}) {
            CsvRows rows(text, separator);
            for (CsvRows before = rows; rows.next() && rows.rowNumber() <= mostTitleRows; before = rows) {
                if (const std::optional<Columns> columns =
                        needsHeader ? columnsOfHeader(rows.cells()) : columnsOfPlainRow(rows.cells()))
                    return {needsHeader ? rows : before, *columns, rows.cells().size()};
            }
        }
    }
    throw Error(Tr::tr("No row names the columns of a particle table."),
                Tr::tr("Start the table with the row: frame, id, x, y, z."));
}

void requireWholeGroups(const Columns& columns)
{
    static const QStringList names{"frame", "id", "x", "y", "z", "rx", "ry", "rz", "qw", "scale", "sx", "sy", "sz"};
    const auto require = [&](Column first, Column last) {
        for (int column = first; column <= last; ++column) {
            if (!columns[column])
                throw Error(fill(Tr::tr("The table has no column \"%1\"."), names[column]),
                            Tr::tr("Add it, or correct its name in the header row."));
        }
    };
    require(FrameColumn, Z);
    if (columns[TurnX] || columns[TurnY] || columns[TurnZ] || columns[TurnW])
        require(TurnX, TurnZ);
    if (columns[SizeX] || columns[SizeY] || columns[SizeZ])
        require(SizeX, SizeZ);
}

class TableRow {
public:
    TableRow(const CsvRows& rows, const Columns& columns) : m_rows(rows), m_columns(columns) {}

    std::string_view text(Column column) const
    {
        const std::size_t place = m_columns[column].value_or(m_rows.cells().size());
        return place < m_rows.cells().size() ? std::string_view(m_rows.cells()[place]) : std::string_view();
    }

    double number(Column column, std::optional<double> fallback = std::nullopt) const
    {
        const std::optional<double> value = text(column).empty() ? fallback : parseNumber(text(column));
        if (!value || !(std::abs(*value) < limits::coordinate))
            fail(fill(Tr::tr("has \"%1\" in column %2, where a number belongs"), text(column).substr(0, 40),
                      m_columns[column].value_or(0) + 1));
        return *value;
    }

    LocalTransform transform() const
    {
        const DVec3 turn{number(TurnX, 0), number(TurnY, 0), number(TurnZ, 0)};
        return {{number(X), number(Y), number(Z)},
                m_columns[TurnW] ? glm::normalize(DQuat(number(TurnW, 1), turn))
                                 : eulerRotation(turn, RotationOrder::XYZ),
                DVec3{number(SizeX, 1), number(SizeY, 1), number(SizeZ, 1)} * number(Size, 1)};
    }

    [[noreturn]] void fail(const QString& problem) const
    {
        throw Error(fill(Tr::tr("Row %1 %2."), m_rows.rowNumber(), problem), Tr::tr("Correct or delete that row."));
    }

private:
    const CsvRows& m_rows;
    const Columns& m_columns;
};

} // namespace

Particles readParticleTable(const QByteArray& bytes, double framesPerSecond)
{
    const QByteArray text = normalizedText(bytes);
    auto [rows, columns, width] = findTable(viewOf(text));
    requireWholeGroups(columns);

    // Ordered by number and then by text, so that the order of rows does not matter and "7.0" is particle 7.
    ParticleLives lives;
    std::set<double> frameSet;
    while (rows.next()) {
        const TableRow row(rows, columns);
        const bool isRemark =
            rows.cells().front().starts_with('#') || (rows.cells().size() == 1 && !parseNumber(rows.cells().front()));
        if (isRemark || (!parseNumber(row.text(FrameColumn)) && columnsOfHeader(rows.cells())))
            continue;
        if (rows.cells().size() > width)
            row.fail(Tr::tr("has more values than the header has names; decimal commas need quotes or semicolons "
                            "between the values"));
        if (row.text(IdColumn).empty())
            row.fail(Tr::tr("has no id"));
        const std::optional<double> idNumber = parseNumber(row.text(IdColumn));
        const bool isNumbered = idNumber && std::abs(*idNumber) < 1e15;
        ParticleLife& life = lives[{isNumbered ? *idNumber : 0,
                                    isNumbered ? QString::number(*idNumber, 'g', 16) : toText(row.text(IdColumn))}];
        const double frame = row.number(FrameColumn);
        if (!life.byFrame.emplace(frame, row.transform()).second)
            row.fail(fill(Tr::tr("repeats particle %1 at frame %2"), row.text(IdColumn), frame));
        if (life.mesh.isEmpty())
            life.mesh = toText(row.text(MeshColumn));
        frameSet.insert(frame);
    }
    if (lives.empty())
        throw Error(Tr::tr("The table has a header but no particles."), Tr::tr("Export it again."));
    return particlesOfLives(lives, {frameSet.begin(), frameSet.end()}, framesPerSecond);
}

} // namespace boneless
