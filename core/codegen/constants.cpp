#include "core/codegen/constants.h"

#include "core/bake/format/directions.h"
#include "core/base/limits.h"
#include "core/codegen/literal.h"

namespace boneless {
namespace {

constexpr std::size_t mostLayoutRows = 32;

QString define(const QString& name, const auto& value)
{
    return fill("#define bl_%1 %2", name, value);
}

int clipCountOf(const Manifest& manifest)
{
    return std::ranges::max(manifest.clips, {}, &BakedClip::number).number + 1;
}

/// Even frames take just the first and the last.
std::vector<Knot> knotsOf(const BakedClip& clip)
{
    return clip.knots.empty() ? std::vector<Knot>{{}, {clip.duration, clip.intervals}} : clip.knots;
}

Vec4 timingOf(const BakedClip& clip)
{
    return {clip.firstFrame, clip.intervals, clip.duration, clip.period};
}

Vec2 styleOf(const BakedClip& clip)
{
    return {static_cast<int>(clip.loop), clip.stepped ? 1 : 0};
}

QString table(const QString& type, const QString& name, const QStringList& rows, ShadingLanguage language)
{
    return fill(language != ShadingLanguage::Glsl ? "static const %1 bl_%2[%3] = {\n    %4\n};"
                                                  : "const %1 bl_%2[%3] = %1[%3](\n    %4\n);",
                type, name, rows.size(), rows.join(",\n    "));
}

/// Timing is (first frame, intervals, duration, period); style is (loop mode, stepped). A gap in the numbers holds the
/// first frame.
QStringList clipConstants(const Manifest& manifest, ShadingLanguage language)
{
    const int count = clipCountOf(manifest);
    QStringList timings(count, literal(Vec4(0)));
    QStringList styles(count, literal(Vec2(0)));
    for (const BakedClip& clip : manifest.clips) {
        timings[clip.number] = literal(timingOf(clip));
        styles[clip.number] = literal(styleOf(clip));
    }
    return {define("CLIP_COUNT", count), table("vec4", "CLIP_TIMING", timings, language),
            table("vec2", "CLIP_STYLE", styles, language)};
}

/// A knot is (seconds, frame), and each clip has the indices of its first and last.
QStringList knotConstants(const Manifest& manifest, ShadingLanguage language)
{
    QStringList ranges(clipCountOf(manifest), literal(Vec2(0, 1)));
    QStringList knots;
    for (const BakedClip& clip : manifest.clips) {
        const qsizetype first = knots.size();
        for (const Knot& knot : knotsOf(clip))
            knots << literal(Vec2(knot.seconds, knot.frame));
        ranges[clip.number] = literal(Vec2(first, knots.size() - 1));
    }
    return {table("vec2", "CLIP_KNOTS", ranges, language), table("vec2", "KNOTS", knots, language)};
}

/// Two rows for each clip, its timing and then its style with the rows of its first and last knots; then the knots.
void appendClipRows(const Manifest& manifest, std::vector<Vec4>& rows)
{
    const std::size_t first = rows.size();
    rows.resize(first + std::size_t{2} * clipCountOf(manifest), Vec4(0));
    for (const BakedClip& clip : manifest.clips) {
        const std::size_t firstKnot = rows.size();
        for (const Knot& knot : knotsOf(clip))
            rows.emplace_back(knot.seconds, knot.frame, 0, 0);
        rows[first + std::size_t{2} * clip.number] = timingOf(clip);
        rows[first + std::size_t{2} * clip.number + 1] = Vec4(styleOf(clip), firstKnot, rows.size() - 1);
    }
}

/// Defines where things lie in the texture: as numbers, or for a shared shader as places in its table.
class LayoutWriter {
public:
    LayoutWriter(const Manifest& manifest, bool isShared) : m_manifest(manifest), m_isShared(isShared) {}

