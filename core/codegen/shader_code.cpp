#include "core/codegen/shader_code.h"

#include "core/bake/format/directions.h"
#include "core/base/files.h"
#include "core/codegen/literal.h"

#include <QRegularExpression>

namespace boneless {
namespace {

QString define(const QString& name, const auto& value)
{
    return fill("#define bl_%1 %2", name, value);
}

QStringList sectionConstants(const QString& name, const Section& section, Encoding encoding)
{
    QStringList lines{define(name + "_TEXELS", section.recordTexels(encoding))};
    for (std::size_t index = 0; index < section.groups.size(); ++index) {
        const ValueGroup& group = section.groups[index];
        if (index > 0)
            lines << define(fill("%1_OFFSET_%2", name, index), section.offsetOf(index, encoding));
        lines << define(fill("%1_COUNT_%2", name, index), group.count)
              << define(fill("%1_BIAS_%2", name, index), literal(group.bias))
              << define(fill("%1_SCALE_%2", name, index), literal(group.scale));
    }
    return lines;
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
    const int count = std::ranges::max(manifest.clips, {}, &BakedClip::number).number + 1;
    QStringList timings(count, literal(Vec4(0)));
    QStringList styles(count, literal(Vec2(0)));
    for (const BakedClip& clip : manifest.clips) {
        timings[clip.number] = literal(Vec4(clip.firstFrame, clip.intervals, clip.duration, clip.period));
        styles[clip.number] = literal(Vec2(static_cast<int>(clip.loop), clip.stepped ? 1 : 0));
    }
    return {define("CLIP_COUNT", count), table("vec4", "CLIP_TIMING", timings, language),
            table("vec2", "CLIP_STYLE", styles, language)};
}

/// A knot is (seconds, frame), and each clip has the indices of its first and last. Even frames take just those two.
QStringList knotConstants(const Manifest& manifest, ShadingLanguage language)
{
    QStringList ranges(std::ranges::max(manifest.clips, {}, &BakedClip::number).number + 1, literal(Vec2(0, 1)));
    QStringList knots;
    for (const BakedClip& clip : manifest.clips) {
        const qsizetype first = knots.size();
        for (const Knot& knot :
             clip.knots.empty() ? std::vector<Knot>{{}, {clip.duration, clip.intervals}} : clip.knots)
            knots << literal(Vec2(knot.seconds, knot.frame));
        ranges[clip.number] = literal(Vec2(first, knots.size() - 1));
    }
    return {table("vec2", "CLIP_KNOTS", ranges, language), table("vec2", "KNOTS", knots, language)};
}

QStringList motionConstants(const Manifest& manifest, ShadingLanguage language)
{
    QStringList lines{define("ELEMENTS", manifest.elements), define("FRAME_START", manifest.frames.firstTexel)};
    lines << sectionConstants("FRAME", manifest.frames, manifest.encoding);
    if (hasLayout<TransformLayout>(manifest.mode))
        lines << sectionConstants("PIVOT", manifest.pivots, manifest.encoding)
              << define("INFLUENCES", manifest.channels.influences);
    if (!hasLayout<TransformLayout>(manifest.mode) || manifest.corrections.elements > 0)
        lines << define("DIRECTION_BASE", directionBase(manifest.encoding));
    if (const Corrections& corrections = manifest.corrections; corrections.elements > 0)
        lines << define("CORRECTED", corrections.elements) << define("CORRECTION_UV", manifest.channels.uvSets)
              << define("SET_START", corrections.frameSets.firstTexel)
              << define("SET_TEXELS", corrections.frameSets.recordTexels(manifest.encoding))
              << define("CORRECTION_START", corrections.offsets.firstTexel)
              << sectionConstants("CORRECTION", corrections.offsets, manifest.encoding);
    if (const Section& rows = manifest.influenceTable; manifest.channels.usesTable()) {
        lines << define("TABLE_START", rows.firstTexel) << define("TABLE_TEXELS", rows.recordTexels(manifest.encoding))
              << define("TABLE_GROUP_TEXELS", rows.offsetOf(1, manifest.encoding));
    }
    lines << clipConstants(manifest, language);
    return manifest.hasKnots() ? lines + knotConstants(manifest, language) : lines;
}

QStringList paintConstants(const Manifest& manifest)
{
    const PaintPlan& paint = manifest.paint;
    QStringList lines{define("PAINT_UV", manifest.channels.motionUvSets()), define("DIGITS", paint.digits)};
    if (paint.zoneDigit >= 0)
        lines << define("ZONE_DIGIT", paint.zoneDigit);
    if (const Section& rows = paint.digitRows; rows.records > 0)
        lines << define("ROW_START", rows.firstTexel) << define("ROW_TEXELS", rows.recordTexels(manifest.encoding))
              << define("ROW_GROUP_TEXELS", rows.offsetOf(1, manifest.encoding));
    for (const auto& [name, section] : {std::pair("PIECE", &paint.pieces), std::pair("CURVE", &paint.curves)}) {
        if (section->records > 0)
            lines << define(QString(name) + "_START", section->firstTexel)
                  << sectionConstants(name, *section, manifest.encoding);
    }
    for (const auto& [name, value] : partConstants(manifest))
        lines << define(name, value);
    return lines;
}

QString translated(QString glsl, ShadingLanguage language, const QString& prefix)
{
    static const std::vector<std::pair<QRegularExpression, QString>> toHlsl{
        {QRegularExpression(R"(texelFetch\((\w+), ivec2\((.*)\), 0\))"), R"(\1.Load(int3(\2, 0)))"},
        {QRegularExpression(R"(\bhighp sampler2D\b)"), "Texture2D<float4>"},
        {QRegularExpression(R"(\buvec(\d)\b)"), R"(uint\1)"},
        {QRegularExpression(R"(\bvec(\d)\b)"), R"(float\1)"},
        {QRegularExpression(R"(\bmix\()"), "lerp("},
        {QRegularExpression(R"(\bfract\()"), "frac("},
        {QRegularExpression(R"(\binversesqrt\()"), "rsqrt("},
        {QRegularExpression(R"(\buintBitsToFloat\()"), "asfloat("}};
    static const QRegularExpression ownName(R"(\bbl_)");
    if (language != ShadingLanguage::Glsl) {
        for (const auto& [pattern, replacement] : toHlsl)
            glsl.replace(pattern, replacement);
    }
    return glsl.replace(ownName, prefix + u'_');
}

QStringList constantsOf(const Manifest& manifest, ShadingLanguage language)
{
    QStringList lines{define("FIRST_DATA_UV", manifest.channels.firstUvSet),
                      define("DATA_UVS", manifest.channels.dataUvSets())};
    if (manifest.usedTexels() > 0)
        lines.prepend(define("WIDTH", manifest.width));
    if (manifest.usedTexels() > 0 && language == ShadingLanguage::UnityHlsl)
        lines << define("LAST_ROW", manifest.height - 1);
    if (storesFrames(manifest.mode))
        lines << motionConstants(manifest, language);
    return manifest.paint.isEmpty() ? lines : lines + paintConstants(manifest);
}

enum class Declarations : std::uint8_t { All, Types, Functions };

/// The files of shaders/lib that the bake uses, in GLSL. Those that declare nothing wanted are left out.
QStringList libraryOf(const Manifest& manifest, ShadingLanguage language, TemplateValues values, Declarations wanted)
{
    // Each file, and the feature that calls for it.
    const std::initializer_list<std::pair<const char*, const char*>> files{{"texels", "TEXTURE"},
                                                                           {"vertex", "ALWAYS"},
                                                                           {"instance", "ALWAYS"},
                                                                           {"clips", "FRAMES"},
                                                                           {"vertex_frames", "VERTEX_FRAMES"},
                                                                           {"transforms", "TRANSFORMS"},
                                                                           {"paint", "PAINT"},
                                                                           {"drivers", "RIG"},
                                                                           {"parts", "RIG"},
                                                                           {"zones", "ZONES"},
                                                                           {"animate", "ALWAYS"}};
    Features features = featuresOf(manifest);
    features.insert({{"ALWAYS", true},
                     {"TYPES", wanted != Declarations::Functions},
                     {"BOTTOM_UP", language == ShadingLanguage::UnityHlsl}});
    values["RECORD"] = manifest.corrections.elements > 0 ? "CORRECTION" : "FRAME";
    QStringList texts;
    for (const auto& [file, feature] : files) {
        if (features[feature])
            texts << fillTemplate(selectFeatures(builtInText(fill("shaders/lib/%1.glsl", file)), features,
                                                 wanted == Declarations::Types ? "TYPES" : ""),
                                  values);
    }
    texts.removeAll(QString());
    return texts;
}

} // namespace

Features featuresOf(const Manifest& manifest)
{
    Features features{{"NORMALS", manifest.normals != Normals::None},
                      {"TANGENTS", manifest.normals == Normals::Tangent || (manifest.normals == Normals::Normal &&
                                                                            hasLayout<TransformLayout>(manifest.mode))},
                      {"STORED_TANGENTS", manifest.normals == Normals::Tangent},
                      {"TRANSFORMS", hasLayout<TransformLayout>(manifest.mode)},
                      {"CORRECTIONS", manifest.corrections.elements > 0},
                      {"VERTEX_FRAMES", manifest.corrections.elements > 0 || (hasLayout<VertexLayout>(manifest.mode))},
                      {"POSITION", manifest.components >= Components::PosRot},
                      {"SCALE", manifest.components >= Components::PosRotScale},
                      {"SNAPS", manifest.components >= Components::PosRotScale && manifest.snapsAtZeroScale},
                      {"KNOTS", manifest.hasKnots()},
                      {"SCALE3", manifest.components >= Components::PosRotScale3},
                      {"SCALE_FRAME", manifest.components == Components::PosRotScale3},
                      {"SHEAR", manifest.components == Components::Matrix},
                      {"BLENDED", manifest.channels.influences > 1},
                      {"INFLUENCE_TABLE", manifest.channels.usesTable()},
                      {"FRAMES", storesFrames(manifest.mode)},
                      {"TEXTURE", manifest.usedTexels() > 0},
                      {"PAINT", !manifest.paint.isEmpty()},
                      {"DIGIT_ROWS", manifest.paint.digitRows.records > 0},
                      {"PIECES", manifest.paint.pieces.records > 0},
                      {"ROUTES", !manifest.paint.rig.routes.empty()},
                      {"TRIGGERS", manifest.paint.triggers.size() > 1},
                      {"ZONES", manifest.paint.zoneDigit >= 0}};
    features.insert(partFeatures(manifest.paint.rig));
    addChoice(features, manifest.encoding);
    addChoice(features, manifest.mode);
    return features;
}

QStringList shaderConstants(const Manifest& manifest, ShadingLanguage language, const QString& prefix)
{
    QStringList lines = constantsOf(manifest, language);
    for (QString& line : lines)
        line = translated(line, language, prefix);
    return lines;
}

QString shaderCode(const Manifest& manifest, ShadingLanguage language, const QString& prefix, PartNumbers numbers)
{
    const QStringList library = libraryOf(manifest, language, partsCode(manifest, numbers).blocks, Declarations::All);
    return translated(constantsOf(manifest, language).join(u'\n') + "\n\n" + library.join(u'\n'), language, prefix);
}

ShaderPieces shaderPieces(const Manifest& manifest, ShadingLanguage language, const QString& prefix)
{
    QStringList defines;
    QStringList tables;
    for (const QString& statement : constantsOf(manifest, language))
        (statement.startsWith(u'#') ? defines : tables) << statement;
    TemplateValues values = partsCode(manifest, PartNumbers::Literal).blocks;
    values["TABLES"] = tables.join(u'\n');
    const auto joined = [&](const QStringList& texts) { return translated(texts.join(u'\n'), language, prefix); };
    return {joined(defines), joined(libraryOf(manifest, language, values, Declarations::Types)) + u'\n',
            joined(libraryOf(manifest, language, values, Declarations::Functions)).trimmed()};
}

} // namespace boneless