    void write(bool countsRowsUpward)
    {
        if (m_manifest.usedTexels() > 0) {
            count("WIDTH", m_manifest.width);
            if (m_isShared)
                count("ROW_SHIFT", std::countr_zero(static_cast<unsigned>(m_manifest.width)));
            if (countsRowsUpward)
                count("LAST_ROW", m_manifest.height - 1);
        }
        fixed("FIRST_DATA_UV", m_manifest.channels.firstUvSet);
        fixed("DATA_UVS", m_manifest.channels.dataUvSets());
        if (hasLayout<StreamLayout>(m_manifest.mode))
            writeStream();
        else if (storesFrames(m_manifest.mode))
            writeMotion();
        if (!m_manifest.paint.isEmpty())
            writePaint();
    }

    void fixed(const QString& name, const auto& value) { constants.statements << define(name, value); }

    /// Of a shared shader: a number's place in the table, as GLSL.
    QString number(float value)
    {
        if (m_nextColumn % 4 == 0) {
            m_openRow = constants.table.size();
            constants.table.emplace_back(0);
        }
        const int column = m_nextColumn++ % 4;
        constants.table[m_openRow][column] = value;
        return fill("bl_layout(%1).%2", m_openRow, QString("xyzw").mid(column, 1));
    }

    /// Below 16777216, so that a float holds it.
    void count(const QString& name, std::size_t value)
    {
        fixed(name, m_isShared ? fill("int(%1)", number(static_cast<float>(value))) : toText(value));
    }

    /// The row and the column of a count that is not known yet.
    std::pair<std::size_t, int> slotFor(const QString& name)
    {
        count(name, 0);
        return {m_openRow, (m_nextColumn - 1) % 4};
    }

    void vector(const QString& name, const Vec4& value)
    {
        fixed(name, m_isShared ? fill("bl_layout(%1)", constants.table.size()) : literal(value));
        if (m_isShared)
            constants.table.push_back(value);
    }

    Constants constants;

private:
    void start(const QString& name, const Section& section)
    {
        if (!m_isShared) {
            fixed(name + "_START", section.firstTexel);
            return;
        }
        const QString high = number(static_cast<float>(section.firstTexel >> 12U));
        fixed(name + "_START",
              fill("(int(%1) * 4096 + int(%2))", high, number(static_cast<float>(section.firstTexel % 4096))));
    }

    void groups(const QString& name, const Section& section)
    {
        fixed(name + "_TEXELS", section.recordTexels(m_manifest.encoding));
        for (std::size_t index = 0; index < section.groups.size(); ++index) {
            if (index > 0)
                fixed(fill("%1_OFFSET_%2", name, index), section.offsetOf(index, m_manifest.encoding));
            fixed(fill("%1_COUNT_%2", name, index), section.groups[index].count);
            vector(fill("%1_BIAS_%2", name, index), section.groups[index].bias);
            vector(fill("%1_SCALE_%2", name, index), section.groups[index].scale);
        }
    }

    void writeMotion()
    {
        const Encoding encoding = m_manifest.encoding;
        count("ELEMENTS", m_manifest.elements);
        start("FRAME", m_manifest.frames);
        groups("FRAME", m_manifest.frames);
        if (hasLayout<TransformLayout>(m_manifest.mode)) {
            groups("PIVOT", m_manifest.pivots);
            count("INFLUENCES", m_manifest.channels.influences);
        }
        if (!hasLayout<TransformLayout>(m_manifest.mode) || m_manifest.corrections.elements > 0)
            fixed("DIRECTION_BASE", directionBase(encoding));
        if (const Corrections& corrections = m_manifest.corrections; corrections.elements > 0) {
            count("CORRECTED", corrections.elements);
            fixed("CORRECTION_UV", m_manifest.channels.uvSets);
            start("SET", corrections.frameSets);
            fixed("SET_TEXELS", corrections.frameSets.recordTexels(encoding));
            start("CORRECTION", corrections.offsets);
            groups("CORRECTION", corrections.offsets);
        }
        if (const Section& rows = m_manifest.influenceTable; m_manifest.channels.usesTable()) {
            start("TABLE", rows);
            count("TABLE_TEXELS", rows.recordTexels(encoding));
            count("TABLE_ROWS", rows.records);
        }
    }

    void writeStream()
    {
        const StreamPlan& plan = m_manifest.stream;
        count("RECORD_BITS", plan.bitsBefore());
        for (std::size_t field = 0; field < plan.fields.size(); ++field) {
            const QString name = QString(StreamPlan::fieldNames[field]).toUpper();
            vector(name + "_BITS", Vec4(plan.fields[field].bits, plan.bitsBefore(field)));
            vector(name + "_BIAS", Vec4(plan.fields[field].bias, 0));
            vector(name + "_STEP", Vec4(plan.fields[field].step, 0));
        }
    }

    void writePaint()
    {
        const PaintPlan& paint = m_manifest.paint;
        fixed("PAINT_UV", m_manifest.channels.motionUvSets());
        fixed("DIGITS", paint.digits);
        if (paint.zoneDigit >= 0)
            fixed("ZONE_DIGIT", paint.zoneDigit);
        if (const Section& rows = paint.digitRows; rows.records > 0) {
            start("ROW", rows);
            fixed("ROW_TEXELS", rows.recordTexels(m_manifest.encoding));
            fixed("ROW_GROUP_TEXELS", rows.offsetOf(1, m_manifest.encoding));
        }
        for (const auto& [name, section] : {std::pair("PIECE", &paint.pieces), std::pair("CURVE", &paint.curves)}) {
            if (section->records > 0) {
                start(name, *section);
                groups(name, *section);
            }
        }
    }

    const Manifest& m_manifest;
    bool m_isShared;
    /// Single numbers fill a row of their own, four at a time.
    std::size_t m_openRow = 0;
    int m_nextColumn = 0;
};

} // namespace

Constants ownConstants(const Manifest& manifest, ShadingLanguage language)
{
    LayoutWriter writer(manifest, false);
    writer.write(language == ShadingLanguage::UnityHlsl);
    QStringList& lines = writer.constants.statements;
    if (storesFrames(manifest.mode))
        lines << clipConstants(manifest, language)
              << (manifest.hasKnots() ? knotConstants(manifest, language) : QStringList());
    for (const auto& [name, value] : partConstants(manifest))
        lines << define(name, value);
    return writer.constants;
}

Constants sharedConstants(const Manifest& manifest, std::span<const float> partNumbers)
{
    LayoutWriter writer(manifest, true);
    writer.write(true);
    std::vector<Vec4>& rows = writer.constants.table;
    if (!manifest.paint.rig.parameters.empty())
        writer.fixed("PARAMETERS", manifest.paint.rig.parameters.size());
    if (const std::optional<int> set = manifest.objectUvSet())
        writer.fixed("OBJECT_UV", *set);
    if (!manifest.links.empty())
        writer.vector("POSE_RANGE", Vec4(manifest.poseRange, 0, 0));
    // The parts' numbers and the links come first, since where they start then depends on the kind alone.
    const std::size_t valueRows = (partNumbers.size() + 3) / 4;
    const auto clipRow = storesFrames(manifest.mode) ? writer.slotFor("CLIP_ROW") : std::pair<std::size_t, int>();
    if (storesFrames(manifest.mode)) {
        writer.count("CLIP_COUNT", clipCountOf(manifest));
        writer.constants.statements << define("SNAP_BELOW", writer.number(manifest.snapsAtZeroScale ? 1e-5F : -1));
    }
    writer.constants.valueRow = rows.size();
    writer.fixed("LAYOUT_ROWS", rows.size());
    writer.fixed("LINK_ROW", rows.size() + valueRows);
    ensure(rows.size() <= mostLayoutRows, "the layout fits a host's uniforms");
    rows.resize(rows.size() + valueRows, Vec4(0));
    for (std::size_t index = 0; index < partNumbers.size(); ++index)
        rows[writer.constants.valueRow + index / 4][static_cast<int>(index % 4)] = partNumbers[index];
    // A bone without a joint counts as the last, so that only a layer of all joints moves it.
    for (const BoneLink& link : manifest.links)
        rows.emplace_back(link.origin, link.parent + 1 + 512 * (link.joint < 0 ? limits::joints : link.joint));
    if (storesFrames(manifest.mode)) {
        rows[clipRow.first][clipRow.second] = static_cast<float>(rows.size());
        appendClipRows(manifest, rows);
    }
    rows.resize(std::max<std::size_t>(rows.size(), 1), Vec4(0));
    return writer.constants;
}

} // namespace boneless
